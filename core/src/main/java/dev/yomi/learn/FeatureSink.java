package dev.yomi.learn;

import java.util.function.IntConsumer;

/** Takes the features of one position. {@link #accept(int)} names one that is on. */
public interface FeatureSink extends IntConsumer {
  /**
   * Names a feature with an amount, such as the coins held: a finite number of any size and sign.
   * It takes longer to evaluate than a feature that is simply on.
   */
  void accept(int feature, double amount);
}

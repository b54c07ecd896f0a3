package dev.yomi.learn;

import dev.yomi.search.internal.Bundled;
import org.jspecify.annotations.Nullable;

/** The features of one position: those that are on, and those that have an amount. */
final class FeatureList implements FeatureSink {
  /** The sum of this many weights of {@code Weights.FINE} steps still fits an {@code int}. */
  static final int CAPACITY = 4096;

  final int[] on = new int[CAPACITY];
  int size;

  /** Null until a feature has had an amount. */
  @Nullable Amounts amounts;

  /** Feature {@code features[i]} has the amount {@code values[i]}. */
  static final class Amounts {
    final int[] features = new int[CAPACITY];
    final float[] values = new float[CAPACITY];
    int size;
  }

  <S> void fill(Features<S> features, S state) {
    size = 0;
    if (amounts != null) {
      amounts.size = 0;
    }
    features.lister.accept(state, this);
    if (!Bundled.IN_BUNDLE) {
      check(features.count(), state);
    }
  }

  @Override
  public void accept(int feature) {
    on[size++ & (CAPACITY - 1)] = feature;
  }

  @Override
  public void accept(int feature, double amount) {
    if (amounts == null) {
      amounts = new Amounts();
    }
    if (amount != 0) {
      amounts.features[amounts.size & (CAPACITY - 1)] = feature;
      amounts.values[amounts.size++ & (CAPACITY - 1)] = (float) amount;
    }
  }

  /** How many features there are, of both kinds. */
  int total() {
    return amounts == null ? size : size + amounts.size;
  }

  /** One of the {@link #total}; those with an amount come last. */
  int feature(int index) {
    return amounts == null || index < size ? on[index] : amounts.features[index - size];
  }

  float amount(int index) {
    return amounts == null || index < size ? 1 : amounts.values[index - size];
  }

  private void check(int count, Object state) {
    if (total() > CAPACITY) {
      throw new IllegalArgumentException(
          total() + " features are on, and the limit is " + CAPACITY + ", at " + state);
    }
    for (int i = 0; i < size; i++) {
      checkRange(on[i], count, state);
    }
    for (int i = size; i < total(); i++) {
      checkRange(feature(i), count, state);
      if (!Float.isFinite(amount(i))) {
        throw new IllegalArgumentException(
            "feature " + feature(i) + " has the amount " + amount(i) + " at " + state);
      }
    }
  }

  private static void checkRange(int feature, int count, Object state) {
    if (feature < 0 || feature >= count) {
      throw new IllegalArgumentException(
          "a feature must be 0 to " + (count - 1) + ", but is " + feature + " at " + state);
    }
  }
}

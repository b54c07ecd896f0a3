package dev.yomi.benchmarks.twins;

import dev.yomi.search.Action;
import dev.yomi.search.Children;
import dev.yomi.search.State;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * A position of {@link Stamps}: hundreds to tens of thousands of cheap children.
 *
 * @param settled the sum of the cells that no later step touches
 */
@SuppressWarnings("ArrayRecordComponent") // positions hardly ever repeat, and are never compared
public record StampBoard(Stamps stamps, int[] cells, int step, int used, long settled)
    implements State<StampBoard, StampBoard.Press> {
  private static final Press[] PRESSES = new Press[Stamps.PRESSES];

  /** A multiset of stamps, as {@link Stamps} numbers them. */
  public record Press(int number) implements Action {}

  static {
    Arrays.setAll(PRESSES, Press::new);
  }

  public static StampBoard start(long seed) {
    Stamps stamps = new Stamps(seed);
    return new StampBoard(stamps, stamps.board, 0, 0, 0);
  }

  @Override
  public void forEachAction(Consumer<? super Press> consumer) {
    for (int i = 0; i < stamps.firstOfSize[stamps.mostStamps(step, used) + 1]; i++) {
      consumer.accept(PRESSES[i]);
    }
  }

  @Override
  public StampBoard apply(Press press) {
    int[] next = cells.clone();
    stamps.press(next, step, press.number);
    long gain = stamps.gain(cells, step, press.number);
    return new StampBoard(
        stamps, next, step + 1, used + stamps.sizes[press.number], settled + gain);
  }

  public double worth() {
    return step == 0 ? 0 : (double) (settled - stamps.prices[step - 1][used]);
  }

  /** The fast form, which offers only the children that may reach the beam's cut-off. */
  public void expand(Children<Press> children) {
    int most = stamps.mostStamps(step, used);
    int skipped = stamps.firstOfSize[most + 1];
    if (skipped > 0) {
      stamps.scoreRoughly(cells, step, skipped);
    }
    for (int size = 0; size <= most; size++) {
      double base = (double) (settled - stamps.prices[step][used + size]);
      double leastGain = children.cutoff() - base;
      int end = stamps.firstOfSize[size + 1];
      int i = stamps.firstOfSize[size];
      for (; (i = stamps.nextPress(i, end, leastGain)) < end; i++, skipped--) {
        children.offer(PRESSES[i], base + (double) stamps.gain(cells, step, i), 0);
      }
    }
    children.skip(skipped);
  }
}

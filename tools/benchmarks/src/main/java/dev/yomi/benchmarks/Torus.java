package dev.yomi.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.yomi.search.Action;
import dev.yomi.search.Joint;
import dev.yomi.search.Keyed;
import dev.yomi.search.Keys;
import dev.yomi.search.Reversible;
import dev.yomi.search.TurnBased;
import java.util.List;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * An endless walk over a wrapped 1,024 x 1,024 field whose prizes change with time, so that lines
 * merge. It has no rules to speak of, and so shows what the engines themselves cost.
 *
 * @param spinNanos how long making a child takes, on top of that
 */
record Torus(int cell, int time, int spinNanos)
    implements TurnBased<Torus, Torus.Step>, Joint<Torus, Torus.Step>, Keyed {
  private static final int CELLS = 1 << 20;
  private static final Step[] STEPS = {new Step(1), new Step(-1), new Step(1024), new Step(-1024)};

  record Step(int offset) implements Action {}

  /** From 0 to 1. */
  double prize() {
    return (Keys.mix(key()) >>> 11) * 0x1p-53;
  }

  @Override
  public int player() {
    return time & 1;
  }

  /** So that the searches for one player take it too. */
  @Override
  public boolean isCooperative() {
    return true;
  }

  @Override
  public void forEachAction(Consumer<? super Step> consumer) {
    for (Step step : STEPS) {
      consumer.accept(step);
    }
  }

  @Override
  public int players() {
    return 2;
  }

  @Override
  public void forEachAction(int player, Consumer<? super Step> consumer) {
    forEachAction(consumer);
  }

  @Override
  public Torus apply(Step step) {
    if (spinNanos > 0) {
      long start = System.nanoTime();
      while (System.nanoTime() - start < spinNanos) {
        Thread.onSpinWait();
      }
    }
    return new Torus((cell + step.offset) & (CELLS - 1), time + 1, spinNanos);
  }

  @Override
  public Torus apply(List<@Nullable Step> steps, RandomGenerator chance) {
    return apply(
        new Step(requireNonNull(steps.get(0)).offset + requireNonNull(steps.get(1)).offset));
  }

  @Override
  public long key() {
    return (long) time << 20 | cell;
  }

  /** The same walk in place. Only {@code perform} takes the extra time. */
  static final class InPlace implements Reversible<Step> {
    Torus now;

    InPlace(Torus start) {
      now = start;
    }

    @Override
    public void forEachAction(Consumer<? super Step> consumer) {
      now.forEachAction(consumer);
    }

    @Override
    public void perform(Step step) {
      now = now.apply(step);
    }

    @Override
    public void undo(Step step) {
      now = new Torus((now.cell - step.offset) & (CELLS - 1), now.time - 1, now.spinNanos);
    }

    @Override
    public long key() {
      return now.key();
    }
  }
}

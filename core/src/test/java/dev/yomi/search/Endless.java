package dev.yomi.search;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** An endless tree of four children a node, whose every step takes time on a fake clock. */
record Endless(long key, int depth, AtomicLong clock, long nanosAStep)
    implements State<Endless, Endless.Branch>, Keyed {
  enum Branch implements Action {
    A,
    B,
    C,
    D
  }

  static Endless root() {
    return root(new AtomicLong(), 0);
  }

  static Endless root(AtomicLong clock, long nanosAStep) {
    return new Endless(0, 0, clock, nanosAStep);
  }

  double value() {
    return key & 0xFFFF;
  }

  @Override
  public void forEachAction(Consumer<? super Branch> consumer) {
    Arrays.stream(Branch.values()).forEach(consumer);
  }

  @Override
  public Endless apply(Branch branch) {
    clock.addAndGet(nanosAStep);
    return new Endless(Keys.combine(key, branch.ordinal()), depth + 1, clock, nanosAStep);
  }

  /** The same tree, walked in place. */
  static final class InPlace implements Reversible<Branch> {
    final ArrayDeque<Endless> line = new ArrayDeque<>();

    InPlace(Endless root) {
      line.push(root);
    }

    Endless now() {
      return line.element();
    }

    @Override
    public void forEachAction(Consumer<? super Branch> consumer) {
      now().forEachAction(consumer);
    }

    @Override
    public void perform(Branch branch) {
      line.push(now().apply(branch));
    }

    @Override
    public void undo(Branch branch) {
      line.pop();
    }

    @Override
    public long key() {
      return now().key;
    }

    @Override
    public String toString() {
      return now().toString();
    }
  }
}

package dev.yomi.search.internal;

import dev.yomi.search.Action;
import dev.yomi.search.Decision;
import dev.yomi.search.Meter;
import java.util.function.Consumer;

/** Gives a search's listener its decisions, and says when the next is due. */
public final class Reporter<A extends Action> {
  private static final long FIRST_AT = 256;
  private static final long LONGEST_GAP = 250_000;

  private final Consumer<? super Decision<A>> listener;
  private long dueAt = FIRST_AT;

  public Reporter(Consumer<? super Decision<A>> listener) {
    Require.nonNull("listener", listener);
    this.listener = listener;
  }

  public boolean isDue(Meter meter) {
    return meter.children() >= dueAt && !meter.isStopped();
  }

  public void report(Decision<A> soFar) {
    long children = soFar.statistics().children();
    dueAt = children + Math.min(children / 2, LONGEST_GAP);
    listener.accept(soFar);
  }

  /** Reports the final decision, and is ready for another search. */
  public void finish(Decision<A> decision) {
    dueAt = FIRST_AT;
    listener.accept(decision);
  }
}

package dev.yomi.search.internal.minimax;

import dev.yomi.search.Action;
import dev.yomi.search.Meter;
import dev.yomi.search.Payoff;
import dev.yomi.search.TurnBased;
import dev.yomi.search.internal.QuickestWin;
import dev.yomi.search.internal.TurnTree;

/**
 * Looks for the quickest forced win between the steps of best-first minimax, if positions repeat.
 * The tree then holds each of them many times over, and sees less far than a search with a table. A
 * look is due whenever the children spent have grown by half.
 */
final class BestFirstWins<S extends TurnBased<S, A>, A extends Action> extends TurnTree<S, A> {
  private static final int DEEPEST = 200;

  final QuickestWin<S, A> quickest;

  /** The index of the root's action that wins, or -1. */
  int found = -1;

  /** After how many children the next look is due. */
  long dueAt = 256;

  private final S root;
  private final Payoff<? super S> payoff;
  private final Meter meter;
  private long lastEndedAt;

  BestFirstWins(S root, Payoff<? super S> payoff, double leastWin, Meter meter) {
    this.root = root;
    this.payoff = payoff;
    this.meter = meter;
    quickest = new QuickestWin<>(this, root, leastWin, meter);
  }

  /** Goes on where the last look stopped, and for longer if the tree has found nothing to gain. */
  void look(boolean treeIsFlat) {
    long searched = meter.children() - lastEndedAt;
    walk(root, searched / 16, meter);
    if (repeats) {
      found = quickest.find(0, DEEPEST, treeIsFlat ? 2 * searched : searched / 4);
    }
    lastEndedAt = meter.children();
    dueAt = found < 0 ? lastEndedAt + lastEndedAt / 2 : Long.MAX_VALUE;
  }

  /** Looks for a win no slower than the tree's, lest the two lead each other in a circle. */
  void shorten(int plies) {
    walk(root, meter.children() / 2, meter);
    if (repeats) {
      found = quickest.find(0, plies, 4 * meter.children());
    }
  }

  @Override
  public double payoff(S state, int player) {
    return payoff.of(state, player);
  }
}

package dev.yomi.search.internal.path;

import dev.yomi.search.Meter;
import dev.yomi.search.internal.Heap;
import java.util.BitSet;

/**
 * A*'s open list. It orders nodes by least f = g + h (the <i>total</i>), then least h, then the
 * last to tie. Nodes reached by a step of cost 0 go last and oldest first, so that paths take no
 * free detours.
 *
 * <p>Fractional totals tie within a rounding margin, which is not transitive and so cannot be a
 * queue's order. So the nodes that tie with the current total move to a second queue, ordered by h.
 *
 * <p>An inconsistent heuristic can make A* expand a node exponentially often. So reopened nodes go
 * ahead of all others, the cheapest first.
 */
final class OpenList {
  private final Frontier frontier;
  private final Meter meter;

  // An entry is a node's number, or its complement if the newest goes first.
  private final BucketQueue byTotal = new BucketQueue();
  private final BucketQueue tied = new BucketQueue();
  private double tiedTotal;
  private final Heap reopened = new Heap();
  private final BitSet wasExpanded = new BitSet();

  OpenList(Frontier frontier, Meter meter) {
    this.frontier = frontier;
    this.meter = meter;
  }

  boolean isEmpty() {
    return byTotal.isEmpty() && tied.isEmpty() && reopened.isEmpty();
  }

  /** Notes that an expanded node is about to be added again. */
  void reopen(int node) {
    wasExpanded.set(node);
  }

  void add(int node, double total) {
    int entry = frontier.lastStepCosts[node] > 0 ? ~node : node;
    if (wasExpanded.get(node)) {
      reopened.push(-frontier.costs[node], node);
    } else if (isTied(total, node)) {
      tied.push(frontier.estimates[node], entry);
    } else {
      byTotal.push(total, entry);
    }
  }

  /** Removes the next node, which may have been expanded since it was added. */
  int pop() {
    if (!reopened.isEmpty()) {
      return reopened.pop();
    }
    if (byTotal.isEmpty()) {
      return node(tied.pop());
    }
    double least = byTotal.leastPriority();
    if (least < tiedTotal) { // only an inconsistent heuristic lets a total fall
      return node(byTotal.pop());
    }
    if (tied.isEmpty()) {
      int entry = byTotal.pop();
      tiedTotal = least;
      if (!isNextTied()) {
        return node(entry);
      }
      tied.push(frontier.estimates[node(entry)], entry);
      while (isNextTied() && meter.inTime()) {
        entry = byTotal.pop();
        if (frontier.open[node(entry)]) {
          tied.push(frontier.estimates[node(entry)], entry);
        }
      }
    }
    return node(tied.pop());
  }

  private boolean isNextTied() {
    return !byTotal.isEmpty() && isTied(byTotal.leastPriority(), node(byTotal.peek()));
  }

  private boolean isTied(double total, int node) {
    return Math.abs(total - tiedTotal) <= Rounding.margin(tiedTotal, frontier.depths[node]);
  }

  private static int node(int entry) {
    return entry < 0 ? ~entry : entry;
  }
}

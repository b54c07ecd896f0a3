package dev.yomi.search.internal.minimax;

import dev.yomi.search.Action;
import dev.yomi.search.Decision;
import dev.yomi.search.internal.ActionList;
import dev.yomi.search.internal.Variation;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Searches the root for several principal variations. The first n actions get a full window. Each
 * later one is tested against the nth best so far, and valued only if it is better.
 */
public final class MultiPv {
  private record Valued(int index, double value, boolean proved, @Nullable Variation line) {}

  private final int wanted;

  /** The best actions of the last depth that was finished, in order. */
  private List<Valued> best = List.of();

  public MultiPv(int wanted) {
    this.wanted = wanted;
  }

  /** As {@link IterativeDeepening#searchRoot}. */
  <A extends Action> boolean searchRoot(
      IterativeDeepening<?, A> search, ActionList<A> actions, int depth) {
    Set<Integer> order = new LinkedHashSet<>();
    if (depth > 1) {
      order.add(search.firstTried);
      best.forEach(valued -> order.add(valued.index));
    }
    for (int index = 0; index < actions.size; index++) {
      order.add(index);
    }
    search.meter.countExpansion();
    List<Valued> found = new ArrayList<>();
    boolean allProved = true;
    for (int index : order) {
      boolean hasRoom = found.size() < wanted;
      double least = hasRoom ? Double.NEGATIVE_INFINITY : found.get(wanted - 1).value;
      if (least == Double.POSITIVE_INFINITY || !search.meter.spend()) {
        break;
      }
      double value = search.searchAction(actions.get(index), depth, least, hasRoom);
      if (search.meter.isStopped()) {
        break;
      }
      allProved &= search.proved;
      if (hasRoom || value > least) {
        int place = (int) found.stream().filter(other -> other.value >= value).count();
        found.add(
            place,
            new Valued(
                index, value, search.proved, new Variation(actions.get(index), search.line)));
      }
    }
    // Values of different depths cannot be compared, so an unfinished depth counts only if first.
    if (depth == 1 || !search.meter.isStopped()) {
      best = found.subList(0, Math.min(wanted, found.size()));
      best.stream()
          .findFirst()
          .ifPresent(top -> search.choose(top.index, top.value, top.proved, top.line));
    }
    return allProved;
  }

  /** Adds the best actions but one, until there are as many candidates as are wanted. */
  <A extends Action> void addOthers(
      int chosen, ActionList<A> actions, List<Decision.Candidate<A>> candidates) {
    for (Valued other : best) {
      if (other.index != chosen && candidates.size() < wanted) {
        candidates.add(Decision.Candidate.of(actions.get(other.index), other.value, 0));
      }
    }
  }
}

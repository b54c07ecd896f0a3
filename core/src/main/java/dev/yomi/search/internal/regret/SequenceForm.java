package dev.yomi.search.internal.regret;

import dev.yomi.search.Action;
import dev.yomi.search.Meter;
import dev.yomi.search.Payoff;
import dev.yomi.search.State;
import dev.yomi.search.TurnBased;
import dev.yomi.search.internal.Require;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;

/**
 * A whole game in sequence form (von Stengel, "Efficient Computation of Behavior Strategies",
 * 1996). A <i>sequence</i> is one player's own actions so far, and is numbered after the sequences
 * that it extends. Sequences 0 and 1 are the two players' empty ones.
 */
public final class SequenceForm<S extends TurnBased<S, A>, A extends Action> {
  private static final int MAX_MOVES = 1000;
  private static final int PROBES = 101;

  /** By what the mover knows. A set comes after those that lead to it. */
  public final Map<Object, InformationSet<S, A>> sets = new LinkedHashMap<>();

  int sequences = 2;

  // By finished game: each player's sequence, and player 0's payoff times chance's probability.
  final int[][] endSequences = new int[2][64];
  double[] endPayoffs = new double[64];
  int ends;

  private double total; // of the players' payoffs, which is the same at every end
  double leastPayoff = Double.POSITIVE_INFINITY;
  double mostPayoff = Double.NEGATIVE_INFINITY;
  int longest;

  private final Function<? super S, ?> knowledge;
  private final Payoff<? super S> payoff;
  private final Meter meter;
  private final int maxPositions;
  private int positions;

  /** Walks the whole game, and refuses one that is too large or that CFR cannot solve. */
  public SequenceForm(
      S root,
      Function<? super S, ?> knowledge,
      Payoff<? super S> payoff,
      int maxPositions,
      Meter meter) {
    this.knowledge = knowledge;
    this.payoff = payoff;
    this.maxPositions = maxPositions;
    this.meter = meter;
    if (isSurelyTooLarge(root)) {
      throw tooLarge(maxPositions + " positions");
    }
    visit(root, 0, 1, 1, 0);
  }

  /**
   * Knuth's estimate: the product of the choices along a random line has the number of ends as its
   * mean. So it is four times too high on at most a quarter of the lines, and hardly ever on most.
   */
  private boolean isSurelyTooLarge(S root) {
    var random = new SplittableRandom(0);
    int over = 0;
    for (int line = 0; line < PROBES; line++) {
      S state = root;
      double estimate = 1;
      List<A> actions = State.actionsOf(state);
      for (int moves = 0;
          !actions.isEmpty() && moves < MAX_MOVES && estimate <= 4.0 * maxPositions;
          moves++) {
        estimate *= actions.size();
        state = state.apply(actions.get(random.nextInt(actions.size())));
        actions = State.actionsOf(state);
      }
      over += estimate > 4.0 * maxPositions ? 1 : 0;
    }
    return 2 * over > PROBES;
  }

  private static IllegalArgumentException tooLarge(String limit) {
    return new IllegalArgumentException(
        "the game is too large for CFR: it has over "
            + limit
            + ". Use Monte Carlo tree search, or CfrSearch.upTo for more positions");
  }

  private void visit(S state, int ofFirst, int ofSecond, double chance, int moves) {
    if (++positions > maxPositions || moves > MAX_MOVES) {
      throw tooLarge(moves > MAX_MOVES ? MAX_MOVES + " moves" : maxPositions + " positions");
    }
    longest = Math.max(longest, moves);
    List<A> actions = State.actionsOf(state);
    meter.countExpansion();
    if (actions.isEmpty()) {
      addEnd(state, ofFirst, ofSecond, chance);
    } else if (!meter.spend(actions.size())) {
      throw new IllegalArgumentException(
          "the budget ended before CFR had seen the whole game, after " + positions + " positions");
    } else if (state.player() == TurnBased.CHANCE) {
      double sum = 0;
      for (A outcome : actions) {
        sum += Require.chanceWeight(state.chanceWeight(outcome), outcome, state);
      }
      for (A outcome : actions) {
        double odds = state.chanceWeight(outcome) / sum;
        visit(state.apply(outcome), ofFirst, ofSecond, chance * odds, moves + 1);
      }
    } else {
      boolean firstMoves = state.player() == 0;
      InformationSet<S, A> set = setOf(state, actions, firstMoves ? ofFirst : ofSecond);
      for (int sequence = set.first(); sequence < set.end(); sequence++) {
        S child = state.apply(set.actions().get(sequence - set.first()));
        visit(
            child,
            firstMoves ? sequence : ofFirst,
            firstMoves ? ofSecond : sequence,
            chance,
            moves + 1);
      }
    }
  }

  private InformationSet<S, A> setOf(S state, List<A> actions, int parent) {
    int player = state.player();
    if (player != 0 && player != 1) {
      throw new IllegalArgumentException(
          "CFR needs players 0 and 1, but player " + player + " moves at " + state);
    }
    Object known = knowledge.apply(state);
    InformationSet<S, A> set = sets.get(known);
    if (set == null) {
      if (known == null || !known.equals(knowledge.apply(state))) {
        throw new IllegalArgumentException(
            "seeing must give a value with equals, such as a string or a record without arrays, at "
                + state);
      }
      set = new InformationSet<>(state, player, List.copyOf(actions), parent, sequences);
      sets.put(known, set);
      sequences = set.end();
    } else if (set.player() != player) {
      throw refusal(set, state, "who is to move");
    } else if (!set.actions().equals(actions)
        && !Set.copyOf(set.actions()).equals(Set.copyOf(actions))) {
      throw refusal(set, state, "which actions are legal");
    } else if (set.parent() != parent) {
      throw refusal(set, state, "all that the mover has done and known before");
    }
    return set;
  }

  private IllegalArgumentException refusal(InformationSet<S, A> set, S state, String missing) {
    return new IllegalArgumentException(
        "what a player knows must tell %s, but is \"%s\" both at %s and at %s"
            .formatted(missing, knowledge.apply(state), set.example(), state));
  }

  private void addEnd(S state, int ofFirst, int ofSecond, double chance) {
    double first = payoff.of(state, 0);
    double sum = first + payoff.of(state, 1);
    total = ends == 0 ? sum : total;
    if (!(Math.abs(sum - total) <= 1e-9 * (Math.abs(first) + Math.abs(total)))) {
      throw new IllegalArgumentException(
          "CFR needs finite payoffs where one player's gain is the other's loss, but they add up to "
              + total
              + " at one end, and to "
              + sum
              + " at "
              + state);
    }
    if (ends == endPayoffs.length) {
      endPayoffs = Arrays.copyOf(endPayoffs, 2 * ends);
      endSequences[0] = Arrays.copyOf(endSequences[0], 2 * ends);
      endSequences[1] = Arrays.copyOf(endSequences[1], 2 * ends);
    }
    endSequences[0][ends] = ofFirst;
    endSequences[1][ends] = ofSecond;
    endPayoffs[ends++] = chance * first;
    leastPayoff = Math.min(leastPayoff, first);
    mostPayoff = Math.max(mostPayoff, first);
  }
}

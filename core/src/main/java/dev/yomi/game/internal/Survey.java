package dev.yomi.game.internal;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterables;
import dev.yomi.game.Rules;
import dev.yomi.learn.FeatureSink;
import dev.yomi.search.Action;
import dev.yomi.search.Joint;
import dev.yomi.search.Payoff;
import dev.yomi.search.TurnBased;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * What a few random games, always the same ones, show about a game's rules. It refuses rules that
 * would give wrong matches without a word.
 */
public final class Survey<S, A extends Action> {
  private static final int GAMES = 20;
  private static final int MAX_STEPS = 2000;
  private static final int THOROUGH = 50;
  private static final double ENOUGH_OPENINGS = 5000;
  private static final int FINEST_SCALE = 1_000_000;

  private final Model<S, A> model;
  private final Rules<S, A> rules;
  private final int seats;
  private final Set<Integer> moved = new HashSet<>();
  private final int maxSteps;
  private final boolean hidesSomething;
  private final Map<String, Set<String>> movesByKnown = new HashMap<>();
  // Each distinct list of all the players' results, and of their evaluations.
  private final Set<List<Double>> ends = new HashSet<>();
  private final Set<List<Double>> evaluations = new HashSet<>();
  private boolean hasChance;
  private int games;
  private int steps;
  private int stepsOfOpenings;

  Survey(Model<S, A> model) {
    this(model, 1);
  }

  private Survey(Model<S, A> model, int effort) {
    maxSteps = effort * MAX_STEPS;
    hidesSomething = model.hidesSomething();
    this.model = model;
    rules = model.rules();
    seats = rules.seats();
    checkArgument(
        !rules.lowerIsBetter(),
        "a higher result is better: negate yours, and remove lowerIsBetter()");
    checkArgument(rules.gamesPerMatch() > 0, "gamesPerMatch() must be at least 1");
    checkRepeatable();
    for (; games < effort * GAMES && steps < maxSteps; games++) {
      playOnce();
    }
    checkArgument(
        moved.size() > 1 || seats == 1,
        "only player %s ever moves: let apply() pass the turn, or for a game of one player override seats()",
        Iterables.getFirst(moved, 0));
    S start = model.start(new SplittableRandom(0));
    boolean isOneTeam =
        start instanceof Joint<?, ?> joint
            ? IntStream.range(0, seats).map(joint::side).distinct().count() == 1
            : seats == 1 || ((TurnBased<?, ?>) start).isCooperative();
    String advice =
        " gives every player the same, so nobody can lead: answer for the player who is asked, or if all are partners override isCooperative() or side()";
    checkArgument(isOneTeam || !ignoresThePlayer(ends), "result()%s", advice);
    checkArgument(isOneTeam || !ignoresThePlayer(evaluations), "evaluation()%s", advice);
  }

  /**
   * Checks rules on many more games than a match does.
   *
   * @throws IllegalArgumentException naming the fault
   */
  public static <S, A extends Action> Survey<S, A> thorough(Rules<S, A> rules) {
    return new Survey<>(new Model<>(rules), THOROUGH);
  }

  private static boolean ignoresThePlayer(Set<List<Double>> values) {
    return values.size() > 1 && values.stream().allMatch(all -> Set.copyOf(all).size() == 1);
  }

  private List<Double> ofEachSeat(Payoff<S> payoff, S position) {
    return IntStream.range(0, seats).mapToObj(seat -> payoff.of(position, seat) + 0.0).toList();
  }

  /** Tries the functions that only some bots call. */
  private void checkOptions(S position, Set<Integer> movers) {
    rules.evaluation().ifPresent(evaluation -> evaluations.add(ofEachSeat(evaluation, position)));
    rules.features().ifPresent(features -> features.list(position, new InRange(features.count())));
    for (int player : hidesSomething ? movers : Set.<Integer>of()) {
      String known = model.known(position, player);
      Set<String> moves = MoveNames.index(model.actions(position, player)).keySet();
      Set<String> others = movesByKnown.computeIfAbsent(player + known, absent -> moves);
      checkArgument(
          moves.equals(others),
          "known() must hold all that the player has seen, but is \"%s\" both with the moves %s and with %s",
          known,
          others,
          moves);
    }
  }

  private record InRange(int count) implements FeatureSink {
    @Override
    public void accept(int feature) {
      checkArgument(
          feature >= 0 && feature < count,
          "a feature must be 0 to %s, but is %s",
          count - 1,
          feature);
    }

    @Override
    public void accept(int feature, double amount) {
      accept(feature);
    }
  }

  private void checkRepeatable() {
    S start = model.start(new SplittableRandom(0));
    S twin = model.start(new SplittableRandom(0));
    checkArgument(!model.movers(start).isEmpty(), "the game is over at the start: %s", start);
    Map<Integer, A> chosen = model.randomChoices(start, new SplittableRandom(0));
    String before = start.toString();
    checkSameText(before, twin, start);
    int mover = model.movers(start).get(0);
    Set<String> names = MoveNames.index(model.actions(start, mover)).keySet();
    checkArgument(
        names.equals(MoveNames.index(model.actions(twin, mover)).keySet()),
        "moves are named by their toString, which must not change from call to call: %s",
        names);
    S next = model.step(start, chosen, new SplittableRandom(0));
    checkArgument(
        before.equals(start.toString()), "apply() must return a new position, but changed its own");
    checkSameText(next.toString(), model.step(twin, chosen, new SplittableRandom(0)), next);
  }

  private static void checkSameText(String text, Object twin, Object position) {
    checkArgument(
        text.equals(twin.toString()),
        "one seed gave both \"%s\" and \"%s\": give %s a toString that shows the position, and draw only from the generator that is given",
        text,
        twin,
        position.getClass().getSimpleName());
  }

  private void playOnce() {
    var choices = new SplittableRandom(games);
    var chance = new WatchedRandom(choices.nextLong());
    S position = model.start(chance);
    double lines = 1;
    for (var chosen = model.randomChoices(position, choices);
        !chosen.isEmpty();
        chosen = model.randomChoices(position, choices)) {
      if (++steps > maxSteps) {
        break;
      }
      stepsOfOpenings += lines < ENOUGH_OPENINGS ? 1 : 0;
      for (int player : chosen.keySet()) {
        checkSeat(player);
        moved.add(player);
        lines *= lines < ENOUGH_OPENINGS ? model.actions(position, player).size() : 1;
      }
      if (steps < maxSteps / 10) {
        checkOptions(position, chosen.keySet());
      }
      position = model.step(position, chosen, chance);
    }
    hasChance |= chance.wasUsed;
    ends.add(ofEachSeat(rules::result, position));
  }

  void checkSeat(int player) {
    checkArgument(
        player >= 0 && player < seats,
        "player %s is to move, but the players are 0 to %s: count them from 0, or override seats()",
        player,
        seats - 1);
  }

  boolean hasChance() {
    return hasChance;
  }

  /** The widest finite gap between two players' evaluations; 0 if there is none. */
  double largestLead() {
    return evaluations.stream()
        .mapToDouble(all -> Collections.max(all) - Collections.min(all))
        .filter(Double::isFinite)
        .max()
        .orElse(0);
  }

  /** How many random steps open a game: enough for thousands of openings, within a third of it. */
  int openingSteps() {
    return hasChance ? 0 : Math.max(1, Math.min(stepsOfOpenings, steps / 3) / games);
  }

  /** The score of a result of 1. Results from 0 to 1 may hold a half, for a draw that is rare. */
  int scale() {
    List<Double> results = ends.stream().flatMap(List::stream).toList();
    boolean mayHalve = seats > 1 && results.stream().allMatch(result -> result >= 0 && result <= 1);
    return IntStream.of(mayHalve ? 100 : 1, 100)
        .filter(scale -> results.stream().allMatch(result -> isWhole(scale * result)))
        .findFirst()
        .orElse(FINEST_SCALE);
  }

  static boolean isWhole(double number) {
    return Math.abs(number - Math.rint(number)) < 1e-9;
  }
}

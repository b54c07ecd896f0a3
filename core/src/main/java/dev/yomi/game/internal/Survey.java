package dev.yomi.game.internal;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterables;
import dev.yomi.game.Rules;
import dev.yomi.search.Action;
import java.util.ArrayList;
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
final class Survey<S, A extends Action> {
  private static final int GAMES = 20;
  private static final int MAX_STEPS = 2000;
  private static final double ENOUGH_OPENINGS = 5000;
  private static final int FINEST_SCALE = 1_000_000;

  private final Model<S, A> model;
  private final Rules<S, A> rules;
  private final int seats;
  private final Set<Integer> moved = new HashSet<>();
  private final List<Double> results = new ArrayList<>();
  private boolean hasChance;
  private int games;
  private int steps;
  private int stepsOfOpenings;

  Survey(Model<S, A> model) {
    this.model = model;
    rules = model.rules();
    seats = rules.seats();
    checkArgument(
        !rules.lowerIsBetter(),
        "a higher result is better: negate yours, and remove lowerIsBetter()");
    checkArgument(rules.gamesPerMatch() > 0, "gamesPerMatch() must be at least 1");
    checkRepeatable();
    for (; games < GAMES && steps < MAX_STEPS; games++) {
      playOnce();
    }
    checkArgument(
        moved.size() > 1 || seats == 1,
        "only player %s ever moves: for a game of one player, override seats() to return 1",
        Iterables.getFirst(moved, 0));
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
      if (++steps > MAX_STEPS) {
        break;
      }
      stepsOfOpenings += lines < ENOUGH_OPENINGS ? 1 : 0;
      for (int player : chosen.keySet()) {
        checkSeat(player);
        moved.add(player);
        lines *= lines < ENOUGH_OPENINGS ? model.actions(position, player).size() : 1;
      }
      position = model.step(position, chosen, chance);
    }
    hasChance |= chance.wasUsed;
    for (int seat = 0; seat < seats; seat++) {
      results.add(rules.result(position, seat));
    }
  }

  void checkSeat(int player) {
    checkArgument(
        player >= 0 && player < seats,
        "player %s is to move, but the players are 0 to %s: count them from 0, or override seats()",
        player,
        seats - 1);
  }

  /** How many random steps open a game: enough for thousands of openings, within a third of it. */
  int openingSteps() {
    return hasChance ? 0 : Math.max(1, Math.min(stepsOfOpenings, steps / 3) / games);
  }

  /** The score of a result of 1. Results from 0 to 1 may hold a half, for a draw that is rare. */
  int scale() {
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

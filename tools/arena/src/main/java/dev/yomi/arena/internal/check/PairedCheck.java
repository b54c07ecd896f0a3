package dev.yomi.arena.internal.check;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import dev.yomi.arena.Estimate;
import dev.yomi.arena.internal.stats.PlayedGame;
import dev.yomi.arena.internal.stats.Repeats;
import dev.yomi.arena.internal.stats.Samples;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Compares a new version of a bot with an old one that played the same seeds, seats and opponents.
 *
 * <p>All the matches of a seed or a case are one sample, and so are seeds that repeat each other's
 * games. No match is left out. A failure is a loss, a relative score of 0, or a score one point
 * worse than any that either version got.
 */
public final class PairedCheck {
  /** With fewer samples, all can favour one version by chance, however narrow the interval. */
  public static final int MIN_SAMPLES = 6;

  // A busy machine makes any bot late now and then. A bot that is late more often is too slow.
  private static final double MAX_LATE_SHARE = 0.05;

  /** Where the matches of a check come from. */
  public enum Source {
    SEEDS,
    HELD_OUT_CASES,
    TUNED_CASES
  }

  /**
   * How a check's matches are judged.
   *
   * @param lineUps how many sets of opponents take turns
   */
  public record Rules(Measure measure, boolean lowerIsBetter, Source source, int lineUps) {}

  /**
   * How one version did.
   *
   * @param failures the matches that a judge would fail, the late ones among them
   */
  public record Side(Estimate level, int failures, int late) {
    /** The failures that had another cause than time. */
    int disqualified() {
      return failures - late;
    }
  }

  final Rules rules;
  final int games;
  final int seeds;
  final boolean isTie;
  private final Side before;
  private final Side after;
  private final Estimate gain;

  /** Takes the matches of each version, in the same order. */
  public PairedCheck(Rules rules, List<Trial> newer, List<Trial> older) {
    this.rules = rules;
    games = newer.size();
    boolean byScore = rules.measure() == Measure.SCORE;
    int sign = byScore && rules.lowerIsBetter() ? -1 : 1;
    double failure = byScore ? failureScore(newer, older, sign) : 0;
    ListMultimap<Object, String> plays = LinkedListMultimap.create();
    for (Trial trial : Iterables.concat(newer, older)) {
      plays.put(trial.seed(), requireNonNullElse(trial.outcome().play(), "seed " + trial.seed()));
    }
    seeds = plays.keySet().size();
    boolean byPlay = rules.source() == Source.SEEDS && equalPlaysAreRepeats(plays, newer, older);
    Map<Object, Long> sampleNumbers = byPlay ? sampleNumbers(plays) : Map.of();
    Samples oldValues = new Samples();
    Samples newValues = new Samples();
    Samples gains = new Samples();
    boolean tie = true;
    for (int i = 0; i < games; i++) {
      Object seed = newer.get(i).seed();
      Object sample = requireNonNullElse(sampleNumbers.get(seed), seed);
      double newValue = newer.get(i).outcome().failed() ? failure : newer.get(i).value();
      double oldValue = older.get(i).outcome().failed() ? failure : older.get(i).value();
      oldValues.add(sample, oldValue);
      newValues.add(sample, newValue);
      gains.add(sample, sign * (newValue - oldValue));
      tie &= newValue == oldValue;
    }
    isTie = tie;
    before = sideOf(byScore ? oldValues.mean() : oldValues.rate(), older);
    after = sideOf(byScore ? newValues.mean() : newValues.rate(), newer);
    gain = byScore ? gains.mean() : gains.rateDifference();
  }

  private static double failureScore(List<Trial> newer, List<Trial> older, int sign) {
    return sign
        * Stream.concat(newer.stream(), older.stream())
            .filter(trial -> !trial.outcome().failed())
            .mapToDouble(trial -> sign * trial.value() - 1)
            .min()
            .orElse(0);
  }

  /**
   * Whether seeds with equal {@link Outcome#play} count as one sample. With hashes of the moves
   * they do. With scores alone, different games often look equal, so they do only if all seeds of a
   * line-up end alike, and not merely because one side wins every game.
   */
  private boolean equalPlaysAreRepeats(
      ListMultimap<Object, String> plays, List<Trial> newer, List<Trial> older) {
    if (count(newer, Outcome::hasHash) + count(older, Outcome::hasHash) > 0) {
      return true;
    }
    return plays.asMap().values().stream().distinct().count() <= rules.lineUps()
        && !(isSweepWithoutScores(newer) && isSweepWithoutScores(older));
  }

  /** Numbers the seeds, giving one number to those that had the same games. */
  private static Map<Object, Long> sampleNumbers(ListMultimap<Object, String> plays) {
    Repeats repeats = new Repeats();
    Map<Object, Long> sampleNumbers = new HashMap<>();
    for (Object seed : plays.keySet()) {
      List<PlayedGame> games =
          plays.get(seed).stream().map(play -> new PlayedGame(List.of(), play)).toList();
      sampleNumbers.put(seed, repeats.placeTogether(sampleNumbers.size(), games).sample());
    }
    return sampleNumbers;
  }

  /** Whether all that is known is that a version won every game, or lost every one. */
  private static boolean isSweepWithoutScores(List<Trial> trials) {
    return count(trials, Outcome::showsOnlyTheWinner) == trials.size()
        && trials.stream().mapToDouble(Trial::value).distinct().count() == 1;
  }

  private static Side sideOf(Estimate level, List<Trial> trials) {
    return new Side(level, count(trials, Outcome::failed), count(trials, Outcome::isLate));
  }

  private static int count(List<Trial> trials, Predicate<Outcome> test) {
    return (int) trials.stream().map(Trial::outcome).filter(test).count();
  }

  /** How the old version did. */
  public Side before() {
    return before;
  }

  /** How the new version did. */
  public Side after() {
    return after;
  }

  /** The difference. Above zero is better, also where a lower score wins. */
  public Estimate gain() {
    return gain;
  }

  /** Whether the gain's whole interval is above zero, on enough samples, with no more failures. */
  public boolean isBetter() {
    return gain.low() > 0 && gain.samples() >= MIN_SAMPLES && !failsMore() && !breaksTimeLimit();
  }

  /** Whether the gain's whole interval is below zero, on enough samples. */
  boolean isWorse() {
    return gain.high() < 0 && gain.samples() >= MIN_SAMPLES;
  }

  /** Whether repeats left too few samples, or one that outweighs all the others. */
  boolean isMostlyRepeats() {
    return gain.samples() < seeds && (gain.samples() < MIN_SAMPLES || Double.isNaN(gain.low()));
  }

  /** Whether the new version breaks the time limit, and is late more often than the old one. */
  public boolean isTooSlow() {
    return after.late() > before.late() && breaksTimeLimit();
  }

  /** Whether the new version is late often, or more often than a stall of the machine explains. */
  boolean breaksTimeLimit() {
    return isOftenLate(after) || after.late() > before.late() + 2 * Math.sqrt(before.late() + 1);
  }

  boolean isOftenLate(Side side) {
    return side.late() > MAX_LATE_SHARE * games;
  }

  /**
   * Whether the new version is disqualified more often. A win rate or a relative score already
   * counts a failure as 0, so two standard deviations more are allowed. A mean score cannot reflect
   * the cost of a failure, so there no more are allowed.
   */
  boolean failsMore() {
    double noise = rules.measure() == Measure.SCORE ? 0 : 2 * Math.sqrt(before.disqualified());
    return after.disqualified() > before.disqualified() + noise;
  }

  /**
   * Adds the figures to a JSON object.
   *
   * @param newer what the fields call the new version, such as {@code tuned}
   */
  public void writeTo(ObjectNode tree, String newer) {
    tree.put("improved", isBetter()).put("seeds", gain.samples());
    putFigure(tree, "start", before.level().mean());
    putFigure(tree, newer, after.level().mean());
    putFigure(tree, "gain", gain.mean());
    putFigure(tree, "gainLow", gain.low());
    putFigure(tree, "gainHigh", gain.high());
    tree.put("startFailures", before.failures()).put(newer + "Failures", after.failures());
    if (before.late() + after.late() > 0) {
      tree.put("startLate", before.late()).put(newer + "Late", after.late());
    }
  }

  private static void putFigure(ObjectNode tree, String name, double figure) {
    tree.put(name, Double.isFinite(figure) ? Double.valueOf(figure) : null);
  }
}

package dev.yomi.arena;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.math.LongMath;
import dev.yomi.arena.internal.run.Schedule;
import dev.yomi.arena.internal.stats.Samples;
import dev.yomi.arena.internal.stats.SequentialTest;
import dev.yomi.game.Round;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Folds results into statistics a seed at a time, so that memory does not grow with the games. */
final class Tally {
  private static final int SETBACKS_KEPT = 5;

  private final Schedule schedule;
  private final List<String> labels;
  private final int sign;
  private final @Nullable SequentialTest test;
  private final Map<Integer, Map<Integer, MatchResult>> openSeeds = new TreeMap<>();
  private final List<Totals> bots = new ArrayList<>();
  private final Map<List<Integer>, Totals> pairs = new LinkedHashMap<>();
  private final Map<List<String>, Mean> pairings =
      new TreeMap<>(Comparator.comparing(List::toString));
  private final Map<Long, List<OptionalLong>> seedScores = new TreeMap<>();
  private final TreeSet<Ranked> losses = new TreeSet<>(Ranked.WORST_FIRST);
  private final TreeSet<Ranked> failures = new TreeSet<>(Ranked.WORST_FIRST);
  private int games;
  private int seeds;

  /** A bot in one seat of one match. */
  private record Entry(int index, MatchResult result, int seat, int bot) {
    PlayerResult player() {
      return result.players().get(seat);
    }

    boolean failed() {
      return player().failure().isPresent();
    }
  }

  private record Ranked(double lead, Entry entry) {
    static final Comparator<Ranked> WORST_FIRST =
        Comparator.comparingDouble(Ranked::lead).thenComparingInt(ranked -> ranked.entry.index());
  }

  /** Values that become one sample when their seed closes. */
  private static final class Mean {
    final Samples samples = new Samples();
    double sum;
    int count;

    void add(double value) {
      sum += value;
      count++;
    }

    void closeSeed() {
      samples.add(sum, count);
      sum = 0;
      count = 0;
    }
  }

  /** The running figures of a bot, or of one bot against another. */
  private static final class Totals {
    final Mean points = new Mean();
    final Mean score = new Mean();
    final TurnTimes times = new TurnTimes();
    Outcomes outcomes = Outcomes.NONE;
    long games;
  }

  Tally(Schedule schedule, boolean lowerIsBetter, @Nullable SequentialTest test) {
    this.schedule = schedule;
    this.labels = schedule.labels();
    this.sign = lowerIsBetter ? -1 : 1;
    this.test = test;
    for (int bot = 0; bot < labels.size(); bot++) {
      bots.add(new Totals());
      for (int other = bot + 1; other < labels.size(); other++) {
        pairs.put(List.of(bot, other), new Totals());
      }
    }
  }

  void add(int index, MatchResult result) {
    games++;
    int seed = index / schedule.matchesPerSeed();
    Map<Integer, MatchResult> matches = openSeeds.computeIfAbsent(seed, key -> new TreeMap<>());
    matches.put(index, result);
    if (matches.size() == schedule.matchesPerSeed()) {
      openSeeds.remove(seed);
      fold(matches);
      if (test != null) {
        Mean points = bots.get(0).points;
        test.add(seed, points.sum / points.count);
      }
      closeSeed();
    }
  }

  /** Counts the seeds that have only some of their matches, once no more will come. */
  void finish() {
    for (Map<Integer, MatchResult> matches : openSeeds.values()) {
      fold(matches);
      closeSeed();
    }
    openSeeds.clear();
  }

  boolean isDecided() {
    return test != null && test.state().isDecided();
  }

  private void fold(Map<Integer, MatchResult> matches) {
    // In a game of one seat, all who played the seed are compared as if they sat at one table.
    List<Entry> table = new ArrayList<>();
    matches.forEach(
        (index, result) -> {
          List<Integer> seating = schedule.seating(index);
          for (int seat = 0; seat < seating.size(); seat++) {
            table.add(new Entry(index, result, seat, seating.get(seat)));
          }
          for (Round round : result.rounds()) {
            List<String> team =
                round.seats().stream().map(seating::get).sorted().map(labels::get).toList();
            pairings.computeIfAbsent(team, key -> new Mean()).add((double) round.score());
          }
        });
    int tableSize = schedule.seats() == 1 ? table.size() : schedule.seats();
    for (List<Entry> one : Lists.partition(table, tableSize)) {
      one.forEach(entry -> count(entry, one));
    }
    if (schedule.seats() == 1) {
      List<OptionalLong> scores =
          new ArrayList<>(Collections.nCopies(labels.size(), OptionalLong.empty()));
      table.stream()
          .filter(entry -> !entry.failed())
          .forEach(entry -> scores.set(entry.bot(), OptionalLong.of(entry.player().score())));
      seedScores.put(table.get(0).result().seed(), List.copyOf(scores));
    }
  }

  private void count(Entry entry, List<Entry> table) {
    Totals own = bots.get(entry.bot());
    double leastLead = Double.NaN;
    for (Entry rival : table) {
      if (rival.bot() != entry.bot()) {
        double lead = lead(entry, rival);
        own.points.add(points(lead));
        leastLead = Double.isNaN(leastLead) ? lead : Math.min(leastLead, lead);
        Totals pair = pairs.get(List.of(entry.bot(), rival.bot()));
        if (pair != null) {
          pair.points.add(points(lead));
          pair.outcomes = pair.outcomes.plus(points(lead), entry.failed());
          if (!entry.failed() && !rival.failed()) {
            pair.score.add(sign * lead);
          }
        }
      }
    }
    own.games++;
    own.outcomes = own.outcomes.plus(points(leastLead), entry.failed());
    own.times.addAll(entry.player().times());
    if (entry.failed()) {
      keep(failures, new Ranked(0, entry));
      return;
    }
    double score = (double) entry.player().score();
    own.score.add(score);
    if (labels.size() == 1) {
      keep(losses, new Ranked(sign * score, entry));
    } else if (entry.bot() == 0 && leastLead < 0) {
      keep(losses, new Ranked(leastLead, entry));
    }
  }

  /** How far ahead of its rival a seat ended: infinitely, if only the rival failed. */
  private double lead(Entry entry, Entry rival) {
    if (entry.failed()) {
      return rival.failed() ? 0 : Double.NEGATIVE_INFINITY;
    }
    return rival.failed()
        ? Double.POSITIVE_INFINITY
        : sign
            * (double) LongMath.saturatedSubtract(entry.player().score(), rival.player().score());
  }

  private static double points(double lead) {
    return (Math.signum(lead) + 1) / 2;
  }

  /** Keeps the worst few, and of each match only the worst seat. */
  private static void keep(Set<Ranked> worst, Ranked candidate) {
    worst.add(candidate);
    Set<Integer> matches = new HashSet<>();
    worst.removeIf(
        ranked -> !matches.add(ranked.entry().index()) || matches.size() > SETBACKS_KEPT);
  }

  private void closeSeed() {
    seeds++;
    for (Totals totals : Iterables.concat(bots, pairs.values())) {
      totals.points.closeSeed();
      totals.score.closeSeed();
    }
    pairings.values().forEach(Mean::closeSeed);
  }

  ArenaReport.Figures figures() {
    List<Standing> standings = new ArrayList<>();
    for (Totals bot : bots) {
      standings.add(
          new Standing(
              labels.get(standings.size()),
              bot.games,
              bot.outcomes,
              bot.points.samples.rate(),
              bot.score.samples.mean(),
              bot.times));
    }
    List<Comparison> comparisons = new ArrayList<>();
    pairs.forEach(
        (two, pair) ->
            comparisons.add(
                new Comparison(
                    labels.get(two.get(0)),
                    labels.get(two.get(1)),
                    pair.outcomes,
                    pair.points.samples.rate(),
                    pair.score.samples.mean())));
    return new ArenaReport.Figures(
        games,
        seeds,
        List.copyOf(standings),
        List.copyOf(comparisons),
        ImmutableMap.copyOf(Maps.transformValues(pairings, mean -> mean.samples.mean())),
        ImmutableMap.copyOf(seedScores),
        setbacks(losses),
        setbacks(failures),
        Optional.ofNullable(test).map(SequentialTest::state).map(Sprt::new));
  }

  private List<Setback> setbacks(Set<Ranked> worst) {
    return worst.stream()
        .map(Ranked::entry)
        .map(entry -> new Setback(schedule.match(entry.index()), entry.result(), entry.seat()))
        .toList();
  }
}

package dev.yomi.arena;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.math.LongMath;
import dev.yomi.arena.internal.stats.Meeting;
import dev.yomi.arena.internal.stats.RatedGroup;
import dev.yomi.arena.internal.stats.SeedMean;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The running figures of each bot and of each pair, for an arena and for result files alike. */
final class Scoreboard {
  private final String game;
  private final int league;
  private final List<String> labels;
  private final int sign;
  private final List<Totals> bots = new ArrayList<>();
  private final Map<List<Integer>, Totals> pairs = new LinkedHashMap<>();
  // Seeds that end alike share an entry, so a long run between a few bots takes little memory.
  private final Multiset<List<Meeting>> seeds = LinkedHashMultiset.create();
  private int games;
  private int failedGames;

  /** How a bot ended one game. */
  record Finish(int bot, long score, @Nullable String failure) {
    boolean failed() {
      return failure != null;
    }
  }

  /** The running figures of a bot, or of one bot against another. */
  private static final class Totals {
    final SeedMean points = new SeedMean();
    final SeedMean score = new SeedMean();
    final TurnTimes times = new TurnTimes();
    final FailureCauses causes = new FailureCauses();
    Outcomes outcomes = Outcomes.NONE;
    long games;
  }

  Scoreboard(String game, int league, List<String> labels, boolean lowerIsBetter) {
    this.game = game;
    this.league = league;
    this.labels = labels;
    this.sign = lowerIsBetter ? -1 : 1;
    for (int bot = 0; bot < labels.size(); bot++) {
      bots.add(new Totals());
      for (int other = bot + 1; other < labels.size(); other++) {
        pairs.put(List.of(bot, other), new Totals());
      }
    }
  }

  /**
   * Counts all the games of one seed, each as its seats. In a game of one seat, all who played the
   * seed are compared as if they sat at one table.
   *
   * @return for each seat in turn, its lead over the best of the other bots; NaN if there is none
   */
  List<Double> addSeed(List<List<Finish>> matches) {
    List<Finish> alone = matches.stream().filter(m -> m.size() == 1).map(m -> m.get(0)).toList();
    List<Double> leads = new ArrayList<>();
    for (List<Finish> match : matches) {
      games++;
      failedGames += match.stream().anyMatch(Finish::failed) ? 1 : 0;
      match.forEach(seat -> leads.add(count(seat, match.size() == 1 ? alone : match)));
    }
    return leads;
  }

  void addTimes(int bot, TurnTimes times) {
    bots.get(bot).times.addAll(times);
  }

  /** A bot's share of the points on the seed that was added last, until that is closed. */
  double winRateOnSeed(int bot) {
    SeedMean points = bots.get(bot).points;
    return points.sum() / points.count();
  }

  /** Makes one sample of the seed that was added last. */
  void closeSeed() {
    List<Meeting> meetings = new ArrayList<>();
    pairs.forEach(
        (two, pair) -> {
          if (pair.points.count() > 0) {
            meetings.add(
                new Meeting(two.get(0), two.get(1), pair.points.count(), pair.points.sum()));
            closeSeed(pair);
          }
        });
    seeds.add(List.copyOf(meetings));
    bots.forEach(Scoreboard::closeSeed);
  }

  private static void closeSeed(Totals totals) {
    totals.points.closeSeed();
    totals.score.closeSeed();
  }

  private double count(Finish seat, List<Finish> table) {
    Totals own = bots.get(seat.bot());
    double leastLead = Double.NaN;
    for (Finish rival : table) {
      if (rival.bot() != seat.bot()) {
        double lead = lead(seat, rival);
        own.points.add(points(lead));
        leastLead = Double.isNaN(leastLead) ? lead : Math.min(leastLead, lead);
        Totals pair = pairs.get(List.of(seat.bot(), rival.bot()));
        if (pair != null) {
          pair.points.add(points(lead));
          pair.outcomes = pair.outcomes.plus(points(lead), seat.failed());
          if (!seat.failed() && !rival.failed()) {
            pair.score.add(sign * lead);
          }
        }
      }
    }
    own.games++;
    own.outcomes = own.outcomes.plus(points(leastLead), seat.failed());
    if (seat.failure() != null) {
      own.causes.add(seat.failure());
    } else {
      own.score.add((double) seat.score());
    }
    return leastLead;
  }

  /** How far ahead of its rival a seat ended: infinitely, if only the rival failed. */
  private double lead(Finish seat, Finish rival) {
    if (seat.failed()) {
      return rival.failed() ? 0 : Double.NEGATIVE_INFINITY;
    }
    return rival.failed()
        ? Double.POSITIVE_INFINITY
        : sign * (double) LongMath.saturatedSubtract(seat.score(), rival.score());
  }

  private static double points(double lead) {
    return (Math.signum(lead) + 1) / 2;
  }

  /** The figures so far. The ratings are fitted only if they are asked for. */
  Ladder ladder() {
    List<Standing> standings = new ArrayList<>();
    for (Totals bot : bots) {
      standings.add(
          new Standing(
              labels.get(standings.size()),
              bot.games,
              bot.outcomes,
              bot.points.samples().rate(),
              bot.score.samples().mean(),
              bot.times,
              bot.causes.counts()));
    }
    // One broken bot at a table of three spoils every game, and the other two can still be rated.
    boolean allFailed =
        games > 0
            && failedGames == games
            && pairs.values().stream().allMatch(pair -> pair.score.samples().mean().samples() == 0);
    List<Comparison> comparisons = new ArrayList<>();
    pairs.forEach(
        (two, pair) ->
            comparisons.add(
                new Comparison(
                    labels.get(two.get(0)),
                    labels.get(two.get(1)),
                    pair.outcomes,
                    pair.points.samples().rate(),
                    pair.score.samples().mean(),
                    !allFailed)));
    Multiset<List<Meeting>> rated =
        allFailed ? ImmutableMultiset.of() : ImmutableMultiset.copyOf(seeds);
    return new Ladder(
        new Ladder.Run(game, league, sign < 0, games, failedGames, seeds.size()),
        standings,
        comparisons,
        Suppliers.memoize(() -> Rating.all(standings, RatedGroup.rate(rated))),
        Optional.empty());
  }
}

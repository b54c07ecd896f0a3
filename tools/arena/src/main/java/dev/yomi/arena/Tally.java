package dev.yomi.arena;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.yomi.arena.Scoreboard.Finish;
import dev.yomi.arena.internal.cases.CaseRun;
import dev.yomi.arena.internal.run.Schedule;
import dev.yomi.arena.internal.stats.SeedMean;
import dev.yomi.arena.internal.stats.SequentialTest;
import dev.yomi.game.Round;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Folds results into statistics a seed at a time, so that no result is kept for long. */
final class Tally {
  private static final int SETBACKS_KEPT = 5;

  private final Schedule schedule;
  private final List<String> labels;
  private final int sign;
  private final @Nullable SequentialTest test;
  private final Map<Integer, Map<Integer, MatchResult>> openSeeds = new TreeMap<>();
  private final Scoreboard board;
  private final Map<List<String>, SeedMean> pairings =
      new TreeMap<>(Comparator.comparing(List::toString));
  private final Map<Long, List<OptionalLong>> seedScores = new TreeMap<>();
  private final TreeSet<Ranked> losses = new TreeSet<>(Ranked.WORST_FIRST);
  private final TreeSet<Ranked> failures = new TreeSet<>(Ranked.WORST_FIRST);
  private final @Nullable CaseTally cases;
  private int games;

  /** A bot in one seat of one match. */
  private record Entry(int index, MatchResult result, int seat, int bot) {
    PlayerResult player() {
      return result.players().get(seat);
    }

    boolean failed() {
      return player().failure().isPresent();
    }

    Finish finish() {
      return new Finish(bot, player().score(), player().failure().orElse(null));
    }
  }

  private record Ranked(double lead, Entry entry) {
    static final Comparator<Ranked> WORST_FIRST =
        Comparator.comparingDouble(Ranked::lead).thenComparingInt(ranked -> ranked.entry.index());
  }

  Tally(
      Schedule schedule,
      boolean lowerIsBetter,
      @Nullable SequentialTest test,
      @Nullable CaseRun cases) {
    this.schedule = schedule;
    this.labels = schedule.labels();
    this.sign = lowerIsBetter ? -1 : 1;
    this.test = test;
    this.cases = cases == null ? null : new CaseTally(cases, schedule, lowerIsBetter);
    Match setting = schedule.setting();
    this.board = new Scoreboard(setting.game(), setting.league(), labels, lowerIsBetter);
  }

  void add(int index, MatchResult result) {
    games++;
    if (cases != null) {
      cases.add(index, result);
    }
    int seed = index / schedule.matchesPerSeed();
    Map<Integer, MatchResult> matches = openSeeds.computeIfAbsent(seed, key -> new TreeMap<>());
    matches.put(index, result);
    if (matches.size() == schedule.matchesPerSeed()) {
      openSeeds.remove(seed);
      fold(matches);
      if (test != null) {
        test.add(seed, board.winRateOnSeed(0));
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
            pairings.computeIfAbsent(team, key -> new SeedMean()).add((double) round.score());
          }
        });
    List<Finish> finishes = table.stream().map(Entry::finish).toList();
    List<Double> leads = board.addSeed(Lists.partition(finishes, schedule.seats()));
    for (int at = 0; at < table.size(); at++) {
      Entry entry = table.get(at);
      board.addTimes(entry.bot(), entry.player().times());
      keepIfSetback(entry, leads.get(at));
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

  private void keepIfSetback(Entry entry, double leastLead) {
    if (entry.failed()) {
      keep(failures, new Ranked(0, entry));
    } else if (labels.size() == 1) {
      keep(losses, new Ranked(sign * (double) entry.player().score(), entry));
    } else if (entry.bot() == 0 && leastLead < 0) {
      keep(losses, new Ranked(leastLead, entry));
    }
  }

  /** Keeps the worst few, and of each match only the worst seat. */
  private static void keep(Set<Ranked> worst, Ranked candidate) {
    worst.add(candidate);
    Set<Integer> matches = new HashSet<>();
    worst.removeIf(
        ranked -> !matches.add(ranked.entry().index()) || matches.size() > SETBACKS_KEPT);
  }

  private void closeSeed() {
    board.closeSeed();
    pairings.values().forEach(SeedMean::closeSeed);
  }

  ArenaReport.Figures figures() {
    return new ArenaReport.Figures(
        games,
        board.ladder().withCases(Optional.ofNullable(cases).map(CaseTally::report)),
        ImmutableMap.copyOf(Maps.transformValues(pairings, mean -> mean.samples().mean())),
        ImmutableMap.copyOf(seedScores),
        cases == null ? setbacks(losses) : cases.worstLosses(),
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

package dev.yomi.arena;

import dev.yomi.arena.internal.cases.CaseRun;
import dev.yomi.arena.internal.run.Schedule;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Keeps every result of a run on cases, since a new best score changes all relative ones. */
final class CaseTally {
  private static final int SETBACKS_KEPT = 5;

  private final CaseRun run;
  private final Schedule schedule;
  private final boolean lowerIsBetter;
  private final Map<Integer, MatchResult> results = new TreeMap<>();

  CaseTally(CaseRun run, Schedule schedule, boolean lowerIsBetter) {
    this.run = run;
    this.schedule = schedule;
    this.lowerIsBetter = lowerIsBetter;
  }

  void add(int index, MatchResult result) {
    run.add(result);
    results.put(index, result);
  }

  CaseReport report() {
    return new CaseReport(schedule.labels(), results.values(), run.bestScores(), lowerIsBetter);
  }

  /** The first bot's lowest relative scores. Failures are listed apart. */
  List<Setback> worstLosses() {
    CaseReport report = report();
    String first = schedule.labels().get(0);
    return results.entrySet().stream()
        .filter(entry -> entry.getValue().players().get(0).bot().equals(first))
        .filter(entry -> report.relative(entry.getValue()) > 0)
        .filter(entry -> report.relative(entry.getValue()) < 1)
        .sorted(Comparator.comparingDouble(entry -> report.relative(entry.getValue())))
        .limit(SETBACKS_KEPT)
        .map(entry -> new Setback(schedule.match(entry.getKey()), entry.getValue(), 0))
        .toList();
  }
}

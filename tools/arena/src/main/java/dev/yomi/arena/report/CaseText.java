package dev.yomi.arena.report;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.yomi.arena.ArenaReport;
import dev.yomi.arena.CaseReport;
import dev.yomi.arena.Estimate;
import dev.yomi.arena.Ladder;
import dev.yomi.arena.MatchResult;
import dev.yomi.arena.NotableLoss;
import dev.yomi.arena.PlayerResult;
import dev.yomi.arena.Standing;
import dev.yomi.arena.TurnTimes;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.arena.internal.referee.cases.CaseGroups;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** The report of a run on cases, for people. */
final class CaseText {
  private static final int FAILURES_SHOWN = 10;

  private final RunFormatter run;
  private final ArenaReport report;
  private final CaseReport cases;
  private final List<Standing> ranked;
  private final List<String> sections = new ArrayList<>();

  private CaseText(RunFormatter run, ArenaReport report) {
    this.run = run;
    this.report = report;
    this.cases = report.ladder().cases().orElseThrow();
    this.ranked = ranked(report.ladder());
  }

  /** The bots of a ladder on cases, from the highest relative score down. */
  static List<Standing> ranked(Ladder ladder) {
    CaseReport cases = ladder.cases().orElseThrow();
    Map<Standing, Double> scores =
        Maps.toMap(ladder.standings(), bot -> cases.relativeScore(bot.bot()).mean());
    return ladder.standings().stream()
        .sorted(Comparator.comparingDouble(bot -> -requireNonNull(scores.get(bot))))
        .toList();
  }

  /** The table of relative scores, and the leader's lead over each other bot. */
  static List<String> ranking(Ladder ladder) {
    CaseReport cases = ladder.cases().orElseThrow();
    List<Standing> ranked = ranked(ladder);
    List<String> sections = new ArrayList<>(List.of(table(ranked, cases)));
    leads(ranked, cases).ifPresent(sections::add);
    return sections;
  }

  static String of(RunFormatter run, ArenaReport report) {
    CaseText text = new CaseText(run, report);
    text.heading();
    if (report.games() > 0) {
      text.sections.addAll(new LadderText(report.ladder()).warnings());
      text.standings();
      leads(text.ranked, text.cases).ifPresent(text.sections::add);
      text.groups(run.groups);
      text.times();
      new LadderText(report.ladder()).reportedFigures().ifPresent(text.sections::add);
      text.losses();
      text.failures();
      report.sprt().ifPresent(test -> text.sections.add(ReportText.sprt(report, test)));
    }
    return String.join("\n\n", text.sections);
  }

  private void heading() {
    sections.add(
        (Text.oneLine(run.setting.game()) + ": " + Text.count(report.games(), "game"))
            + (" on " + new LadderText(report.ladder()).samples())
            + (report.ladder().lowerIsBetter() ? ", for the lowest score" : "")
            + (report.resumedGames() > 0 ? " (" + report.resumedGames() + " resumed)" : "")
            + (report.wasInterrupted() ? "; interrupted" : ""));
  }

  private static String table(List<Standing> ranked, CaseReport cases) {
    Table table =
        new Table(List.of("bot", "relative score +/- SE", "mean score +/- SE", "games", "failed"));
    for (Standing bot : ranked) {
      table.add(
          List.of(
              bot.bot(),
              Figures.relativeScore(cases.relativeScore(bot.bot())),
              Figures.withError(cases.meanScore(bot.bot())),
              bot.games(),
              bot.outcomes().failures()));
    }
    return table.toString();
  }

  private void standings() {
    boolean hasNoRival = ranked.size() == 1 && run.setting.spec().bestFile().isEmpty();
    sections.add(
        table(ranked, cases)
            + (hasNoRival
                ? "\nWith one bot, its own scores are the best known; name another bot, or give --best FILE."
                : ""));
  }

  private static Optional<String> leads(List<Standing> ranked, CaseReport cases) {
    String leader = ranked.get(0).bot();
    List<String> lines = new ArrayList<>();
    for (Standing other : ranked.subList(1, ranked.size())) {
      Estimate lead = cases.relativeDifference(leader, other.bot());
      if (!Double.isNaN(lead.low()) && cases.relativeScore(leader).mean() > 0) {
        int decimals =
            Text.decimalsToShow(50 * (lead.high() - lead.low()), Figures.RELATIVE_DECIMALS);
        lines.add(
            Text.oneLine(leader + (lead.mean() > 0 ? " leads " : " ties with ") + other.bot())
                + (": " + points(lead.mean(), decimals) + " points, paired (95% interval ")
                + (points(lead.low(), decimals) + " to " + points(lead.high(), decimals) + ")")
                + (lead.mean() > 0 && lead.low() <= 0 ? ", which may be chance" : ""));
      }
    }
    return lines.isEmpty() ? Optional.empty() : Optional.of(String.join("\n", lines));
  }

  private void groups(List<CaseGroups.Group> groups) {
    if (groups.isEmpty()) {
      return;
    }
    List<String> headings = new ArrayList<>(List.of("group", "cases"));
    ranked.forEach(bot -> headings.add(bot.bot()));
    Table table = new Table(headings);
    for (CaseGroups.Group group : groups) {
      CaseReport part = cases.only(group.cases());
      String name = String.join(", ", group.ranges().stream().map(String::valueOf).toList());
      List<Object> row = new ArrayList<>(List.of(name, part.cases().size()));
      ranked.forEach(bot -> row.add(Figures.relativeScore(part.relativeScore(bot.bot()))));
      table.add(row);
    }
    sections.add(table.toString());
  }

  private void times() {
    OptionalInt millis = run.setting.spec().timeLimitMillis();
    String limit = millis.isPresent() ? " (limit " + millis.getAsInt() + ")" : "";
    Table table = new Table(List.of("times, ms" + limit, "mean", "worst", "slowest case", "late"));
    for (Standing bot : ranked) {
      List<MatchResult> own =
          cases.results().stream().filter(each -> player(each).bot().equals(bot.bot())).toList();
      if (!own.isEmpty()) {
        long late = own.stream().filter(each -> player(each).times().late() > 0).count();
        table.add(timeRow(bot.bot(), own, CaseText::slowestAnswer, late + " of " + own.size()));
      }
      if (own.stream().anyMatch(each -> player(each).times().processorMillis() > 0)) {
        table.add(timeRow("  processor time", own, TurnTimes::processorMillis, ""));
      }
    }
    sections.add(table.toString());
  }

  private static double slowestAnswer(TurnTimes times) {
    return Math.max(times.firstMillis(), times.maxMillis());
  }

  private static List<String> timeRow(
      String name, List<MatchResult> results, ToDoubleFunction<TurnTimes> clock, String late) {
    ToDoubleFunction<MatchResult> millis = result -> clock.applyAsDouble(player(result).times());
    MatchResult slowest = Collections.max(results, Comparator.comparingDouble(millis));
    return List.of(
        name,
        Text.decimal(results.stream().mapToDouble(millis).sum() / results.size(), 0),
        Text.decimal(millis.applyAsDouble(slowest), 0),
        nameOf(slowest),
        late);
  }

  private void losses() {
    if (report.worstLosses().isEmpty()) {
      return;
    }
    String bot = report.standings().get(0).bot();
    Table table = new Table(List.of("worst cases of " + bot, "seed", "score", "best", "relative"));
    for (NotableLoss loss : report.worstLosses()) {
      String name = nameOf(loss.result());
      table.add(
          List.of(
              name,
              loss.match().seed(),
              player(loss.result()).score(),
              cases.best(name).orElseThrow(),
              Figures.relativeScore(cases.only(Set.of(name)).relativeScore(bot))));
    }
    sections.add(table + replayLine(report.worstLosses()));
  }

  private void failures() {
    List<MatchResult> failed =
        cases.results().stream().filter(each -> player(each).failure().isPresent()).toList();
    if (failed.isEmpty()) {
      return;
    }
    StringBuilder text = new StringBuilder("Failures:");
    for (MatchResult result : failed.subList(0, Math.min(failed.size(), FAILURES_SHOWN))) {
      String what = player(result).bot() + " " + player(result).failure().orElseThrow();
      text.append("\n  ").append(Text.shorten(nameOf(result) + ": " + what, 400));
    }
    if (failed.size() > FAILURES_SHOWN) {
      text.append("\n  (--json has the other ").append(failed.size() - FAILURES_SHOWN).append(')');
    }
    sections.add(text + replayLine(report.failures()));
  }

  private String replayLine(List<NotableLoss> losses) {
    return losses.isEmpty()
        ? ""
        : "\nTo replay the first:  " + Text.oneLine(run.playCommand.apply(losses.get(0).match()));
  }

  private static PlayerResult player(MatchResult result) {
    return result.players().get(0);
  }

  private static String nameOf(MatchResult result) {
    return result.caseName().orElseThrow();
  }

  private static String points(double share, int decimals) {
    return Figures.signed(100 * share, decimals);
  }
}

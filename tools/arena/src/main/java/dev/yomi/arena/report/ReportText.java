package dev.yomi.arena.report;

import static dev.yomi.arena.report.Figures.percent;
import static dev.yomi.arena.report.Figures.signed;
import static dev.yomi.arena.report.Figures.withError;

import dev.yomi.arena.ArenaReport;
import dev.yomi.arena.Comparison;
import dev.yomi.arena.Estimate;
import dev.yomi.arena.Match;
import dev.yomi.arena.NotableLoss;
import dev.yomi.arena.PlayerResult;
import dev.yomi.arena.Sprt;
import dev.yomi.arena.Standing;
import dev.yomi.arena.TurnTimes;
import dev.yomi.arena.internal.io.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An arena's report for people, in sections that blank lines separate. */
final class ReportText {
  private static final int SEEDS_SHOWN = 100;
  private static final int MIN_BOTS_FOR_RATINGS = 3;

  private final ArenaReport report;
  private final Function<Match, String> playCommand;
  private final List<String> sections = new ArrayList<>();

  private ReportText(ArenaReport report, Function<Match, String> playCommand) {
    this.report = report;
    this.playCommand = playCommand;
  }

  static String of(RunFormatter run, ArenaReport report) {
    ReportText text = new ReportText(report, run.playCommand);
    text.heading(run.setting);
    if (report.games() > 0) {
      LadderText ladder = new LadderText(report.ladder());
      text.sections.addAll(ladder.warnings());
      text.seedScores();
      if (report.standings().size() < MIN_BOTS_FOR_RATINGS) {
        text.sections.add(ladder.standings());
        report.comparisons().forEach(text::comparison);
      } else {
        text.sections.addAll(ladder.ratings());
        ladder.firstBotsPairings().ifPresent(text.sections::add);
      }
      text.pairings();
      text.times();
      ladder.reportedFigures().ifPresent(text.sections::add);
      String first = Text.oneLine(report.standings().get(0).bot());
      String worst = report.comparisons().isEmpty() ? "Worst scores of " : "Worst losses of ";
      text.listMatches(worst + first + ":", report.worstLosses());
      text.listMatches("First failures:", report.failures());
      report.sprt().ifPresent(test -> text.sections.add(sprt(report, test)));
    }
    return String.join("\n\n", text.sections);
  }

  private void heading(Match setting) {
    String resumed = " (" + Text.count(report.resumedGames(), "game") + " resumed)";
    sections.add(
        Text.oneLine(setting.game())
            + (setting.spec().usesLeague() ? ", league " + setting.league() : "")
            + (": " + Text.count(report.games(), "game"))
            + (" on " + Text.count(report.seeds(), "seed") + " from " + setting.seed())
            + (report.resumedGames() > 0 ? resumed : "")
            + ending());
  }

  private String ending() {
    if (report.wasInterrupted()) {
      return "; interrupted";
    }
    boolean early = report.games() < report.plannedGames().orElse(Integer.MAX_VALUE);
    return early && report.sprt().filter(ReportText::isAtBound).isEmpty()
        ? "; stopped, since the games repeat"
        : "";
  }

  private void seedScores() {
    if (report.seedScores().isEmpty()) {
      return;
    }
    Table table = new Table(row("seed", report.standings().stream().map(Standing::bot)));
    report.seedScores().entrySet().stream()
        .limit(SEEDS_SHOWN)
        .forEach(
            seed -> table.add(row(seed.getKey(), seed.getValue().stream().map(ReportText::score))));
    int hidden = report.seedScores().size() - SEEDS_SHOWN;
    sections.add(table + (hidden > 0 ? "\n(--json has the other " + hidden + " seeds)" : ""));
  }

  private static String score(OptionalLong score) {
    return score.isPresent() ? Long.toString(score.getAsLong()) : "-";
  }

  private static List<Object> row(Object first, Stream<String> rest) {
    return Stream.<Object>concat(Stream.of(first), rest).toList();
  }

  private void comparison(Comparison pair) {
    Estimate rate = pair.winRate();
    Estimate elo = pair.elo();
    if (elo.samples() == 0) {
      return;
    }
    String rates = interval(percent(rate.mean()), percent(rate.low()), percent(rate.high()));
    String elos = interval(signed(elo.mean(), 1), signed(elo.low(), 1), signed(elo.high(), 1));
    sections.add(
        Text.oneLine(pair.bot() + " against " + pair.against() + ":")
            + ("\n  win rate " + rates)
            + ("\n  Elo " + elos)
            + ("\n  paired score difference " + withError(pair.scoreDifference())));
  }

  private static String interval(String mean, String low, String high) {
    return mean + " (95% interval " + low + " to " + high + ")";
  }

  private void pairings() {
    if (!report.pairings().isEmpty()) {
      Table table = new Table(List.of("pairing", "mean round score +/- SE"));
      report
          .pairings()
          .forEach((team, score) -> table.add(List.of(String.join(" + ", team), withError(score))));
      sections.add(table.toString());
    }
  }

  private void times() {
    if (report.standings().stream().allMatch(bot -> bot.times().turns() == 0)) {
      return;
    }
    Table table =
        new Table(List.of("turn times, ms", "median", "99th", "worst", "worst first", "late"));
    for (Standing bot : report.standings()) {
      TurnTimes times = bot.times();
      boolean hasLaterTurns = times.turns() > bot.games();
      table.add(
          List.of(
              bot.bot(),
              hasLaterTurns ? Text.decimal(times.quantileMillis(0.5), 1) : "-",
              hasLaterTurns ? Text.decimal(times.quantileMillis(0.99), 1) : "-",
              hasLaterTurns ? Text.decimal(times.maxMillis(), 1) : "-",
              Text.decimal(times.firstMillis(), 1),
              times.late() + " of " + times.turns()));
    }
    sections.add(table.toString());
  }

  private void listMatches(String title, List<NotableLoss> losses) {
    if (losses.isEmpty()) {
      return;
    }
    StringBuilder text = new StringBuilder(title);
    for (NotableLoss loss : losses) {
      List<PlayerResult> players = loss.result().players();
      PlayerResult player = players.get(loss.seat());
      String scores =
          IntStream.range(0, players.size())
              .filter(seat -> seat != loss.seat())
              .mapToObj(seat -> ":" + players.get(seat).score())
              .collect(Collectors.joining("", "" + player.score(), ""));
      String what =
          player
              .failure()
              // Most reasons start with a verb, but some that 0.1.0 stored are whole sentences.
              .map(why -> player.bot() + (why.startsWith("the ") ? ": " : " ") + why)
              .map(line -> Text.shorten(line, 400) + "\n   ")
              .orElse(scores + " ");
      text.append("\n  " + what + " " + Text.oneLine(playCommand.apply(loss.match())));
    }
    sections.add(text.toString());
  }

  private static boolean isAtBound(Sprt test) {
    return Math.abs(test.llr()) >= test.bound();
  }

  /** The line with the verdict of the sequential test. */
  static String sprt(ArenaReport report, Sprt test) {
    String bot = Text.oneLine(report.standings().get(0).bot());
    boolean onCases = report.ladder().cases().isPresent();
    String verdict =
        onCases && !report.wasInterrupted() ? "undecided when the cases ran out" : "undecided";
    if (report.comparisons().get(0).elo().samples() == 0) {
      verdict = "no verdict, since every game failed";
    } else if (!test.isDecided() && isAtBound(test) && !onCases) {
      verdict = "no verdict, since the winner was late";
    } else if (test.isDecided()) {
      String lead = Text.decimal(test.acceptsH1() ? test.elo0() : test.elo1(), 1);
      verdict =
          test.acceptsH1()
              ? "H1 accepted: %s leads by more than %s Elo".formatted(bot, lead)
              : "H0 accepted: %s leads by less than %s Elo".formatted(bot, lead);
    }
    String samples = Text.count(test.samples(), onCases ? "case" : "seed");
    return "SPRT after %s (LLR %s, bounds +/- %s): %s"
        .formatted(samples, Text.decimal(test.llr(), 2), Text.decimal(test.bound(), 2), verdict);
  }
}

package dev.yomi.arena.report;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Strings;
import dev.yomi.arena.ArenaReport;
import dev.yomi.arena.Estimate;
import dev.yomi.arena.Exchange;
import dev.yomi.arena.Ladder;
import dev.yomi.arena.Recording;
import dev.yomi.arena.internal.check.Measure;
import dev.yomi.arena.internal.io.Json;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.arena.tuning.TuningReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Renders ladders, tuning runs and recordings, as the {@code yomi} commands do. */
public final class Reports {
  private Reports() {}

  /** The ranking of a ladder's bots, for people. */
  public static String text(Ladder ladder) {
    LadderText text = new LadderText(ladder);
    List<String> sections = new ArrayList<>(List.of(text.heading()));
    sections.addAll(text.warnings());
    // Relative scores need cases that every bot played. Without any, the ratings are shown.
    boolean relative = ladder.cases().filter(cases -> !cases.cases().isEmpty()).isPresent();
    sections.addAll(relative ? CaseText.ranking(ladder) : text.ratings());
    text.reportedFigures().ifPresent(sections::add);
    return String.join("\n\n", sections);
  }

  /**
   * The tuned values beside the starting ones, and the verdict.
   *
   * @param quote makes a bot's description one word for the user's shell
   */
  public static String text(TuningReport report, UnaryOperator<String> quote) {
    Table values = new Table(List.of("parameter", "start", "tuned"));
    report
        .startingParameters()
        .forEach(
            (name, start) ->
                values.add(List.of(name, start, report.parameters().getOrDefault(name, start))));
    return values + "\n\n" + String.join("\n", report.closingLines(quote));
  }

  /** The same ranking for scripts, on one line. A figure that is unknown or infinite is null. */
  public static String json(Ladder ladder) {
    return ReportJson.of(ladder);
  }

  /** Writes one HTML page with a ladder's ratings and its matrix of pairings. */
  public static void writePage(Ladder ladder, Path file) {
    LadderPage.write(ladder, requireNonNull(file, "file"));
  }

  /** A few words on the first bot's result so far, for a progress bar; empty at the start. */
  public static String status(ArenaReport report) {
    if (report.seeds() < 2) {
      return "";
    }
    if (report.ladder().failedGames() == report.ladder().games()) {
      return "every game failed";
    }
    if (report.comparisons().isEmpty()) {
      return "score " + Figures.withError(report.standings().get(0).score());
    }
    if (report.ladder().cases().isPresent()) {
      String first = report.standings().get(0).bot();
      return "relative "
          + Figures.relativeScore(report.ladder().cases().get().relativeScore(first));
    }
    Estimate elo = report.standings().get(0).winRate().toElo();
    String margin = Text.decimal((elo.high() - elo.low()) / 2, 0);
    return "Elo "
        + Figures.signed(elo.mean(), 0)
        + (Double.isFinite(elo.high() - elo.low()) ? " +/- " + margin : "")
        + report.sprt().map(test -> " LLR " + Text.decimal(test.llr(), 2)).orElse("");
  }

  /** A few words on the latest candidates, for a progress bar; empty at the start. */
  public static String status(TuningReport report) {
    double mean = report.recentMean();
    return Double.isNaN(mean)
        ? ""
        : "lately " + Measure.valueOf(report.objective().name()).level(mean);
  }

  /** Writes a match's scores, and each turn's stderr, as the JSON that league tools read. */
  public static void writeLeagueLog(Recording recording, Path file) {
    requireNonNull(file, "file");
    ObjectNode root = Json.newDocument().put("seed", recording.seed());
    ObjectNode scores = root.putObject("scores");
    ObjectNode errors = root.putObject("errors");
    ObjectNode failures = root.putObject("failures");
    for (int seat = 0; seat < recording.scores().size(); seat++) {
      String key = Integer.toString(seat);
      scores.put(key, recording.scores().get(seat));
      failures.put(key, recording.failure(seat).orElse(null));
      ArrayNode turns = errors.putArray(key);
      for (Exchange exchange : recording.exchanges()) {
        if (exchange.player() == seat) {
          turns.add(Strings.emptyToNull(exchange.log()));
        }
      }
    }
    Json.write(file, root);
  }
}

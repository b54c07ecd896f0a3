package dev.yomi.cli;

import dev.yomi.arena.Estimate;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.arena.tuning.FinalCheck;
import dev.yomi.arena.tuning.Objective;
import dev.yomi.arena.tuning.TuningReport;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code yomi tune} prints. */
final class TuningText {
  private TuningText() {}

  /** A few words for the progress bar. */
  static String trend(TuningReport report) {
    return Double.isNaN(report.recentMean()) ? "" : "lately " + level(report, report.recentMean());
  }

  static String of(TuningReport report, @Nullable Path out, boolean onCases) {
    Table values = new Table(List.of("parameter", "start", "tuned"));
    report
        .startingParameters()
        .forEach(
            (name, start) ->
                values.add(List.of(name, start, report.parameters().getOrDefault(name, start))));
    String outcome =
        report
            .check()
            .map(check -> checked(report, check, onCases))
            .orElseGet(() -> stopped(report, out));
    String bot =
        out != null && report.check().isPresent() && canBeNamed(out) && !report.bot().isExternal()
            ? report.bot().name() + ":@" + asEntry(out)
            : report.bot().toString();
    return values
        + "\n\n"
        + outcome
        + "\nPlay these values as "
        + PlayLine.quote(Text.oneLine(bot));
  }

  /** A pipe cannot be read again, and a control character cannot be printed. */
  private static boolean canBeNamed(Path file) {
    return Files.isRegularFile(file) && Text.oneLine(file.toString()).equals(file.toString());
  }

  /** A file's name as it must stand after the {@code @} of a bot. */
  private static String asEntry(Path file) {
    String name = (file.startsWith("~") ? Path.of(".").resolve(file) : file).toString();
    boolean plain = !name.contains(",") && !name.startsWith("\"") && name.equals(name.strip());
    return plain ? name : '"' + name.replace("\"", "\"\"") + '"';
  }

  private static String stopped(TuningReport report, @Nullable Path out) {
    return "Stopped after "
        + report.games()
        + " of "
        + report.plannedGames()
        + " games, so these values are unchecked."
        + (out == null ? "" : " The same command carries on.");
  }

  private static String checked(TuningReport report, FinalCheck check, boolean onCases) {
    Estimate gain = check.gain();
    List<String> lines = new ArrayList<>();
    if (gain.samples() >= 2) {
      boolean share = report.objective() != Objective.SCORE;
      String figure =
          switch (report.objective()) {
            case WINS -> "Win rate";
            case SCORE -> "Mean score";
            case RELATIVE -> "Relative score";
          };
      lines.add(
          figure
              + (" on " + gain.samples() + (onCases ? " cases: " : " fresh seeds: "))
              + (level(report, check.start().mean()) + " at the start, ")
              + (level(report, check.tuned().mean()) + " tuned"));
      double scale = share ? 100 : 1;
      int decimals = decimals(report, check.start().mean());
      lines.add(
          ("Gain: " + ReportText.signed(scale * gain.mean(), decimals) + (share ? " points" : ""))
              + (" (95%: " + ReportText.signed(scale * gain.low(), decimals))
              + (" to " + ReportText.signed(scale * gain.high(), decimals) + ")"));
    }
    if (check.startFailures() + check.tunedFailures() > 0) {
      lines.add(
          ("Disqualified in the check: " + check.startFailures() + " games at the start, ")
              + (check.tunedFailures() + " tuned"));
    }
    lines.add(verdict(report, check, onCases));
    return String.join("\n", lines);
  }

  private static String verdict(TuningReport report, FinalCheck check, boolean onCases) {
    if (check.isImprovement()) {
      return "The tuned values are better.";
    }
    if (check.gain().high() < 0) {
      return "No gain: the tuned values are worse. Keep the starting ones.";
    }
    boolean failedMore =
        report.objective() == Objective.SCORE && check.tunedFailures() > check.startFailures();
    return NoGain.verdict(check.gain(), failedMore, onCases ? "cases" : "seeds")
        .orElse("No gain was shown. Keep the starting values, or tune with more games.");
  }

  private static String level(TuningReport report, double mean) {
    return report.objective() == Objective.SCORE
        ? Text.decimal(mean, decimals(report, mean))
        : Text.decimal(100 * mean, decimals(report, mean)) + "%";
  }

  private static int decimals(TuningReport report, double mean) {
    return switch (report.objective()) {
      case WINS -> 1;
      case SCORE -> Math.abs(mean) < 100 ? 2 : 1;
      case RELATIVE -> CaseText.DECIMALS;
    };
  }
}

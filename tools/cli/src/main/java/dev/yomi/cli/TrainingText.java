package dev.yomi.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yomi.arena.Estimate;
import dev.yomi.arena.internal.io.Json;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.learn.Training;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What {@code yomi train} prints. */
record TrainingText(
    Training training,
    Path out,
    StrengthCheck check,
    StrengthCheck.@Nullable Verdict verdict,
    boolean interrupted) {
  static String amount(Training training) {
    long seconds = training.time().toSeconds();
    return String.format(
        Locale.ROOT, "%,d games in %d:%02d", training.games(), seconds / 60, seconds % 60);
  }

  static String level(StrengthCheck check, double mean) {
    return check.isByWins() ? Text.decimal(100 * mean, 1) + "%" : Text.decimal(mean, 2) + " points";
  }

  static String against(StrengthCheck check) {
    return check
        .baseline()
        .map(bot -> (check.isByWins() ? " against " : " with ") + bot)
        .orElse("");
  }

  String toText() {
    if (interrupted) {
      return "Stopped after " + amount(training) + ", unchecked. The same command carries on.";
    }
    List<String> lines = new ArrayList<>();
    lines.add("Trained on " + amount(training) + ": " + training.network());
    if (verdict != null) {
      addCheck(lines, verdict);
    } else if (!check.canPlay()) {
      lines.add("The game has no referee, so these weights are unchecked.");
    }
    lines.add("More --minutes or --games carry on from " + TrainingRun.stateOf(out));
    lines.add("Play these weights as " + PlayLine.quote(check.botWith(out)));
    return String.join("\n", lines.stream().map(Text::oneLine).toList());
  }

  private void addCheck(List<String> lines, StrengthCheck.Verdict found) {
    Estimate gain = found.gain();
    if (gain.samples() >= 2) {
      lines.add(
          "%s%s on %s fresh seeds: %s before (%s), %s trained"
              .formatted(
                  check.isByWins() ? "Win rate" : "Mean score",
                  against(check),
                  gain.samples(),
                  level(check, found.before().mean()),
                  check.earlier(),
                  level(check, found.after().mean())));
      lines.add(
          "Gain: %s points (95%%: %s to %s)"
              .formatted(signed(gain.mean()), signed(gain.low()), signed(gain.high())));
    }
    if (found.failedBefore() + found.failedAfter() > 0) {
      lines.add(
          "Disqualified in the check: %s games before, %s trained"
              .formatted(found.failedBefore(), found.failedAfter()));
    }
    if (found.isImprovement()) {
      lines.add("The trained weights are better.");
    } else if (gain.high() < 0) {
      lines.add("No gain: the trained weights are worse.");
    } else {
      lines.add(
          NoGain.verdict(gain, found.failedAfter() > found.failedBefore(), "seeds")
              .orElse("No gain was shown. Train for longer, or check with more matches."));
    }
  }

  private String signed(double gain) {
    return check.isByWins() ? ReportText.signed(100 * gain, 1) : ReportText.signed(gain, 2);
  }

  String toJson() {
    ObjectNode tree = Json.newDocument();
    tree.put("weights", out.toString()).put("finished", !interrupted);
    tree.put("games", training.games()).put("seconds", training.time().toMillis() / 1e3);
    tree.put("objective", check.isByWins() ? "wins" : "score");
    if (verdict != null) {
      ObjectNode found = tree.putObject("check");
      found.put("improved", verdict.isImprovement()).put("seeds", verdict.gain().samples());
      found.put("against", check.baseline().orElse(null)).put("startWeights", check.earlier());
      found.put("start", figure(verdict.before().mean()));
      found.put("trained", figure(verdict.after().mean()));
      found.put("gain", figure(verdict.gain().mean()));
      found.put("gainLow", figure(verdict.gain().low()));
      found.put("gainHigh", figure(verdict.gain().high()));
      found.put("startFailures", verdict.failedBefore());
      found.put("trainedFailures", verdict.failedAfter());
    }
    return tree.toString();
  }

  private static @Nullable Double figure(double number) {
    return Double.isFinite(number) ? number : null;
  }
}

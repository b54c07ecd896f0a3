package dev.yomi.arena.training;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yomi.arena.internal.check.CheckText;
import dev.yomi.arena.internal.check.Conclusion;
import dev.yomi.arena.internal.check.GuardedOutput;
import dev.yomi.arena.internal.io.Json;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.learn.Training;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** How a training run ended: finished, interrupted or failed. */
public final class TrainingReport {
  private final List<String> lines = new ArrayList<>();
  private final ObjectNode json = Json.newDocument();
  private final StrengthCheck check;
  private final Path out;
  private final @Nullable Path file;
  private boolean failed;

  private TrainingReport(Training training, StrengthCheck check, Path out, @Nullable Path file) {
    this.check = check;
    this.out = out;
    this.file = file;
    json.put("weights", (file == null ? out : file).toString()).put("finished", file != null);
    json.put("games", training.games()).put("seconds", training.time().toMillis() / 1e3);
    json.put("objective", check.measure().name().toLowerCase(Locale.ROOT));
  }

  static TrainingReport diverged(
      Training training, StrengthCheck check, Path out, boolean written) {
    var report = new TrainingReport(training, check, out, null);
    report.failed = true;
    report.lines.add(
        "training diverged after %s: %s. %s"
            .formatted(
                Text.count(training.games(), "game"),
                training.divergence().orElseThrow(),
                written ? "The last good weights are in " + out : out + " is as it was"));
    return report;
  }

  static TrainingReport failed(Training training, StrengthCheck check, Path out, String cause) {
    var report = new TrainingReport(training, check, out, null);
    report.failed = true;
    report.lines.add(
        "training failed after %s: %s. No weights were stored; the run is in %s"
            .formatted(amount(training), cause, GuardedOutput.stateOf(out)));
    return report;
  }

  /**
   * Call it while the check is open, since it compares files with the check's copies.
   *
   * @param file where the trained weights were stored; null if the run was interrupted
   * @param conclusion null if there was no final check
   */
  static TrainingReport of(
      Training training,
      StrengthCheck check,
      Path out,
      @Nullable Path file,
      @Nullable Conclusion conclusion,
      UnaryOperator<String> quote) {
    var report = new TrainingReport(training, check, out, file);
    if (file == null) {
      report.lines.add(
          "Stopped after " + amount(training) + ", unchecked. The same command carries on.");
    } else {
      report.lines.add("Trained on " + amount(training) + ": " + training.network());
      report.addCheck(file, conclusion);
      report.addAdvice(file, conclusion, quote);
    }
    return report;
  }

  /** Such as "1,200 games in 0:35". */
  static String amount(Training training) {
    long seconds = training.time().toSeconds();
    return String.format(
        Locale.ROOT, "%,d games in %d:%02d", training.games(), seconds / 60, seconds % 60);
  }

  private void addCheck(Path trained, @Nullable Conclusion conclusion) {
    var words = new CheckText("trained", "weights", check.opponents());
    if (conclusion != null) {
      String start = check.startWeights().orElse("untrained");
      lines.addAll(conclusion.lines(words, "before (" + start + ")", out));
      ObjectNode node = conclusion.writeTo(json, "trained");
      node.put("against", check.baseline().orElse(null)).put("startWeights", start);
    } else if (!check.canPlay()) {
      lines.add("The game has no referee, so these weights are unchecked.");
    }
    lines.add("More --minutes or --games carry on from " + GuardedOutput.stateOf(out));
    if (!trained.equals(out)) {
      String reason =
          conclusion == null || check.isCompared(out)
              ? "nothing was shown better than its weights"
              : "its weights do not fit this bot, and could not be compared";
      lines.add(words.divertedLine(out, trained, reason));
    } else if (conclusion != null && conclusion.best() != Conclusion.Version.NEW) {
      lines.add("The trained weights are in " + trained);
    }
  }

  /** Says which weights to play, if any can be recommended. */
  private void addAdvice(
      Path trained, @Nullable Conclusion conclusion, UnaryOperator<String> quote) {
    if (conclusion == null ? trained.equals(out) : conclusion.best() == Conclusion.Version.NEW) {
      lines.add("Play these weights as " + quote.apply(check.botWith(trained.toString())));
    } else if (conclusion != null) {
      boolean stored = conclusion.best() == Conclusion.Version.STORED;
      Optional<String> best = stored ? Optional.of(out.toString()) : check.intactStartWeights();
      best.ifPresent(name -> lines.add("Keep playing " + quote.apply(check.botWith(name))));
    }
  }

  /**
   * Where a finished run stored the weights: in the output file, or beside it if that holds weights
   * which were not beaten. Empty if the run was interrupted or failed.
   */
  public Optional<Path> file() {
    return Optional.ofNullable(file);
  }

  /** Whether training diverged, or left a network that is dead or no use. The text says why. */
  public boolean hasFailed() {
    return failed;
  }

  /** What {@code yomi train} prints: the verdict, and which weights to play. */
  public String toText() {
    return String.join("\n", lines.stream().map(Text::oneLine).toList());
  }

  /** The same as one line of JSON. */
  public String toJson() {
    return json.toString();
  }
}

package dev.yomi.arena.internal.check;

import dev.yomi.arena.internal.check.PairedCheck.Side;
import dev.yomi.arena.internal.check.PairedCheck.Source;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.arena.internal.stats.Repeats;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Formats the result of a final check.
 *
 * @param made how the new version came about: {@code tuned} or {@code trained}
 * @param noun what a version is: {@code values} or {@code weights}
 * @param opponents words that follow the figure's name, such as {@code " against uct"}
 */
public record CheckText(String made, String noun, String opponents) {
  /**
   * The figures and the verdict, a line each.
   *
   * @param older words that follow the old version's figure, such as {@code at the start}
   * @param than words that follow "better" or "worse" in the verdict, or none
   */
  List<String> lines(PairedCheck check, String older, String than) {
    List<String> lines = new ArrayList<>();
    Measure measure = check.rules.measure();
    Side before = check.before();
    Side after = check.after();
    if (!Double.isNaN(check.gain().low())) {
      lines.add(
          "%s%s on %s: %s %s, %s %s"
              .formatted(
                  measure.title,
                  opponents,
                  played(check),
                  measure.level(before.level().mean()),
                  older,
                  measure.level(after.level().mean()),
                  made));
      lines.add("Gain: " + measure.gain(check.gain(), before.level().mean()));
    }
    String counts = "%s in the check: %s of " + check.games + " games %s, %s " + made;
    if (before.disqualified() + after.disqualified() > 0) {
      lines.add(
          counts.formatted("Disqualified", before.disqualified(), older, after.disqualified()));
    }
    if (before.late() + after.late() > 0) {
      lines.add(counts.formatted("Late, and so failed,", before.late(), older, after.late()));
    }
    lines.add(verdict(check, than));
    return lines;
  }

  /** The line that says that a result went to another file than the output, and why. */
  public String divertedLine(Path output, Path target, String reason) {
    return "%s is kept, since %s; --force replaces it. The %s %s are in %s"
        .formatted(output, reason, made, noun, target);
  }

  private static String played(PairedCheck check) {
    long samples = check.gain().samples();
    return switch (check.rules.source()) {
      case SEEDS ->
          (check.seeds + " fresh seeds")
              + (samples < check.seeds ? " (" + samples + " without repeats)" : "");
      case HELD_OUT_CASES -> samples + " held-out cases";
      case TUNED_CASES -> samples + " cases";
    };
  }

  private String verdict(PairedCheck check, String than) {
    String subject = made + " " + noun;
    long samples = check.gain().samples();
    Source source = check.rules.source();
    String counted = Text.count(samples, source == Source.SEEDS ? "distinct seed" : "case");
    if (check.isBetter()) {
      return ("The " + subject + " are better" + than)
          + (source == Source.TUNED_CASES ? " on the cases that they were tuned on." : ".");
    }
    if (check.breaksTimeLimit()) {
      return "No gain: the " + subject + " break the time limit.";
    }
    if (check.isWorse()) {
      return "No gain: the " + subject + " are worse" + than + ".";
    }
    if (source == Source.SEEDS && check.isMostlyRepeats()) {
      return "No gain can be shown: the %s seeds repeat the same games, and count as %s. %s"
          .formatted(check.seeds, Text.count(samples, "sample"), Repeats.ADVICE);
    }
    if (check.failsMore()) {
      return "No gain: the " + subject + " failed more often.";
    }
    if (check.isTie) {
      return "No gain: both did exactly as well on " + counted + ".";
    }
    return samples < PairedCheck.MIN_SAMPLES
        ? "No gain can be shown on %s: the check needs %s. A longer run has a longer check."
            .formatted(counted, PairedCheck.MIN_SAMPLES)
        : "No gain was shown. A longer run, with a longer check, may show one.";
  }
}

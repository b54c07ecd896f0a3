package dev.yomi.arena.tuning;

import dev.yomi.arena.BotSpec;
import dev.yomi.arena.internal.check.CheckText;
import dev.yomi.arena.internal.check.Conclusion;
import dev.yomi.arena.internal.io.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The lines that end a tuning run: what the check found, where the values are, and which to play.
 *
 * @param quote makes a bot's description one word for the user's shell
 */
record ClosingText(Setup setup, TuningReport report, UnaryOperator<String> quote) {
  private static final CheckText WORDS = new CheckText("tuned", "values", "");

  List<String> stopped() {
    return List.of(
        "Stopped after %s of %s games, so these values are unchecked.%s"
            .formatted(
                report.games(),
                report.plannedGames(),
                setup.settings().file() == null ? "" : " The same command carries on."),
        "They can be tried as " + named(report.bot(), null));
  }

  List<String> checked(TuningReport.Ending ending) {
    Conclusion conclusion = ending.conclusion();
    Path out = setup.settings().file();
    Path file = ending.file();
    List<String> lines = new ArrayList<>();
    if (ending.lateWhileTuning() > 0) {
      lines.add(
          "Late, and so failed, while tuning: %s of %s games"
              .formatted(ending.lateWhileTuning(), setup.tuningGames()));
    }
    lines.addAll(conclusion.lines(WORDS, "at the start", out));
    if (out != null && file != null && !file.equals(out)) {
      lines.add(WORDS.divertedLine(out, file, ending.whyDiverted()));
    } else if (file != null && conclusion.best() != Conclusion.Version.NEW) {
      lines.add("The tuned values are in " + file);
    }
    String tuned = named(report.bot(), file);
    if (conclusion.best() == Conclusion.Version.NEW) {
      lines.add("Play these values as " + tuned);
      return lines;
    }
    if (!conclusion.isNewWorse()) {
      lines.add("To test them further, name them as " + tuned);
    }
    boolean stored = conclusion.best() == Conclusion.Version.STORED;
    lines.add(
        conclusion.isBestTooSlow()
            ? "The earlier values break the time limit. Start from faster ones."
            : "Keep playing " + named(setup.bot().with(ending.bestValues()), stored ? out : null));
    return lines;
  }

  /** A bot by its parameter file if it can read one, and else by its values. */
  private String named(BotSpec bot, @Nullable Path file) {
    boolean byFile = file != null && canBeNamed(file) && !bot.isExternal();
    return quote.apply(
        Text.oneLine(file != null && byFile ? bot.name() + ":@" + asEntry(file) : bot.toString()));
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
}

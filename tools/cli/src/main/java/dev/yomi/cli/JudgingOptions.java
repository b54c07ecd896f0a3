package dev.yomi.cli;

import dev.yomi.arena.Judging;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options for a GAME that is not built in. */
final class JudgingOptions {
  @Option(
      names = "--minimize",
      description = "The lowest score wins, under an outside referee or on cases.")
  boolean minimize;

  @Option(
      names = "--keep",
      paramLabel = "DIR",
      description = "Keeps each output as DIR/LABEL/CASE, or each outside referee's log.")
  @Nullable Path keep;

  Judging judging() {
    Judging judging = Judging.standard();
    judging = minimize ? judging.withLowerIsBetter() : judging;
    return keep == null ? judging : judging.withKeepFolder(keep);
  }

  /** The options that score a match in the same way again. Kept files are left as they are. */
  static List<String> wordsOf(Judging judging) {
    List<String> words = new ArrayList<>();
    if (judging.lowerIsBetter()) {
      words.add("--minimize");
    }
    return words;
  }
}

package dev.yomi.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that plays many matches. */
final class RunOptions {
  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Matches at once (default: one for each core).")
  int threads = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--seats",
      paramLabel = "N",
      description = "How many bots an exec: referee takes (default: 2).")
  @Nullable Integer seats;
}

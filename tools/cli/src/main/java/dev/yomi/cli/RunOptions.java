package dev.yomi.cli;

import picocli.CommandLine.Option;

/** The options of every command that plays many matches. */
final class RunOptions {
  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Matches at once (default: one for each core).")
  int threads = Runtime.getRuntime().availableProcessors();
}

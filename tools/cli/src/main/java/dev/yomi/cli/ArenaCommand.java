package dev.yomi.cli;

import dev.yomi.arena.Arena;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.ArenaReport;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Match;
import dev.yomi.arena.Sprt;
import dev.yomi.arena.command.FileKind;
import dev.yomi.arena.report.Reports;
import dev.yomi.arena.report.RunFormatter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "arena",
    description = "Plays many matches and says which bot is better.",
    footer =
        "%nIn the progress bar, +/- is half the 95%% interval. In the report it is a "
            + "standard error.")
final class ArenaCommand extends Subcommand {
  // An SPRT's progress is its LLR over its bound. This floor keeps the estimate finite near 0.
  private static final double MIN_SPRT_PROGRESS = 0.02;

  @Mixin GameOptions game = new GameOptions();

  @Mixin RunOptions run = new RunOptions();

  @CommandLine.Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "BOT",
      description = "The bots. Name the one under test first.")
  List<String> bots = new ArrayList<>();

  @Option(
      names = "--games",
      paramLabel = "N",
      description =
          "Total matches (default: about 100; with --sprt, no limit; on cases, each once).")
  @Nullable Integer games;

  @Option(
      names = "--seed",
      paramLabel = "N",
      converter = OptionValues.SeedConverter.class,
      description = "The first seed, which decides the others (default: 1; on cases, 0).")
  @Nullable Long seed;

  @Option(
      names = "--sprt",
      paramLabel = "ELO0,ELO1",
      description =
          "Stops once a sequential test shows the first bot's Elo lead nearer to ELO0 or to ELO1.")
  @Nullable String sprt;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description =
          "Appends each match to FILE, and resumes from it."
              + " On resuming, bots may be added or reordered but not dropped, and cases may be "
              + "added after the last.")
  @Writes(FileKind.RESULTS)
  @Nullable Path out;

  @Option(names = "--gauntlet", description = "Plays only the first bot's pairings.")
  boolean gauntlet;

  @Option(
      names = "--html",
      paramLabel = "FILE",
      description = "Writes a page with the ratings and the matrix of pairings.")
  @Writes(FileKind.LADDER_PAGE)
  @Nullable Path html;

  @Option(
      names = "--group-by",
      split = ",",
      paramLabel = "N",
      description = "Groups the cases by the Nth number of their first line, counted from 1.")
  List<Integer> groupBy = new ArrayList<>();

  @Option(names = "--json", description = "Prints the report as one line of JSON.")
  boolean json;

  @Override
  public Integer call() {
    List<BotSpec> named = bots.stream().map(BotSpec::parse).toList();
    Match asked = game.match(yomi.catalog(), seed, 1, named);
    Arena arena = arena(asked);
    var formatter =
        RunFormatter.of(yomi.catalog(), asked, groupBy, new PlayLine(yomi.classpath)::of);
    ArenaReport report;
    try (Progress progress = new Progress(yomi.err)) {
      report =
          arena.run(
              yomi.runner(run.threads),
              now -> progress.progress(now.games(), expectedGames(now), Reports.status(now)));
    }
    yomi.out.println(json ? formatter.json(report) : formatter.text(report));
    if (html != null) {
      Reports.writePage(report.ladder(), html);
    }
    if (!report.wasInterrupted()) {
      return 0;
    }
    // A run also stops early if the files of one of its programs change.
    return Thread.currentThread().isInterrupted() ? Yomi.INTERRUPTED : Yomi.BAD_USAGE;
  }

  private Arena arena(Match setting) {
    Arena.Builder builder = game.arena(yomi.catalog(), setting.bots()).firstSeed(setting.seed());
    Optional.ofNullable(games).ifPresent(builder::games);
    Optional.ofNullable(out).ifPresent(builder::resultFile);
    if (gauntlet) {
      builder.gauntlet();
    }
    if (sprt != null) {
      String number = "\\s*([-+]?\\d*\\.?\\d+)\\s*";
      Matcher bounds = Pattern.compile(number + "," + number).matcher(sprt);
      if (!bounds.matches()) {
        throw new ArenaException("--sprt takes ELO0,ELO1, such as 0,10, not \"" + sprt + "\"");
      }
      builder.sprt(Double.parseDouble(bounds.group(1)), Double.parseDouble(bounds.group(2)));
    }
    return builder.build();
  }

  /** The games planned, or those after which the SPRT would end at its pace so far. */
  private static long expectedGames(ArenaReport report) {
    long planned = report.plannedGames().orElse(Integer.MAX_VALUE);
    if (report.sprt().isEmpty()) {
      return planned;
    }
    Sprt test = report.sprt().get();
    double share = Math.max(MIN_SPRT_PROGRESS, Math.min(1, Math.abs(test.llr()) / test.bound()));
    return Math.min(planned, (long) (report.games() / share) + 1);
  }
}

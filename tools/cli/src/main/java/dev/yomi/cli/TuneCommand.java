package dev.yomi.cli;

import dev.yomi.arena.BotSpec;
import dev.yomi.arena.command.FileKind;
import dev.yomi.arena.report.Reports;
import dev.yomi.arena.tuning.Objective;
import dev.yomi.arena.tuning.Tuner;
import dev.yomi.arena.tuning.TuningReport;
import dev.yomi.bot.Parameter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code yomi tune GAME BOT}: turns the options into a {@link Tuner}, and prints its report. */
@Command(name = "tune", description = "Searches a bot's parameters, and checks the gain.")
final class TuneCommand extends Subcommand {

  @Mixin GameOptions game = new GameOptions();

  @CommandLine.Parameters(
      index = "1",
      paramLabel = "BOT",
      description =
          "A built-in bot, whose named parameters are held fixed, or a program with --param.")
  String bot = "";

  @Option(
      names = "--against",
      arity = "1..*",
      paramLabel = "BOT",
      description = "Opponents or partners (default: the bot with its starting values).")
  List<String> against = new ArrayList<>();

  @Option(
      names = "--start",
      paramLabel = "VALUES",
      description = "Starting values, as name=value,... or @FILE (default: the bot's defaults).")
  String start = "";

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "NAME",
      description = "Varies only these parameters.")
  List<String> only = new ArrayList<>();

  @Option(
      names = "--param",
      paramLabel = "NAME=START:LOW:HIGH",
      converter = OptionValues.ParameterConverter.class,
      description =
          "Varies {NAME} in a program's command; an integer if START is. May be repeated."
              + " The scale is logarithmic if HIGH is 1000 times LOW or more.")
  List<Parameter<?>> parameters = new ArrayList<>();

  @Option(
      names = "--objective",
      paramLabel = "wins|score|relative",
      description =
          "What to improve (default: relative on cases, score if cooperative or for one seat, else wins).")
  @Nullable Objective objective;

  @Option(
      names = "--games",
      paramLabel = "N",
      description =
          "Total matches, a fifth of them for the final check (default: 5000)."
              + " They are played in batches, so 5000 can use at most 46 cores.")
  @Nullable Integer games;

  @Option(
      names = "--seed",
      paramLabel = "N",
      converter = OptionValues.SeedConverter.class,
      description = "The first seed (default: 1000001, apart from the arena's; on cases, 0).")
  @Nullable Long seed;

  @Option(
      names = {"-o", "--out"},
      paramLabel = "FILE",
      description = "Writes the values for BOT:@FILE, and resumes from FILE.state.")
  @Writes(FileKind.PARAMETERS)
  @Nullable Path out;

  @Option(names = "--json", description = "Prints the result as one line of JSON.")
  boolean json;

  @Mixin RunOptions run = new RunOptions();

  @Override
  public Integer call() {
    Tuner tuner = tuner();
    TuningReport report;
    try (Progress progress = new Progress(yomi.err)) {
      report =
          tuner.run(
              yomi.runner(run.threads),
              now -> progress.progress(now.games(), now.plannedGames(), Reports.status(now)));
    }
    yomi.out.println(json ? report.toJson() : Reports.text(report, PlayLine::quote));
    return report.check().isPresent() ? 0 : Yomi.INTERRUPTED; // the final check comes last
  }

  private Tuner tuner() {
    Tuner.Builder builder =
        game.tuner(yomi.catalog(), BotSpec.parse(bot))
            .against(against.stream().map(BotSpec::parse).toList())
            .parameters(parameters)
            .force(yomi.force)
            // --start has the syntax of NAME:VALUES in a bot's description, so any name will do.
            .startingFrom(BotSpec.parse("start:" + start).parameters())
            .only(only.stream().map(String::strip).toList());
    Optional.ofNullable(objective).ifPresent(builder::objective);
    Optional.ofNullable(games).ifPresent(builder::games);
    Optional.ofNullable(seed).ifPresent(builder::firstSeed);
    Optional.ofNullable(out).ifPresent(builder::outputFile);
    return builder.build();
  }
}

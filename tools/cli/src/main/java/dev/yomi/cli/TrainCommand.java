package dev.yomi.cli;

import dev.yomi.arena.BotSpec;
import dev.yomi.arena.command.FileKind;
import dev.yomi.arena.training.Trainer;
import dev.yomi.arena.training.TrainingReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "train", description = "Trains a bot's network by self-play, and checks the gain.")
final class TrainCommand extends Subcommand {

  @Parameters(index = "0", paramLabel = "GAME", description = "The game.")
  String game = "";

  @Parameters(
      index = "1",
      paramLabel = "BOT",
      description =
          "A built-in Learner. Its parameters are for the checks, at most ms=1 by default.")
  String bot = "";

  @Option(
      names = {"-o", "--out"},
      required = true,
      paramLabel = "FILE",
      description = "Writes the weights, and resumes from FILE.state.")
  @Writes(FileKind.WEIGHTS)
  Path out = Path.of("");

  @Option(
      names = "--minutes",
      paramLabel = "N",
      description = "Total training time, earlier runs included (default: 5, unless --games).")
  @Nullable Double minutes;

  @Option(names = "--games", paramLabel = "N", description = "Total games of self-play.")
  @Nullable Long games;

  @Option(
      names = "--seed",
      paramLabel = "N",
      converter = OptionValues.SeedConverter.class,
      description = "Decides the first weights and every game (default: 1).")
  Long seed = 1L;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description =
          "Default: one for each core. One learns while the others play; n-tuples use one in all.")
  int threads = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--against",
      paramLabel = "BOT",
      description = "The baseline, or a partner (default: the game's other bot of top priority).")
  @Nullable String against;

  @Option(
      names = "--check",
      paramLabel = "N",
      description = "Matches for the final check (default: 200). With 0 no match is played.")
  int checkGames = 200;

  @Option(
      names = "--samples",
      paramLabel = "FILE",
      description = "Also writes the latest positions and their values, for another trainer.")
  @Writes(FileKind.SAMPLES)
  @Nullable Path samples;

  @Option(names = "--html", paramLabel = "FILE", description = "Draws the run as a web page.")
  @Writes(FileKind.TRAINING_PAGE)
  @Nullable Path page;

  @Option(names = "--json", description = "Prints the result as one line of JSON.")
  boolean json;

  @Override
  public Integer call() throws IOException {
    Trainer trainer = Trainer.of(yomi.catalog(), game, BotSpec.parse(bot), out);
    Optional.ofNullable(minutes).ifPresent(trainer::minutes);
    Optional.ofNullable(games).ifPresent(trainer::games);
    Optional.ofNullable(against).map(BotSpec::parse).ifPresent(trainer::against);
    Optional.ofNullable(samples).ifPresent(trainer::samplesFile);
    Optional.ofNullable(page).ifPresent(trainer::pageFile);
    trainer.seed(seed).threads(threads).checkGames(checkGames);
    trainer.force(yomi.force).quoting(PlayLine::quote);
    TrainingReport report;
    try (Progress progress = new Progress(yomi.err)) {
      report = trainer.run(progress);
    }
    if (report.hasFailed()) {
      yomi.err.println("yomi: " + report.toText());
      return Yomi.CHECK_FAILED;
    }
    yomi.out.println(json ? report.toJson() : report.toText());
    return report.file().isPresent() ? 0 : Yomi.INTERRUPTED;
  }
}

package dev.yomi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.Match;
import dev.yomi.arena.Recording;
import dev.yomi.arena.command.FileKind;
import dev.yomi.arena.command.MatchSummary;
import dev.yomi.arena.command.SingleMatch;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "play", description = "Plays one match and prints what happened.")
final class PlayCommand extends Subcommand {

  @Mixin GameOptions game = new GameOptions();

  @CommandLine.Parameters(
      index = "1..*",
      paramLabel = "BOT",
      description =
          "One for each seat, one for all seats, or none for the default bots. The bot human is you.")
  List<String> bots = new ArrayList<>();

  @Option(
      names = "--seed",
      paramLabel = "N",
      converter = OptionValues.SeedConverter.class,
      description = "The seed, also as seed=N (default: a random one; on cases, 0).")
  @Nullable Long seed;

  @Option(names = "--record", paramLabel = "FILE", description = "Writes the recording.")
  @Writes(FileKind.RECORDING)
  @Nullable Path recordFile;

  @Option(names = "--html", paramLabel = "FILE", description = "Writes the replay page.")
  @Writes(FileKind.REPLAY_PAGE)
  @Nullable Path htmlFile;

  @Option(names = "--json", description = "Prints the result as one line of JSON.")
  boolean json;

  @Override
  public Integer call() throws InterruptedException {
    Catalog catalog = yomi.catalog();
    List<BotSpec> named = bots.stream().map(BotSpec::parse).toList();
    OptionalInt seats = game.seats == null ? OptionalInt.empty() : OptionalInt.of(game.seats);
    List<BotSpec> table = SingleMatch.fillSeats(catalog, game.spec(), named, seats);
    Match match = game.match(catalog, seed, OptionValues.seedOrRandom(null), table);
    var typed = new InputStreamReader(yomi.in, UTF_8);
    SingleMatch single = SingleMatch.of(catalog, match, typed, json ? yomi.err : yomi.out);
    if (recordFile != null || htmlFile != null) {
      single.onRecording(this::save);
    }
    if (json) {
      // A result does not say that the lowest score wins, and "yomi report" needs to know.
      String end =
          match.spec().minimize() || game.judging.minimize ? ",\"lowerIsBetter\":true}" : "}";
      yomi.out.println(single.play(event -> {}).toJson().replaceFirst("}$", end));
    } else {
      MatchSummary summary = MatchSummary.start(catalog, single.match(), yomi.out);
      summary.printResult(single.play(summary::printEvent));
    }
    return 0;
  }

  private void save(Recording recording) {
    if (recordFile != null) {
      recording.write(recordFile);
    }
    if (htmlFile != null) {
      ViewCommand.write(ViewCommand.pageOf(recording, yomi.catalog()), htmlFile, yomi);
    }
  }
}

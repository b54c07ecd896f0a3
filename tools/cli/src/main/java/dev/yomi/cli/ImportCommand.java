package dev.yomi.cli;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.GameSpec;
import dev.yomi.arena.command.FileKind;
import dev.yomi.arena.command.ReplayImport;
import dev.yomi.game.Game;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "import",
    description = "Turns a replay saved from CodinGame's site into a recording, inputs included.")
final class ImportCommand extends Subcommand {

  @Parameters(index = "0", paramLabel = "GAME", description = "The game.")
  String name = "";

  @Parameters(index = "1", paramLabel = "FILE", description = "The replay, as JSON.")
  Path file = Path.of("");

  @Option(
      names = {"-o", "--out"},
      required = true,
      paramLabel = "OUT.jsonl",
      description = "The recording to write.")
  @Writes(FileKind.RECORDING)
  Path out = Path.of("");

  @Option(
      names = "--league",
      paramLabel = "N",
      description =
          "The league that it was played in, which the replay does not say (default: the highest).")
  @Nullable Integer givenLeague;

  @Override
  public Integer call() {
    if (!GameSpec.parse(name).isBuiltIn()) {
      throw new ArenaException("import needs a game that yomi list shows, not " + name);
    }
    Game game = yomi.catalog().game(name);
    int league = givenLeague != null ? givenLeague : game.leagues();
    return ReplayImport.run(game, league, file, out, yomi.out::println) ? 0 : Yomi.CHECK_FAILED;
  }
}

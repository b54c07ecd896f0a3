package dev.yomi.cli;

import dev.yomi.arena.BotSpec;
import dev.yomi.arena.command.Bots;
import dev.yomi.arena.command.FileKind;
import dev.yomi.arena.command.Terminal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "freeze",
    description = "Saves a copy of a bot, which plays as frozen:NAME whatever changes later.",
    footer =
        "%nA frozen bot cannot be tuned or bundled. A program's interpreter and its "
            + "installed packages are not copied.")
final class FreezeCommand extends Subcommand {

  @CommandLine.Parameters(index = "0", paramLabel = "GAME", description = "The game.")
  String game = "";

  @CommandLine.Parameters(
      index = "1",
      paramLabel = "BOT",
      description = "A built-in bot with its parameters, or a program.")
  String bot = "";

  @Option(names = "--as", paramLabel = "NAME", required = true, description = "A new name for it.")
  String name = "";

  @Option(
      names = "--with",
      paramLabel = "PATH",
      description = "One more file or folder that a program needs.")
  List<Path> extras = new ArrayList<>();

  @Option(
      names = "--into",
      paramLabel = "DIR",
      description = "Saves it here instead of in ./frozen-bots; the bot is then frozen:DIR/NAME.")
  @Writes(FileKind.FOLDER)
  Path store = Bots.DEFAULT_STORE;

  @Override
  public Integer call() throws InterruptedException {
    List<String> kept = Bots.freeze(yomi.catalog(), game, BotSpec.parse(bot), store, name, extras);
    Path folder = store.resolve(name);
    String frozen = "frozen:" + (store.equals(Bots.DEFAULT_STORE) ? name : folder);
    yomi.out.println(Terminal.oneLine("Kept in " + folder + ": " + String.join(", ", kept)));
    yomi.out.println(Terminal.oneLine("Play it as " + PlayLine.quote(frozen)));
    return 0;
  }
}

package dev.yomi.cli;

import static java.util.Objects.requireNonNull;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.command.Bots;
import dev.yomi.arena.command.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "bot",
    description = "Runs a bot on stdin and stdout, as a judge would. Its log goes to stderr.",
    footer =
        "%nInput that holds yomi-echo lines plays those turns again, and the rest of it "
            + "is skipped.")
final class BotCommand extends Subcommand {

  @CommandLine.Parameters(index = "0", paramLabel = "GAME", description = "The game.")
  String game = "";

  @CommandLine.Parameters(index = "1", paramLabel = "BOT", description = "A built-in bot.")
  String bot = "";

  @Option(
      names = "--input",
      paramLabel = "FILE",
      description = "Reads the turns from FILE. The first turn then thinks in place of warming up.")
  @Nullable Path input;

  @Override
  public Integer call() {
    Path file = input;
    try (InputStream turns = file == null ? null : Files.newInputStream(file)) {
      if (file != null && Files.isRegularFile(file) && Files.size(file) == 0) {
        throw new ArenaException(file + " is empty, so there is no turn to play");
      }
      Bots.run(
          yomi.catalog(),
          game,
          BotSpec.parse(bot),
          turns == null ? yomi.in : turns,
          yomi.out,
          yomi.err);
    } catch (IOException e) {
      throw Terminal.cannot("read", requireNonNull(file), e);
    }
    return 0;
  }
}

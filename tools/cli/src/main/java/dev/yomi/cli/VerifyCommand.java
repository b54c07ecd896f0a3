package dev.yomi.cli;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.GameSpec;
import dev.yomi.arena.Recording;
import dev.yomi.arena.RecordingReader;
import dev.yomi.game.Game;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "verify",
    description = "Feeds recorded answers to the referee and compares every input line and score.")
final class VerifyCommand extends Subcommand {
  @CommandLine.Parameters(arity = "1..*", paramLabel = "FILE", description = ".jsonl or .jsonl.gz")
  List<Path> files = new ArrayList<>();

  private int games;
  private int differing;

  @Option(
      names = "--as",
      paramLabel = "GAME",
      description = "Takes a recording of any referee as one of this game.")
  @Nullable String game;

  @Override
  public Integer call() {
    files.forEach(this::verify);
    yomi.out.println(games + " games, " + differing + " differ");
    return differing == 0 ? 0 : Yomi.CHECK_FAILED;
  }

  private void verify(Path file) {
    int before = games;
    try (RecordingReader reader = RecordingReader.open(file)) {
      for (var next = reader.next(); next.isPresent(); next = reader.next()) {
        Recording recording = next.get();
        games++;
        Optional<String> difference = recording.firstDifference(gameOf(recording, reader));
        if (difference.isPresent() || recording.isCutShort()) {
          differing += difference.isPresent() ? 1 : 0;
          String which = " (game " + (games - before) + ", seed " + recording.seed() + "): ";
          String finding = difference.orElse("cut short, so its scores are not checked");
          yomi.out.println(reader.place() + which + finding);
        }
      }
    }
    if (games == before) {
      throw new ArenaException(file + " holds no recording");
    }
  }

  private Game gameOf(Recording recording, RecordingReader reader) {
    Catalog catalog = yomi.catalog();
    if (game != null) {
      return catalog.game(game);
    } else if (!GameSpec.parse(recording.game()).isBuiltIn()) {
      throw new ArenaException(
          reader.place()
              + ": an outside referee made this recording; name the game to hold to it with --as GAME");
    }
    try {
      return catalog.game(recording.game());
    } catch (ArenaException e) {
      throw new ArenaException(reader.place() + ": " + e.getMessage(), e);
    }
  }
}

package dev.yomi.cli;

import com.google.common.base.Ascii;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.GameSpec;
import dev.yomi.arena.Recording;
import dev.yomi.arena.RecordingReader;
import dev.yomi.arena.command.FileKind;
import dev.yomi.arena.command.Terminal;
import dev.yomi.arena.replay.ReplayPage;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "view", description = "Writes the replay page of a recording.")
final class ViewCommand extends Subcommand {

  @CommandLine.Parameters(paramLabel = "FILE", description = ".jsonl or .jsonl.gz")
  Path file = Path.of("");

  @Option(
      names = "--game",
      paramLabel = "K",
      description = "Which of the file's games, counted from 1 (default: 1).")
  int number = 1;

  @Option(
      names = {"-o", "--out"},
      required = true,
      paramLabel = "FILE.html",
      description = "The page to write.")
  @Writes(FileKind.REPLAY_PAGE)
  Path out = Path.of("");

  @Option(
      names = "--as",
      paramLabel = "GAME",
      description = "Takes a recording of any referee as one of this game.")
  @Nullable String game;

  @Override
  public Integer call() {
    if (number < 1) {
      throw new ArenaException("--game counts from 1, so it cannot be " + number);
    }
    ReplayPage page;
    try (RecordingReader reader = RecordingReader.open(file)) {
      Recording recording = find(reader);
      try {
        page = pageOf(recording);
      } catch (ArenaException e) {
        throw new ArenaException(reader.place() + ": " + e.getMessage(), e);
      }
    }
    write(page, out, yomi);
    return 0;
  }

  /** Writes a page, and repeats its warning on stderr. */
  static void write(ReplayPage page, Path file, RootCommand yomi) {
    page.write(file);
    page.notice().ifPresent(notice -> yomi.err.println("yomi: " + Terminal.oneLine(notice)));
  }

  private ReplayPage pageOf(Recording recording) {
    if (game != null) {
      return ReplayPage.of(recording, yomi.catalog().game(game));
    }
    // An outside referee, such as exec:COMMAND, is never on the class path.
    GameSpec named = GameSpec.parse(recording.game());
    if (named.isBuiltIn() && yomi.catalog().findGame(named.name()).isEmpty()) {
      String notice = "yomi: no referee of %s is on the class path, so the page shows text alone";
      yomi.err.println(
          Terminal.oneLine(notice.formatted(Ascii.truncate(named.name(), 200, "..."))));
    }
    return pageOf(recording, yomi.catalog());
  }

  /** The game's own page, or the text view if the catalog lacks the game. */
  static ReplayPage pageOf(Recording recording, Catalog catalog) {
    return catalog
        .findGame(recording.game())
        .map(known -> ReplayPage.of(recording, known))
        .orElseGet(() -> ReplayPage.of(recording));
  }

  private Recording find(RecordingReader reader) {
    int games = 0;
    for (Optional<Recording> next = reader.next(); next.isPresent(); next = reader.next()) {
      if (++games == number) {
        return next.get();
      }
    }
    throw new ArenaException(
        games == 0
            ? file + " holds no recording"
            : file + " has no game " + number + ": its last is game " + games);
  }
}

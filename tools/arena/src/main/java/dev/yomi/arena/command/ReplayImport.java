package dev.yomi.arena.command;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Streams;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.Exchange;
import dev.yomi.arena.Recording;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.game.Event;
import dev.yomi.game.Game;
import dev.yomi.game.Referee;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Converts a replay from CodinGame's site to a recording, and checks the referee against it. */
public final class ReplayImport {
  /** A contest has up to seven leagues, from Wood 3 to Legend. */
  private static final int MAX_LEAGUES = 7;

  private final Game game;
  private final Path file;
  private final Consumer<String> output;

  private ReplayImport(Game game, Path file, Consumer<String> output) {
    this.game = requireNonNull(game, "game");
    this.file = requireNonNull(file, "file");
    this.output = requireNonNull(output, "output");
  }

  /**
   * Writes the recording, and returns false if the site and the referee disagree about the match.
   *
   * @param league the one that it was played in, which a replay does not say
   * @param output takes the lines that say what was found
   */
  public static boolean run(Game game, int league, Path replay, Path out, Consumer<String> output) {
    return new ReplayImport(game, replay, output).convert(league, requireNonNull(out, "out"));
  }

  private boolean convert(int league, Path out) {
    Recording recording = Recording.fromSite(file, game, league);
    recording.write(out);
    String answers = Text.count(recording.exchanges().size(), "answer");
    print(
        "%s: %s, league %s, seed %s, %s"
            .formatted(out, game.name(), league, recording.seed(), answers));
    Optional<String> difference = recording.firstDifference(game);
    if (difference.isEmpty() && !recording.isCutShort()) {
      print("The scores agree: " + scores(recording) + ".");
      return true;
    }
    // A whole match of a low league looks cut short in a higher one, where matches last longer.
    OptionalInt better =
        IntStream.rangeClosed(1, Math.max(MAX_LEAGUES, game.leagues()))
            .filter(other -> other != league && agreesIn(other))
            .findFirst();
    boolean disagree = difference.isPresent() || better.isPresent();
    print(
        disagree
            ? "The site and the referee disagree: "
                + difference.orElse("the match is not over here")
            : "The replay is cut short: the match goes on after it, so the scores are not checked.");
    explain(recording, disagree);
    better.ifPresent(other -> print("They agree with --league " + other + "."));
    return !disagree;
  }

  private static String scores(Recording recording) {
    return Streams.zip(
            recording.bots().stream(),
            recording.scores().stream(),
            (bot, score) -> bot + " " + score)
        .collect(joining(", "));
  }

  /** Prints the scores that differ, and the first illegal move: often a sign of a wrong league. */
  private void explain(Recording recording, boolean withScores) {
    int seats = recording.bots().size();
    Referee referee = game.newReferee(recording.seed(), recording.league(), seats);
    List<Event> refused = new ArrayList<>();
    for (Exchange exchange : recording.exchanges()) {
      if (referee.isOver() || referee.player() != exchange.player()) {
        break;
      }
      recording.replay(exchange, referee);
      referee.events().stream().filter(Event::isWarning).forEach(refused::add);
    }
    for (int seat = 0; seat < seats; seat++) {
      long here = referee.failure(seat).isPresent() ? -1 : referee.score(seat);
      if (withScores && here != recording.scores().get(seat)) {
        String why =
            referee.failure(seat).map(text -> " (" + Text.shorten(text, 200) + ")").orElse("");
        String both = recording.scores().get(seat) + " on the site, " + here + " here";
        print("  seat " + seat + ", " + recording.bots().get(seat) + ": " + both + why);
      }
    }
    if (!refused.isEmpty()) {
      Event first = refused.get(0);
      String where = "turn " + first.turn() + ", seat " + first.seat();
      print("  the first impossible move is on " + where + ": " + Text.shorten(first.text(), 200));
    }
  }

  private boolean agreesIn(int otherLeague) {
    try {
      Recording other = Recording.fromSite(file, game, otherLeague);
      return !other.isCutShort() && other.firstDifference(game).isEmpty();
    } catch (ArenaException | IllegalArgumentException e) {
      // The file was a pipe and cannot be read again, or the game has no such league.
      return false;
    }
  }

  private void print(String line) {
    output.accept(Text.oneLine(line));
  }
}

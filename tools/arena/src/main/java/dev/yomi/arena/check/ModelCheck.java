package dev.yomi.arena.check;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.Recording;
import dev.yomi.arena.RecordingReader;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.arena.internal.io.UserFiles;
import dev.yomi.bot.Input;
import dev.yomi.game.Referee;
import dev.yomi.search.Action;
import dev.yomi.search.Joint;
import dev.yomi.search.Payoff;
import dev.yomi.search.State;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Replays a referee's recordings through a bot's own model of the game, and names the first turn
 * and field in which the two differ. It needs the bot's parser, and no {@link Referee}. Immutable.
 *
 * <pre>{@code
 * Coverage covered = ModelCheck.of(opening -> Protocol::read, Position::score).verify(Path.of("logs"));
 * }</pre>
 *
 * <p>Each seat is followed apart. From a position that it read, the recorded answers are applied up
 * to its next input, and the result is compared field by field with what it read then. So a model
 * may hold only what its seat can see, and may count the players from seat 0 or from its own. Where
 * it draws random numbers or has turns of chance, any outcome that it can give is accepted. A game
 * is checked as far as its first disqualification.
 *
 * @param <S> the positions: a {@link Joint} with a player for each seat, or a {@link State}
 */
public final class ModelCheck<S> {
  private final Model<S> model;

  /** Turns a recorded answer into one of the model's actions. */
  @FunctionalInterface
  public interface AnswerParser<S> {
    /** The action as the referee carries it out, or null if the answer is not legal. */
    @Nullable Action parse(S position, int player, String answer);
  }

  private ModelCheck(Model<S> model) {
    this.model = model;
  }

  /**
   * A check in which an answer is the offered action with whose {@code toString} it starts.
   *
   * @param parser is called for each seat of each game. It reads any lines that are sent only once,
   *     and gives the function that reads a turn
   * @param score a player's final score, as the referee counts it
   */
  public static <S> ModelCheck<S> of(Function<Input, Function<Input, S>> parser, Payoff<S> score) {
    return of(parser, Model::offeredAction, score);
  }

  /**
   * The same, with a parser of answers. Its actions need not be among those that the model lists.
   */
  public static <S> ModelCheck<S> of(
      Function<Input, Function<Input, S>> parser, AnswerParser<S> answers, Payoff<S> score) {
    requireNonNull(parser, "parser");
    Function<Input, BiFunction<@Nullable S, Input, S>> reader =
        opening -> {
          Function<Input, S> turns = parser.apply(opening);
          return (predicted, input) -> turns.apply(input);
        };
    return new ModelCheck<>(
        new Model<>(
            reader,
            false,
            requireNonNull(answers, "answers"),
            requireNonNull(score, "score"),
            null,
            position -> position,
            List.of()));
  }

  /**
   * A check for a game of one seat whose input tells only what is new, so that the bot keeps the
   * position itself. Its answers must be legal in the model, which must end with the same score.
   *
   * @param start reads the lines that are sent only once
   * @param update reads a turn's news into the position
   */
  public static <S> ModelCheck<S> tracking(
      Function<Input, S> start, BiFunction<S, Input, S> update, Payoff<S> score) {
    requireNonNull(start, "start");
    requireNonNull(update, "update");
    Function<Input, BiFunction<@Nullable S, Input, S>> reader =
        opening -> {
          S first = start.apply(opening);
          return (predicted, input) -> update.apply(predicted == null ? first : predicted, input);
        };
    return new ModelCheck<>(
        new Model<>(
            reader,
            true,
            Model::offeredAction,
            requireNonNull(score, "score"),
            null,
            position -> position,
            List.of()));
  }

  /** For a referee that plays this action, such as a wait, in place of an illegal one. */
  public ModelCheck<S> illegalAs(Action action) {
    return with(model.score(), requireNonNull(action, "action"), model.view(), model.ignored());
  }

  /**
   * Leaves out what a seat cannot foresee, by paths such as {@code opponent.hand} or {@code
   * orders[*].id}.
   */
  public ModelCheck<S> ignoring(String... paths) {
    return with(
        model.score(),
        model.illegal(),
        model.view(),
        Stream.concat(model.ignored().stream(), Stream.of(paths)).toList());
  }

  /** Leaves out the final scores, where they depend on what a seat cannot see. */
  public ModelCheck<S> ignoringScores() {
    return with(null, model.illegal(), model.view(), model.ignored());
  }

  /**
   * Compares what this gives for each position, where the position itself holds a search's own
   * data.
   */
  public ModelCheck<S> comparing(Function<S, Object> view) {
    return with(model.score(), model.illegal(), requireNonNull(view, "view"), model.ignored());
  }

  private ModelCheck<S> with(
      @Nullable Payoff<S> score,
      @Nullable Action illegal,
      Function<S, Object> view,
      List<String> ignored) {
    return new ModelCheck<>(
        new Model<>(
            model.reader(), model.isTracking(), model.answers(), score, illegal, view, ignored));
  }

  /**
   * Checks a file of recordings, or each in a folder such as {@code --keep} fills.
   *
   * @throws ArenaException if one cannot be read
   * @see #verify(List)
   */
  public Coverage verify(Path recordings) {
    List<NamedGame> games = new ArrayList<>();
    for (Path file : Files.isDirectory(recordings) ? filesIn(recordings) : List.of(recordings)) {
      try (RecordingReader reader = RecordingReader.open(file)) {
        int number = 0;
        for (var game = reader.next(); game.isPresent(); game = reader.next()) {
          games.add(new NamedGame(file.getFileName() + ", game " + ++number, game.get()));
        }
      }
    }
    return verifyAll(games);
  }

  private static List<Path> filesIn(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> String.valueOf(file.getFileName()).matches("[^.].*\\.jsonl(\\.gz)?"))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw UserFiles.cannot("read", folder, e);
    }
  }

  /**
   * Checks games, and says what they covered. A rule that no game used has not been checked.
   *
   * @throws AssertionError with the first difference in each of the first few games that have one,
   *     or if the games have no turn to compare
   */
  public Coverage verify(List<Recording> games) {
    return verifyAll(
        IntStream.range(0, games.size())
            .mapToObj(index -> new NamedGame("game " + (index + 1), games.get(index)))
            .toList());
  }

  private record NamedGame(String name, Recording recording) {}

  private Coverage verifyAll(List<NamedGame> games) {
    Coverage coverage = new Coverage();
    List<String> differences = new ArrayList<>();
    for (NamedGame named : games) {
      Recording game = named.recording();
      coverage.addGame();
      IntStream.range(0, game.players().size())
          .mapToObj(seat -> SeatReplay.firstDifference(model, game, seat, coverage))
          .flatMap(Optional::stream)
          .min(SeatReplay.Difference.EARLIEST)
          .ifPresent(
              first ->
                  differences.add(
                      "%s (seed %d), %s".formatted(named.name(), game.seed(), first.text())));
    }
    if (!differences.isEmpty()) {
      throw new AssertionError(
          "the model differs from the referee in %d of %s:\n  %s"
              .formatted(
                  differences.size(),
                  Text.count(games.size(), "game"),
                  String.join("\n  ", Iterables.limit(differences, 3))));
    } else if (coverage.positions() == 0) {
      throw new AssertionError("there is no turn to check in " + Text.count(games.size(), "game"));
    }
    return coverage;
  }
}

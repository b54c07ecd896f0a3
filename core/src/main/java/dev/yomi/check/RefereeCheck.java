package dev.yomi.check;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.BotRunner;
import dev.yomi.bot.Input;
import dev.yomi.bot.Parameters;
import dev.yomi.check.internal.referee.MatchCheck;
import dev.yomi.game.Game;
import dev.yomi.game.Rules;
import dev.yomi.game.internal.StandardBots;
import dev.yomi.game.internal.Survey;
import dev.yomi.search.Action;
import dev.yomi.search.Joint;
import dev.yomi.search.State;
import dev.yomi.search.TurnBased;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.LongFunction;
import java.util.stream.IntStream;

/**
 * Plays matches to check that a referee behaves as the arena requires. Immutable.
 *
 * <pre>{@code
 * RefereeCheck.standard().verify(new ConnectFour(), new RandomBot());
 * }</pre>
 *
 * <p>It checks that the same seed and answers give the same match, that matches end, that {@code
 * input()} changes nothing, that a forfeit is marked as a failure, and that garbage answers never
 * throw. A failure is an {@link AssertionError} with the seed and the answers that reproduce it. A
 * game that allows several table sizes plays each seed at every size. A call that never returns is
 * not caught: use your test framework's timeout.
 */
@CheckReturnValue
@SuppressWarnings("exports") // callers need not read the annotation's module
public final class RefereeCheck {
  // Enough for a searching bot to play sensibly, and few enough to keep the check quick.
  private static final String CHILDREN_A_TURN = "200";

  private final long seed;
  private final int matches;
  private final OptionalInt league;
  private final int maxAnswers;

  private RefereeCheck(long seed, int matches, OptionalInt league, int maxAnswers) {
    checkArgument(matches >= 1, "matches must be at least 1, but is %s", matches);
    checkArgument(maxAnswers >= 1, "maxAnswers must be at least 1, but is %s", maxAnswers);
    this.seed = seed;
    this.matches = matches;
    this.league = league;
    this.maxAnswers = maxAnswers;
  }

  /**
   * 20 matches in the highest league, from seed 1, each of which must end within 10,000 answers.
   */
  public static RefereeCheck standard() {
    return new RefereeCheck(1, 20, OptionalInt.empty(), 10_000);
  }

  /** The same check with this seed for its first match. The rest count up. */
  public RefereeCheck seed(long seed) {
    return new RefereeCheck(seed, matches, league, maxAnswers);
  }

  public RefereeCheck matches(int matches) {
    return new RefereeCheck(seed, matches, league, maxAnswers);
  }

  public RefereeCheck league(int league) {
    checkArgument(league >= 1, "league must be at least 1, but is %s", league);
    return new RefereeCheck(seed, matches, OptionalInt.of(league), maxAnswers);
  }

  /** The same check, calling a match endless after this many answers from all seats together. */
  public RefereeCheck maxAnswers(int maxAnswers) {
    return new RefereeCheck(seed, matches, league, maxAnswers);
  }

  /**
   * Checks a game's positions as {@link StateCheck} does, its other functions, and matches of its
   * random bot.
   */
  @SuppressWarnings("unchecked") // T and J are S, with the bounds that Rules cannot state
  public <S, A extends Action, T extends TurnBased<T, A>, J extends Joint<J, A>> void verify(
      Rules<S, A> rules) {
    S start = requireNonNull(rules, "rules").start(new SplittableRandom(seed));
    if (start instanceof Joint) {
      StateCheck.standard().seed(seed).verify((Joint<J, A>) start);
    } else if (start instanceof TurnBased) {
      StateCheck.standard().seed(seed).verify((State<T, A>) start);
    }
    try {
      Survey.thorough(rules);
    } catch (IllegalArgumentException e) {
      throw new AssertionError(e.getMessage(), e);
    }
    verify(rules, StandardBots.of(rules).get(0));
  }

  /** Checks matches with this bot in every seat, on 200 children a turn. A random bot suits. */
  public void verify(Game game, BotFactory bot) {
    requireNonNull(game, "game");
    requireNonNull(bot, "bot");
    Parameters quick = Parameters.of(bot).with(Parameters.NODES.name(), CHILDREN_A_TURN);
    verifyMatches(
        game,
        matchSeed -> {
          List<BotRunner> seats =
              IntStream.generate(new SplittableRandom(matchSeed)::nextInt)
                  .limit(game.maxSeats())
                  .mapToObj(botSeed -> quick.with(Parameters.SEED.name(), "" + botSeed))
                  .map(parameters -> BotRunner.of(bot, parameters))
                  .toList();
          return (seat, input) -> seats.get(seat).answer(Input.of(input), line -> {});
        });
  }

  /** Checks matches before there is a bot: the function answers any seat's lines of input. */
  public void verify(Game game, BiFunction<List<String>, SplittableRandom, String> player) {
    requireNonNull(game, "game");
    requireNonNull(player, "player");
    verifyMatches(
        game,
        matchSeed -> {
          var random = new SplittableRandom(matchSeed);
          return (seat, input) -> player.apply(input, random);
        });
  }

  private void verifyMatches(
      Game game, LongFunction<BiFunction<Integer, List<String>, String>> players) {
    if (game.minSeats() < 1 || game.minSeats() > game.seats() || game.seats() > game.maxSeats()) {
      throw new AssertionError(
          "%s must have 1 <= minSeats() <= seats() <= maxSeats(), but they are %s, %s and %s"
              .formatted(game.name(), game.minSeats(), game.seats(), game.maxSeats()));
    }
    for (int match = 0; match < matches; match++) {
      for (int seats = game.minSeats(); seats <= game.maxSeats(); seats++) {
        new MatchCheck(game, seed + match, league.orElse(game.leagues()), seats, maxAnswers)
            .verify(players.apply(seed + match));
      }
    }
  }
}

package dev.yomi.game;

import dev.yomi.bot.TimeLimits;
import dev.yomi.game.internal.RulesReferee;
import dev.yomi.game.internal.StandardBots;
import dev.yomi.learn.Features;
import dev.yomi.search.Action;
import dev.yomi.search.Joint;
import dev.yomi.search.Payoff;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * A whole game from its rules alone. Yomi supplies the referee, a protocol, replays and {@linkplain
 * #bots bots}. List the class as any other {@link Game}; a project's {@code yomi} finds it by
 * itself.
 *
 * <pre>{@code
 * public final class Nim implements Rules<Heaps, Take> {
 *   public Heaps start(RandomGenerator random) { return new Heaps(List.of(3, 4, 5), 0); }
 *   public double result(Heaps end, int player) { return end.player() == player ? -1 : 1; }
 * }
 * }</pre>
 *
 * <p>People and programs are shown a position's {@code toString}, and name a move by its {@code
 * toString}. A record that has none of its own is named by its components, as in {@code 2 3}.
 *
 * @param <S> the positions, which are {@link dev.yomi.search.TurnBased} or {@link Joint}
 */
public interface Rules<S, A extends Action> extends Game {
  /** The first position. It draws from the generator alone, if at all. */
  S start(RandomGenerator random);

  /**
   * What a finished game pays a player, such as 1, 0 or -1, or a score. Higher is better. Before
   * the end it is the score so far, or that of a draw. Results that lie from 0 to 1 or have
   * fractions are shown in hundredths or millionths, since scores are whole numbers.
   */
  double result(S end, int player);

  /**
   * How good an unfinished position is for a player, which gives the bot {@code alphabeta}. Any
   * scale will do against opponents, since a win is put above it. With one seat or one team it
   * estimates the result.
   */
  default Optional<Payoff<S>> evaluation() {
    return Optional.empty();
  }

  /**
   * What a network sees, which gives the bot {@code learned} to one player, one team or two
   * opponents. Describe a {@link Joint} position as player 0 sees it. Over 65,536 features are
   * learned as a table.
   */
  default Optional<Features<S>> features() {
    return Optional.empty();
  }

  /** A picture for the replay page, which otherwise shows the position's text. */
  default Optional<Drawing> drawing(S position) {
    return Optional.empty();
  }

  /**
   * In a game that hides something, all that a player has seen and done. Bots and people are then
   * shown this and their legal moves, and nothing else. It is asked on that player's turns, and at
   * the end.
   */
  default Optional<String> known(S position, int player) {
    return Optional.empty();
  }

  /**
   * A random position in which the player is to move and {@linkplain #known knows} this. Without
   * it, bots play random games until some fit, which only works where there are few ways to deal.
   */
  default Optional<S> guess(String known, int player, RandomGenerator random) {
    return Optional.empty();
  }

  /** How many games make a match, whose results add up. A game of much luck needs many. */
  default int gamesPerMatch() {
    return 1;
  }

  /**
   * The bots {@code random} and {@code uct}; {@code alphabeta} and {@code learned} as above; and
   * {@code cfr} for two players who take turns, if something is hidden and chance's turns deal it.
   */
  default List<RulesBot<S, A>> bots() {
    return StandardBots.of(this);
  }

  /** The class's name in lower case. */
  @Override
  default String name() {
    return getClass().getSimpleName().toLowerCase(Locale.ROOT);
  }

  /** Two, or the players of a {@link Joint}. */
  @Override
  default int seats() {
    return start(new SplittableRandom(0)) instanceof Joint<?, ?> joint ? joint.players() : 2;
  }

  /**
   * League 1 plays from the start. In league 2, which the arena plays, a game with no chance and
   * nothing hidden opens with a few random moves, so that its matches differ.
   */
  @Override
  default int leagues() {
    return 2;
  }

  /**
   * Ten seconds a move, of which built-in bots use 40 ms unless they are given {@code ms}. If this
   * is overridden, they use most of what it allows.
   */
  @Override
  default TimeLimits timeLimits() {
    return StandardBots.NO_JUDGE;
  }

  /**
   * {@inheritDoc} A game is drawn when a position comes for the tenth time with no chance between.
   *
   * @throws IllegalArgumentException if a few random games show that the rules cannot be played
   */
  @Override
  default Referee newReferee(long seed, int league) {
    return new RulesReferee<>(this, seed, league > 1);
  }
}

package dev.yomi.game;

import static java.util.Objects.requireNonNull;

import dev.yomi.bot.Bot;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameters;
import dev.yomi.bot.TimeLimits;
import dev.yomi.bot.Turn;
import dev.yomi.game.internal.Follower;
import dev.yomi.game.internal.MoveNames;
import dev.yomi.game.internal.StandardBots;
import dev.yomi.search.Action;

/**
 * A bot for a game of {@link Rules}, which is given positions in place of text. List a subclass as
 * any other {@link BotFactory}; a project's {@code yomi} finds it by itself. It replaces the game's
 * bot of the same name.
 */
public abstract class RulesBot<S, A extends Action> implements BotFactory {
  private final Rules<S, A> rules;
  private final String name;

  /** Chooses the moves of one match. */
  @FunctionalInterface
  public interface Strategy<S, A> {
    /**
     * A legal move.
     *
     * @param position in a game that hides something, a random one of those that fit what the
     *     player knows
     */
    A choose(S position, int player, Turn turn);
  }

  protected RulesBot(Rules<S, A> rules, String name) {
    this.rules = requireNonNull(rules, "rules");
    this.name = requireNonNull(name, "name");
  }

  /** Makes the strategy for one match. It may keep a search of its own. */
  protected abstract Strategy<S, A> strategy(Parameters parameters);

  public final Rules<S, A> rules() {
    return rules;
  }

  @Override
  public final String game() {
    return rules.name();
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // equal limits that the game chose itself do apply
  public TimeLimits timeLimits() {
    TimeLimits limits = rules.timeLimits();
    return limits == StandardBots.NO_JUDGE ? TimeLimits.CODINGAME : limits;
  }

  @Override
  public Bot create(Parameters parameters) {
    Strategy<S, A> strategy = strategy(parameters);
    return new Follower<>(
        rules,
        (seen, turn) -> {
          S position = seen.worlds(turn.random()).apply(turn.random());
          return MoveNames.of(strategy.choose(position, seen.player(), turn));
        });
  }
}

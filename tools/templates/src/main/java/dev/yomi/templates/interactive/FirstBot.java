package dev.yomi.templates.interactive;

import dev.yomi.bot.Bot;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Input;
import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.bot.TimeLimits;
import dev.yomi.bot.Turn;
import dev.yomi.search.Budget;
import dev.yomi.search.MonteCarloTreeSearch;
import java.util.List;

/** Looks a few turns ahead by Monte Carlo tree search, with an even share of the time a turn. */
public final class FirstBot implements BotFactory {
  private static final Parameter<Integer> DEPTH =
      Parameter.integer("depth", 5, 1, 100, "the moves to look ahead, chance's included");

  @Override
  public String game() {
    return "mygame";
  }

  @Override
  public String name() {
    return "first";
  }

  @Override
  public TimeLimits timeLimits() {
    return Protocol.LIMITS;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(DEPTH);
  }

  @Override
  public Bot create(Parameters parameters) {
    return new Solver(MonteCarloTreeSearch.builder().depth(parameters.get(DEPTH)).build());
  }

  /** The bot of one run. The judge tells it only what is new, so it keeps the position. */
  private static final class Solver implements Bot {
    private final MonteCarloTreeSearch uct;
    private Position position = Position.start(0);

    Solver(MonteCarloTreeSearch uct) {
      this.uct = uct;
    }

    @Override
    public void start(Input input) {
      position = Position.start(Protocol.readTurns(input));
    }

    @Override
    public String play(Turn turn) {
      position = position.apply(Protocol.readCard(turn.input()));
      // The turn's budget is all that is left for the run.
      Budget share = turn.budget().share(1.0 / position.turnsLeft());
      var decision =
          uct.from(position)
              .maximizing((end, player) -> end.score())
              .seed(turn.random().nextLong())
              .search(share);
      Move move =
          decision.action().orElseThrow(() -> turn.input().error("a position with a legal move"));
      position = position.apply(move);
      if (position.turnsLeft() == 0) {
        // The tester scores only once the program has exited.
        turn.finish();
      }
      return move.toString();
    }

    /** With {@link #restore}, this lets a turn that {@code echo=true} printed be played again. */
    @Override
    public String memory() {
      return position.turnsLeft() + " " + position.tops() + " " + position.score();
    }

    @Override
    public void restore(String memory) {
      Input in = Input.of(memory);
      position =
          new Position(
              in.nextInt("turns"), Position.HIDDEN, in.nextInt("tops"), in.nextInt("score"));
    }
  }
}

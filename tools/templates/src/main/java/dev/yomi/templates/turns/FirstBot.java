package dev.yomi.templates.turns;

import dev.yomi.bot.Bot;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.bot.TimeLimits;
import dev.yomi.search.AlphaBetaSearch;
import dev.yomi.search.Payoff;
import java.util.List;

/** Looks ahead by alpha-beta search, as deep as its time allows. */
public final class FirstBot implements BotFactory {
  private static final Parameter<Double> HOPE =
      Parameter.real("hope", 0.3, 0, 1, "the worth of a prospect, in points of score");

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
    return List.of(HOPE);
  }

  /** Makes the bot of one match. To read lines that are sent only once, override Bot.start. */
  @Override
  public Bot create(Parameters parameters) {
    double hope = parameters.get(HOPE);
    // REPLACE with what a position is worth in your game. Most of the strength comes from here.
    Payoff<Position> lead =
        (position, me) ->
            position.score(me)
                - position.score(1 - me)
                + hope * (position.prospects(me) - position.prospects(1 - me));
    var search = AlphaBetaSearch.create();
    return turn -> {
      Position position = Protocol.read(turn.input());
      var decision = search.from(position).maximizing(lead).search(turn.budget());
      turn.log(decision.toString());
      return decision
          .action()
          .orElseThrow(() -> turn.input().error("a position with a legal move"))
          .toString();
    };
  }
}

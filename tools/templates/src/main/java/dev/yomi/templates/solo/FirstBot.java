package dev.yomi.templates.solo;

import dev.yomi.bot.Bot;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.bot.PredictionCheck;
import dev.yomi.bot.TimeLimits;
import dev.yomi.search.BeamSearch;
import dev.yomi.templates.turns.Move;
import java.util.List;

/** Plans by beam search, as wide as its time allows, and plays the first move of the plan. */
public final class FirstBot implements BotFactory {
  private static final Parameter<Integer> DEPTH =
      Parameter.integer("depth", 20, 1, 100, "the moves in a plan");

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

  /** Makes the bot of one match. To read lines that are sent only once, override Bot.start. */
  @Override
  public Bot create(Parameters parameters) {
    var beam = BeamSearch.builder().depth(parameters.get(DEPTH)).adaptiveWidth(true).build();
    // Logs where the judge's rules differ from ours. Name here the fields that nobody can foresee.
    // It makes the bundle larger, so take it out once it stays silent.
    PredictionCheck<Position> prediction = PredictionCheck.ignoring();
    return turn -> {
      Position position = Protocol.read(turn.input());
      prediction.compare(position).ifPresent(turn::log);
      var plan = beam.from(position).maximizing(FirstBot::worth).search(turn.budget());
      turn.log(plan.toString());
      Move move =
          plan.first().orElseThrow(() -> turn.input().error("a position with a legal move"));
      prediction.expect(position.apply(move));
      return move.toString();
    };
  }

  /** REPLACE with what a position is worth in your game: its score, and what it promises. */
  private static double worth(Position position) {
    return position.score(0);
  }
}

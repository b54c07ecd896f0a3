package dev.yomi.templates.oneshot;

import dev.yomi.bot.Bot;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.bot.TimeLimits;
import dev.yomi.search.AnnealingSearch;
import java.util.List;

/** Improves one solution by simulated annealing, for as long as its time allows. */
public final class FirstBot implements BotFactory {
  private static final Parameter<Double> HOT =
      Parameter.real("hot", 0, 0, 10_000, "the first temperature; with 0 the search measures both");
  private static final Parameter<Double> COLD =
      Parameter.real("cold", 0, 0, 10_000, "the last temperature, if it is below the first");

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
    return Problem.LIMITS;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(HOT, COLD);
  }

  @Override
  public Bot create(Parameters parameters) {
    double hot = parameters.get(HOT);
    double cold = Math.min(hot, parameters.get(COLD));
    var annealing =
        hot == 0
            ? AnnealingSearch.create()
            : AnnealingSearch.builder().temperatures(hot, cold).build();
    return turn -> {
      var result =
          annealing
              .from(new Solution(new Problem(turn.input())))
              .maximizing(Solution::worth)
              .trying(1, new Change()) // add each further kind of change, with its weight
              .seed(turn.random().nextLong())
              .search(Solution::new, turn.budget());
      turn.log(result.toString());
      return result.best().toString();
    };
  }
}

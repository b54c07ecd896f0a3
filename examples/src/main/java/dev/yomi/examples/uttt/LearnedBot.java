package dev.yomi.examples.uttt;

import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.bot.Turn;
import dev.yomi.learn.Learner;
import dev.yomi.learn.Network;
import dev.yomi.learn.SelfPlay;
import dev.yomi.search.BestFirstMinimaxSearch;
import dev.yomi.search.Decision;
import dev.yomi.search.Payoff;
import java.util.List;
import java.util.function.BiFunction;

/** Best-first minimax on a network that taught itself the game. */
public final class LearnedBot extends UltimateBot implements Learner {
  private static final Parameter<String> WEIGHTS =
      Parameter.file("weights", "dev/yomi/examples/uttt/weights.safetensors", "the network");
  private static final Parameter<Double> EXPLORATION =
      Parameter.real("exploration", 0.3, 0, 3, "how readily the search tries worse moves");

  @Override
  public String name() {
    return "learned";
  }

  @Override
  public String description() {
    return "Best-first minimax on a network trained by self-play";
  }

  @Override
  public int priority() {
    return 20;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(WEIGHTS, EXPLORATION);
  }

  @Override
  public SelfPlay selfPlay() {
    return SelfPlay.toWin(UltimateFeatures.symmetric(), random -> Ultimate.EMPTY, Ultimate::result)
        .withUnits(96);
  }

  @Override
  BiFunction<Ultimate, Turn, Move> strategy(Parameters parameters) {
    Network network = Network.load(parameters.get(WEIGHTS), UltimateFeatures.ALL);
    Payoff<Ultimate> payoff = network.payoff(UltimateFeatures.ALL, Ultimate::result);
    var search = BestFirstMinimaxSearch.builder().exploration(parameters.get(EXPLORATION)).build();
    return (position, turn) -> {
      Decision<Move> decision =
          search
              .from(position)
              .maximizing(payoff)
              .until(value -> Math.abs(value) == 1)
              .search(turn.budget());
      turn.log(decision.toString());
      turn.report("value", decision.value());
      return decision.action().orElseThrow();
    };
  }
}

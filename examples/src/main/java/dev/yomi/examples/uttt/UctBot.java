package dev.yomi.examples.uttt;

import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.bot.Turn;
import dev.yomi.search.Decision;
import dev.yomi.search.MonteCarloTreeSearch;
import java.util.List;
import java.util.function.BiFunction;

/** UCT with random playouts on scratch memory. It keeps its tree, and proves wins and losses. */
public final class UctBot extends UltimateBot {
  private static final Parameter<Double> EXPLORATION =
      Parameter.real("exploration", 0.7, 0, 3, "UCB1's constant");

  @Override
  public String name() {
    return "uct";
  }

  @Override
  public String description() {
    return "Monte Carlo tree search with random playouts";
  }

  @Override
  public int priority() {
    return 10;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(EXPLORATION);
  }

  @Override
  BiFunction<Ultimate, Turn, Move> strategy(Parameters parameters) {
    var uct =
        MonteCarloTreeSearch.builder()
            .exploration(parameters.get(EXPLORATION))
            .treeSize(1 << 20)
            .build();
    var playout = new ScratchPlayout();
    return (position, turn) -> {
      Decision<Move> decision =
          uct.continuingFrom(position)
              .maximizing(Ultimate::result)
              .finishing(playout::finish)
              .proving(1)
              .seed(turn.random().nextLong())
              .search(turn.budget());
      turn.log(decision.toString());
      turn.report("value", decision.value());
      return decision.action().orElseThrow();
    };
  }
}

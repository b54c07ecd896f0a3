package dev.yomi.game.internal;

import dev.yomi.bot.Bot;
import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.game.Rules;
import dev.yomi.search.Action;
import dev.yomi.search.Budget;
import dev.yomi.search.Decision;
import dev.yomi.search.Joint;
import dev.yomi.search.JointSearch;
import dev.yomi.search.MonteCarloQuery;
import dev.yomi.search.MonteCarloTreeSearch;
import dev.yomi.search.Payoff;
import dev.yomi.search.TurnBased;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Monte Carlo tree search with random playouts, for any game. */
@SuppressWarnings("unchecked") // T is S, with the bound that Rules cannot state
final class UctBot<S, A extends Action> extends StandardBot<S, A> {
  private static final Parameter<Double> EXPLORATION =
      Parameter.real("exploration", 0.7, 0, 3, "how readily the search tries worse moves");

  // Simultaneous moves are searched in each of a few worlds, and the moves' visits are added up.
  private static final int JOINT_WORLDS = 8;
  // What is searched if finding the worlds has taken the turn's time.
  private static final int FEWEST_SIMULATIONS = 200;

  UctBot(Rules<S, A> rules) {
    super(rules, "uct", "Monte Carlo tree search with random playouts", 10);
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(EXPLORATION);
  }

  private boolean isJoint() {
    return rules().start(new SplittableRandom(0)) instanceof Joint;
  }

  @Override
  Chooser<S, A> chooser(Parameters parameters) {
    Search<S, A> search = isJoint() ? jointSearch(parameters) : turnSearch(parameters, false);
    return (position, player, random, budget, log) ->
        logged(search.run(any -> position, player, random, budget), log);
  }

  @Override
  public Bot create(Parameters parameters) {
    if (!new Model<>(rules()).hidesSomething()) {
      return super.create(parameters);
    }
    Search<S, A> search =
        isJoint() ? inSeveralWorlds(jointSearch(parameters)) : turnSearch(parameters, true);
    return new Follower<>(
        rules(),
        (seen, turn) -> {
          Function<RandomGenerator, S> worlds = seen.worlds(turn.random());
          Budget budget =
              turn.budget().millisLeft() > 0
                  ? turn.budget()
                  : Budget.simulations(FEWEST_SIMULATIONS);
          return MoveNames.of(
              logged(
                  search.run(worlds, seen.player(), turn.random(), budget),
                  decision -> report(decision, turn)));
        });
  }

  private interface Search<S, A extends Action> {
    Decision<A> run(
        Function<RandomGenerator, S> worlds, int player, SplittableRandom random, Budget budget);
  }

  private <T extends TurnBased<T, A>> Search<S, A> turnSearch(
      Parameters parameters, boolean samples) {
    var uct = MonteCarloTreeSearch.builder().exploration(parameters.get(EXPLORATION)).build();
    return (worlds, player, random, budget) -> {
      MonteCarloQuery<T, A> query = uct.from((T) worlds.apply(random));
      if (samples) {
        query.sampling(each -> (T) worlds.apply(each));
      }
      return query
          .maximizing((end, who) -> rules().result((S) end, who))
          .seed(random.nextLong())
          .search(budget);
    };
  }

  private <T extends Joint<T, A>> Search<S, A> jointSearch(Parameters parameters) {
    var builder = rules().seats() > 2 ? JointSearch.smitsimax() : JointSearch.decoupled();
    var joint = builder.exploration(parameters.get(EXPLORATION)).build();
    return (worlds, player, random, budget) -> {
      T root = (T) worlds.apply(random);
      // The search asks for a side's payoff, which each of its players has.
      Map<Integer, Integer> playerOfSide = new HashMap<>();
      IntStream.range(0, root.players())
          .forEach(each -> playerOfSide.putIfAbsent(root.side(each), each));
      Payoff<T> payoff =
          (end, side) -> rules().result((S) end, playerOfSide.getOrDefault(side, side));
      return joint
          .<T, A>from(root)
          .maximizing(payoff)
          .seed(random.nextLong())
          .search(budget)
          .get(player);
    };
  }

  private Search<S, A> inSeveralWorlds(Search<S, A> search) {
    return (worlds, player, random, budget) -> {
      List<Decision<A>> decisions = new ArrayList<>();
      for (int left = JOINT_WORLDS; left > 0; left--) {
        decisions.add(search.run(worlds, player, random, budget.share(1.0 / left)));
      }
      ToDoubleFunction<Decision<A>> votes =
          one ->
              decisions.stream().mapToDouble(each -> each.share(one.action().orElseThrow())).sum();
      return Collections.max(decisions, Comparator.comparingDouble(votes));
    };
  }
}

package dev.yomi.game.internal;

import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.game.Rules;
import dev.yomi.learn.Features;
import dev.yomi.learn.Learner;
import dev.yomi.learn.Network;
import dev.yomi.learn.SelfPlay;
import dev.yomi.learn.internal.NamedFiles;
import dev.yomi.search.Action;
import dev.yomi.search.AlphaBetaSearch;
import dev.yomi.search.BestFirstMinimaxSearch;
import dev.yomi.search.Budget;
import dev.yomi.search.Decision;
import dev.yomi.search.Payoff;
import dev.yomi.search.TurnBased;
import java.io.FileNotFoundException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** A search on a network that is trained by self-play, to win or for one team to score. */
final class LearnedBot<S, A extends Action, T extends TurnBased<T, B>, B extends Action>
    extends StandardBot<S, A> implements Learner {
  private static final Parameter<Integer> DEPTH =
      Parameter.integer("depth", 3, 1, 1000, "the most moves to look ahead");
  private static final int MOST_FEATURES_OF_A_NETWORK = 1 << 16;

  private final AsTurns<S, A, T, B> turns;
  private final Features<T> features;
  private final Parameter<String> weights;

  LearnedBot(Rules<S, A> rules, AsTurns<S, A, T, B> turns, Features<S> features) {
    super(rules, "learned", "a search on a network that yomi train makes", 30);
    this.turns = turns;
    this.features = turns.features(features);
    String resource = rules.getClass().getPackageName().replace('.', '/') + "/weights.safetensors";
    String name = isResource(resource) ? resource : rules.name() + ".safetensors";
    weights = Parameter.file("weights", name, "the network");
  }

  private boolean isResource(String name) {
    return rules().getClass().getClassLoader().getResource(name) != null;
  }

  private boolean exists(String name) {
    return NamedFiles.onDisk(name).exists() || isResource(name);
  }

  /** It is not seated unasked before it has been trained. */
  @Override
  public int priority() {
    return exists(weights.defaultValue()) ? super.priority() : -1;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return turns.isOneTeam() ? List.of(weights, DEPTH) : List.of(weights);
  }

  @Override
  public SelfPlay selfPlay() {
    var model = new Model<>(rules());
    Function<RandomGenerator, T> start =
        random -> turns.root(model.start(random), random.nextInt(2), random);
    SelfPlay selfPlay =
        turns.isOneTeam()
            ? SelfPlay.toScore(features, start, this::gain)
            : SelfPlay.toWin(features, start, this::result);
    return features.count() > MOST_FEATURES_OF_A_NETWORK ? selfPlay.withTable() : selfPlay;
  }

  private double result(T position, int player) {
    return rules().result(turns.position(position), player);
  }

  private double gain(T from, B action, T to, int depth) {
    return result(to, 0) - result(from, 0);
  }

  @Override
  Chooser<S, A> chooser(Parameters parameters) {
    Network network = load(parameters.get(weights));
    BiFunction<T, Budget, Decision<B>> search;
    if (turns.isOneTeam()) {
      var toCome = network.scoreToCome(features);
      var engine =
          AlphaBetaSearch.builder().depth(parameters.get(DEPTH)).tableSize(1 << 14).build();
      search =
          (root, budget) ->
              engine.from(root).rewarding(this::gain).maximizing(toCome).search(budget);
    } else {
      Payoff<T> payoff = network.payoff(features, this::result);
      var engine = BestFirstMinimaxSearch.create();
      search =
          (root, budget) ->
              engine
                  .from(root)
                  .maximizing(payoff)
                  .until(value -> Math.abs(value) == 1)
                  .search(budget);
    }
    return (position, player, random, budget, log) ->
        turns.action(logged(search.apply(turns.root(position, player, random), budget), log));
  }

  private Network load(String name) {
    if (name.equals(weights.defaultValue()) && !exists(name)) {
      String advice = "learned has no weights yet: yomi train " + game() + " learned -o " + name;
      throw new UncheckedIOException(advice, new FileNotFoundException(name));
    }
    return Network.load(name, features);
  }
}

package dev.yomi.game.internal;

import dev.yomi.bot.Parameters;
import dev.yomi.bot.Turn;
import dev.yomi.game.Rules;
import dev.yomi.game.RulesBot;
import dev.yomi.search.Action;
import dev.yomi.search.Budget;
import dev.yomi.search.Decision;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** A bot that every game of its kind has. */
abstract class StandardBot<S, A extends Action> extends RulesBot<S, A> {
  private static final int WARM_UP_CHILDREN = 100;

  private final String description;
  private final int priority;

  /** A search for one player's move. */
  interface Chooser<S, A> {
    A choose(
        S position, int player, SplittableRandom random, Budget budget, Consumer<Decision<?>> log);
  }

  StandardBot(Rules<S, A> rules, String name, String description, int priority) {
    super(rules, name);
    this.description = description;
    this.priority = priority;
  }

  abstract Chooser<S, A> chooser(Parameters parameters);

  /** Searches once beforehand, so that loading classes does not take the first turn's time. */
  @Override
  protected final Strategy<S, A> strategy(Parameters parameters) {
    Chooser<S, A> chooser = chooser(parameters);
    var model = new Model<>(rules());
    var random = new SplittableRandom(0);
    S start = model.start(random);
    chooser.choose(
        start,
        model.movers(start).get(0),
        random,
        Budget.children(WARM_UP_CHILDREN),
        decision -> {});
    return (position, player, turn) ->
        chooser.choose(
            position, player, turn.random(), turn.budget(), decision -> report(decision, turn));
  }

  void report(Decision<?> decision, Turn turn) {
    turn.log(decision.toString());
    turn.report("depth", decision.statistics().depth());
    turn.report("value", shownValue(decision.value()));
  }

  /** The value for a chart. */
  double shownValue(double value) {
    return value;
  }

  static <B extends Action> B logged(Decision<B> decision, Consumer<Decision<?>> log) {
    log.accept(decision);
    return decision.action().orElseThrow();
  }

  @Override
  public String description() {
    return description;
  }

  @Override
  public int priority() {
    return priority;
  }
}

package dev.yomi.game.internal;

import com.google.common.base.Suppliers;
import dev.yomi.bot.Bot;
import dev.yomi.bot.Parameters;
import dev.yomi.game.Rules;
import dev.yomi.search.Action;
import dev.yomi.search.Budget;
import dev.yomi.search.CfrSearch;
import dev.yomi.search.Policy;
import dev.yomi.search.TurnBased;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** Plays by a policy that is solved once, for all its matches. */
final class CfrBot<S, A extends Action> extends StandardBot<S, A> {
  // These allow over a thousand iterations, in a few seconds.
  private static final int MAX_POSITIONS = 200_000;
  private static final long MAX_CHILDREN = 200_000_000;

  private final Model<S, A> model;
  private final Supplier<Policy<A>> policy = Suppliers.memoize(this::solve);

  CfrBot(Rules<S, A> rules) {
    // It is never seated unasked, since the game may be too large for it.
    super(rules, "cfr", "an equilibrium found by CFR+, if the game is small enough", -1);
    model = new Model<>(rules);
  }

  @SuppressWarnings("unchecked") // T is S, with the bound that Rules cannot state
  private <T extends TurnBased<T, A>> Policy<A> solve() {
    return CfrSearch.upTo(MAX_POSITIONS)
        .<T, A>from((T) rules().start(new SplittableRandom(0)))
        .seeing(position -> model.known((S) position, position.player()))
        .maximizing((end, player) -> rules().result((S) end, player))
        .search(Budget.children(MAX_CHILDREN));
  }

  @Override
  Chooser<S, A> chooser(Parameters parameters) {
    return (position, player, random, budget, log) ->
        policy.get().draw(model.known(position, player), random);
  }

  @Override
  public Bot create(Parameters parameters) {
    Policy<A> solved = policy.get();
    return new Follower<>(
        rules(),
        (seen, turn) -> {
          turn.log(solved.odds(seen.text()).toString());
          return MoveNames.of(solved.draw(seen.text(), turn.random()));
        });
  }
}

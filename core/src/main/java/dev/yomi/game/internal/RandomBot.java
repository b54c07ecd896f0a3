package dev.yomi.game.internal;

import dev.yomi.bot.Bot;
import dev.yomi.bot.Parameters;
import dev.yomi.game.Rules;
import dev.yomi.search.Action;
import java.util.List;
import java.util.random.RandomGenerator;

/** Any legal move. */
final class RandomBot<S, A extends Action> extends StandardBot<S, A> {
  RandomBot(Rules<S, A> rules) {
    super(rules, "random", "any legal move", 0);
  }

  @Override
  Chooser<S, A> chooser(Parameters parameters) {
    var model = new Model<>(rules());
    return (position, player, random, budget, log) -> pick(model.actions(position, player), random);
  }

  /** It needs no position, so it also plays where none can be guessed. */
  @Override
  public Bot create(Parameters parameters) {
    return new Follower<>(rules(), (seen, turn) -> pick(seen.moves(), turn.random()));
  }

  private static <T> T pick(List<T> all, RandomGenerator random) {
    return all.get(random.nextInt(all.size()));
  }
}

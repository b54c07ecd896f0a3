package connect4;

import dev.yomi.bot.Bot;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameters;
import dev.yomi.search.MonteCarloTreeSearch;
import dev.yomi.search.Payoff;

/** Knows nothing but the rules, and plays what wins most random games. */
public final class UctBot implements BotFactory {
  @Override
  public String game() {
    return "connect4";
  }

  @Override
  public String name() {
    return "uct";
  }

  @Override
  public Bot create(Parameters parameters) {
    var search = MonteCarloTreeSearch.create();
    Payoff<Position> result = (end, me) -> end.score(me) - end.score(1 - me);
    return turn -> {
      var query = search.from(Protocol.read(turn.input())).maximizing(result);
      var decision = query.seed(turn.random().nextLong()).search(turn.budget());
      return decision.action().orElseThrow().toString();
    };
  }
}

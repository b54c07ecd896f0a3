package connectfour;

import dev.yomi.bot.Bot;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameters;
import dev.yomi.search.MonteCarloTreeSearch;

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
    return turn -> {
      Board board = Protocol.read(turn.input());
      var query = search.from(board).maximizing(Board::result).seed(turn.random().nextLong());
      return Integer.toString(query.search(turn.budget()).action().orElseThrow().column());
    };
  }
}

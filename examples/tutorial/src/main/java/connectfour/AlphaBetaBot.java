package connectfour;

import dev.yomi.bot.Bot;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.bot.PredictionCheck;
import dev.yomi.search.AlphaBetaSearch;
import dev.yomi.search.Payoff;
import java.util.List;

/** Looks ahead as far as its budget allows, and likes stones that stand in line. */
public final class AlphaBetaBot implements BotFactory {
  private static final double WIN_IN_PAIRS = 10_000;
  private static final Parameter<Double> THREE =
      Parameter.real("three", 3, 0, 20, "the worth of three in a row, in pairs");

  @Override
  public String game() {
    return "connect4";
  }

  @Override
  public String name() {
    return "alphabeta";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(THREE);
  }

  @Override
  public Bot create(Parameters parameters) {
    double three = parameters.get(THREE);
    Payoff<Board> worth =
        (board, me) ->
            board.result(me) != 0
                ? board.result(me) * WIN_IN_PAIRS
                : shape(board, me, three) - shape(board, 1 - me, three);
    var search = AlphaBetaSearch.create();
    PredictionCheck<Board> prediction = PredictionCheck.ignoring();
    return turn -> {
      Board board = Protocol.read(turn.input());
      prediction.compare(board).ifPresent(turn::log);
      var decision = search.from(board).maximizing(worth).search(turn.budget());
      turn.log(decision.toString());
      Board.Drop drop = decision.action().orElseThrow();
      // The opponent's stones cannot be foreseen, but our own can.
      prediction.expect(board.apply(drop), board.player() == 0 ? "o" : "x");
      return Integer.toString(drop.column());
    };
  }

  private static double shape(Board board, int player, double three) {
    return board.lines(player, 2) + three * board.lines(player, 3);
  }
}

package dev.yomi.examples.witchbrew.champion;

import dev.yomi.games.witchbrew.Move;
import dev.yomi.games.witchbrew.Position;
import dev.yomi.games.witchbrew.Witch;
import java.util.Arrays;
import java.util.List;

/** What the opponent is expected to do, turn by turn, as far as it touches the other witch. */
final class Forecast {
  private final Move[] moves;
  private final int[] inventories;
  private final int[] reserves;
  private final int[] brewTurns = new int[Position.ORDERS];

  /** By order: the first turn in which it could brew it, whatever its plan. */
  int[] firstBrews = new int[Position.ORDERS];

  /** An opponent who does nothing. */
  Forecast(Witch witch, int horizon) {
    moves = new Move[horizon];
    inventories = new int[horizon + 1];
    reserves = new int[horizon + 1];
    Arrays.fill(moves, Move.pass());
    Arrays.fill(inventories, witch.inventory());
    Arrays.fill(brewTurns, -1);
  }

  /**
   * An opponent who follows a plan.
   *
   * @param bestScores the most that it could score if the game ended after each number of turns
   */
  Forecast(Witch witch, Race root, List<Move> plan, int[] bestScores) {
    this(witch, bestScores.length - 1);
    Race race = root;
    for (int turn = 0; turn < moves.length; turn++) {
      if (turn < plan.size()) {
        Move move = plan.get(turn);
        race = race.apply(move);
        if (move instanceof Move.Brew) {
          brewTurns[move.slot()] = turn;
        }
        if (move instanceof Move.Brew || move instanceof Move.Learn) {
          moves[turn] = move;
        }
      }
      inventories[turn + 1] = race.inventory();
      reserves[turn + 1] = Math.max(0, bestScores[turn + 1] - race.score());
    }
  }

  /** Its brew or lesson in a turn, counted from 0; a pass stands for any other move. */
  Move move(int turn) {
    return moves[turn];
  }

  /** The turn in which it brews an order, or -1. */
  int brewTurn(int slot) {
    return brewTurns[slot];
  }

  int inventory(int turns) {
    return inventories[turns];
  }

  /** How much more it could score after this many turns, if it knew that the game ends then. */
  int reserve(int turns) {
    return reserves[turns];
  }

  @Override
  public String toString() {
    return Arrays.toString(moves);
  }
}

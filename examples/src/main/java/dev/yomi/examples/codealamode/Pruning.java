package dev.yomi.examples.codealamode;

import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.games.codealamode.Board;
import dev.yomi.games.codealamode.Command;
import dev.yomi.games.codealamode.Items;
import dev.yomi.games.codealamode.Kitchen;
import dev.yomi.games.codealamode.KitchenState;
import dev.yomi.games.codealamode.Station;
import dev.yomi.games.codealamode.Tables;
import java.util.Arrays;

/** The actions that the chokudai chef does not try. */
final class Pruning {
  static final Parameter<Boolean> CORRIDORS =
      Parameter.flag("pruneCorridors", true, "skip short walks to bare outer cells");
  static final Parameter<Boolean> TABLES =
      Parameter.flag("pruneTables", true, "try one free counter a drop");

  private static final int CENTRE = Board.cell(5, 3);

  private final boolean pruneCorridors;
  private final boolean pruneTables;
  // For each floor cell: the tables in reach, and whether it is outer and has no equipment.
  private final int[][] tablesInReach = new int[Board.CELLS][];
  private final boolean[] bare = new boolean[Board.CELLS];

  Pruning(Kitchen kitchen, Parameters parameters) {
    pruneCorridors = parameters.get(CORRIDORS);
    pruneTables = parameters.get(TABLES);
    for (int cell = 0; cell < Board.CELLS; cell++) {
      int[] tables = new int[8];
      int count = 0;
      bare[cell] = Board.x(cell) % 8 == 1 || Board.y(cell) % 4 == 1;
      for (int counter = 0; counter < Board.CELLS && Board.isFloor(cell); counter++) {
        if (!Board.isFloor(counter) && Board.touches(cell, counter)) {
          if (kitchen.stationAt(counter) == Station.TABLE) {
            tables[count++] = counter;
          } else {
            bare[cell] = false;
          }
        }
      }
      tablesInReach[cell] = Arrays.copyOf(tables, count);
    }
  }

  boolean allows(KitchenState state, Command action) {
    int target = action.cell();
    if (action.isMove()) {
      return !pruneCorridors
          || !bare[target]
          || Board.distance(state.cell(), target, state.partnerCell()) == Board.STRIDE
          || itemInReach(state.tables(), target);
    }
    return !pruneTables
        || !action.isUse()
        || state.kitchen().stationAt(target) != Station.TABLE
        || state.tables().itemAt(target) != Items.NONE
        || target == bestFreeTable(state);
  }

  private static boolean itemInReach(Tables tables, int cell) {
    Tables table = tables;
    while (!table.isEmpty() && !Board.touches(cell, table.cell())) {
      table = table.rest();
    }
    return !table.isEmpty();
  }

  /** The table nearest the oven for a raw tart; for anything else, nearest the centre. */
  private int bestFreeTable(KitchenState state) {
    int aim = state.held() == Items.RAW_TART ? state.kitchen().cellOf(Station.OVEN) : CENTRE;
    int best = Board.NOWHERE;
    int least = Integer.MAX_VALUE;
    for (int table : tablesInReach[state.cell()]) {
      int gap = Math.abs(Board.x(table) - Board.x(aim)) + Math.abs(Board.y(table) - Board.y(aim));
      if (gap < least && state.tables().itemAt(table) == Items.NONE) {
        least = gap;
        best = table;
      }
    }
    return best;
  }
}

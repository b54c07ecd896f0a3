package dev.yomi.search.proving;

import java.util.List;

/** Problems in which one player looks for a goal. A move's weight is its cost. */
final class Puzzles {
  private Puzzles() {}

  /** The 8-puzzle, row by row, with 0 for the blank. No position needs more than 31 moves. */
  record Sliding(String tiles) implements Position {
    @Override
    public void moves(Moves moves) {
      int blank = tiles.indexOf('0');
      for (int cell = 0; cell < 9; cell++) {
        if (manhattan(blank, cell, 3) == 1) {
          char tile = tiles.charAt(cell);
          moves.add(new Sliding(tiles.replace(tile, '_').replace('0', tile).replace('_', '0')));
        }
      }
    }

    @Override
    public boolean isGoal() {
      return tiles.equals("123456780");
    }

    @Override
    public double estimate() {
      int sum = 0;
      for (int tile = 1; tile < 9; tile++) {
        sum += manhattan(tiles.indexOf('0' + tile), tile - 1, 3);
      }
      return sum;
    }
  }

  /** The towers of Hanoi: each disc's peg, the smallest first. The guide misleads. */
  record Hanoi(String pegs) implements Position {
    @Override
    public void moves(Moves moves) {
      for (char from = 'a'; from <= 'c'; from++) {
        for (char to = 'a'; to <= 'c'; to++) {
          int disc = pegs.indexOf(from);
          if (disc >= 0 && pegs.lastIndexOf(to, disc) < 0) {
            moves.add(new Hanoi(pegs.substring(0, disc) + to + pegs.substring(disc + 1)));
          }
        }
      }
    }

    @Override
    public boolean isGoal() {
      return estimate() == 0;
    }

    @Override
    public double estimate() {
      return pegs.replace("c", "").length();
    }
  }

  /** Peg solitaire on a triangle of 15 holes, a bit for each. Nearly every line is a dead end. */
  record Pegs(int pegs) implements Position {
    static final Pegs START = new Pegs((1 << 15) - 2);
    private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {0, -1}, {-1, 0}, {-1, -1}};

    @Override
    public void moves(Moves moves) {
      for (int row = 0; row < 5; row++) {
        for (int column = 0; column <= row; column++) {
          for (int[] by : DIRECTIONS) {
            int pair = hole(row, column) | hole(row + by[0], column + by[1]);
            int landing = hole(row + 2 * by[0], column + 2 * by[1]);
            if ((pegs & pair) == pair && (~pegs & landing) != 0) {
              moves.add(new Pegs(pegs ^ pair ^ landing));
            }
          }
        }
      }
    }

    private static int hole(int row, int column) {
      return column < 0 || column > row || row > 4 ? 0 : 1 << (row * (row + 1) / 2 + column);
    }

    @Override
    public boolean isGoal() {
      return estimate() == 0;
    }

    @Override
    public double estimate() {
      return Integer.bitCount(pegs) - 1;
    }
  }

  /** A walk to the last cell of a square map. A digit is a cell's cost, and '#' is a wall. */
  record Walk(String map, int side, int cell) implements Position {
    static Walk across(String map) {
      return new Walk(map.replace("\n", ""), map.indexOf('\n'), 0);
    }

    static Walk acrossOpenField(int side) {
      return new Walk("1".repeat(side * side), side, 0);
    }

    /** One corridor that winds through every other row, half the time away from the goal. */
    static Walk alongCorridor(int side) {
      String open = "1".repeat(side);
      String wall = "#".repeat(side - 1);
      return new Walk((open + wall + "1" + open + "1" + wall).repeat(side / 4) + open, side, 0);
    }

    @Override
    public void moves(Moves moves) {
      for (int to : List.of(cell - side, cell - 1, cell + 1, cell + side)) {
        if (to >= 0 && to < map.length() && manhattan(cell, to, side) == 1 && !isWall(to)) {
          moves.add(new Walk(map, side, to), map.charAt(to) - '0');
        }
      }
    }

    private boolean isWall(int at) {
      return map.charAt(at) == '#';
    }

    @Override
    public boolean isGoal() {
      return cell == map.length() - 1;
    }

    @Override
    public double estimate() {
      return manhattan(cell, map.length() - 1, side);
    }

    @Override
    public String toString() {
      return "cell " + cell;
    }
  }

  /** Writes a number as a sum of the fewest squares: wide, and at most four moves long. */
  record Squares(int left) implements Position {
    @Override
    public void moves(Moves moves) {
      for (int root = 1; root * root <= left; root++) {
        moves.add(new Squares(left - root * root));
      }
    }

    @Override
    public boolean isGoal() {
      return left == 0;
    }

    @Override
    public double estimate() {
      return Math.min(left, 1);
    }
  }

  /** Stairs that are climbed 1, 2 or 5 at a time, for the same cost a stair. */
  record Stairs(int left) implements Position {
    @Override
    public void moves(Moves moves) {
      for (int stride : List.of(2, 5, 1)) {
        if (stride <= left) {
          moves.add(new Stairs(left - stride), stride);
        }
      }
    }

    @Override
    public boolean isGoal() {
      return left == 0;
    }

    @Override
    public double estimate() {
      return left;
    }
  }

  /** Steps of 2 and 4 around a ring of 12 never reach an odd place. */
  record Ring(int place) implements Position {
    @Override
    public void moves(Moves moves) {
      moves.add(new Ring((place + 2) % 12));
      moves.add(new Ring((place + 4) % 12));
    }

    @Override
    public boolean isGoal() {
      return place == 7;
    }
  }

  private static int manhattan(int a, int b, int side) {
    return Math.abs(a / side - b / side) + Math.abs(a % side - b % side);
  }
}

package dev.yomi.benchmarks.twins;

import dev.yomi.search.Action;
import dev.yomi.search.Children;
import dev.yomi.search.Keyed;
import dev.yomi.search.State;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The problem that {@code beam.cpp} solves, written for Yomi as a contestant would.
 *
 * <p>One witchbrew player has three tier-0 items, 14 spells and 5 orders that are not replaced. A
 * line scores 100 for each unit of worth in the inventory (tiers are worth 1 to 4), plus price x
 * (150 - 2 x turn) for each order brewed.
 *
 * @param inventory an index into the tables of the 1,001 inventories
 * @param available a bit for each move whose spell is ready or whose order is open, and for REST
 * @param used a bit for each exhausted spell, then for each order brewed
 */
public record Brewing(int inventory, long available, int used)
    implements State<Brewing, Brewing.Move>, Keyed {
  // Four deltas, then how many times the spell may be cast or what the order pays.
  private static final int[][] SPELLS = {
    {2, 0, 0, 0, 1}, {-1, 1, 0, 0, 1}, {0, -1, 1, 0, 1}, {0, 0, -1, 1, 1}, {-3, 0, 0, 1, 5},
    {3, -1, 0, 0, 5}, {1, 1, 0, 0, 1}, {0, 0, 1, 0, 1}, {2, 3, -2, 0, 5}, {2, 1, -2, 1, 5},
    {3, 0, 1, -1, 5}, {0, -3, 3, 0, 5}, {-2, 2, 0, 0, 5}, {0, 2, -2, 1, 5}
  };
  private static final int[][] ORDERS = {
    {-2, -2, 0, 0, 6},
    {0, -2, -3, 0, 13},
    {0, 0, -2, -2, 14},
    {-1, -1, -1, -3, 20},
    {-3, 0, 0, -2, 11}
  };
  private static final int INVENTORIES = 1001;
  // An inventory's code has a digit in base 11 for each tier.
  private static final int[] CODES = new int[INVENTORIES];
  private static final int[] INDEX_OF_CODE = indices();
  static final int[] WORTH = new int[INVENTORIES];
  static final long[] AFFORDABLE = new long[INVENTORIES];
  static final short[] AFTER = new short[INVENTORIES * Long.SIZE];
  static final Move[] MOVES = moves();

  public static final Brewing START =
      new Brewing(INDEX_OF_CODE[3], (1L << (MOVES.length - 1)) - 1, 0);

  /**
   * A cast, a brew or a rest.
   *
   * @param closes the moves that it makes unavailable, and {@code opens} those it brings back
   * @param uses its spell's or order's bit, and {@code keeps} the bits that it does not clear
   */
  public record Move(int id, long closes, long opens, int uses, int keeps, int price)
      implements Action {}

  public static double reward(Brewing from, Move move, Brewing to, int turn) {
    return move.price * (150 - 2 * turn);
  }

  public double worth() {
    return WORTH[inventory];
  }

  @Override
  public void forEachAction(Consumer<? super Move> consumer) {
    for (long moves = AFFORDABLE[inventory] & available; moves != 0; moves &= moves - 1) {
      consumer.accept(MOVES[Long.numberOfTrailingZeros(moves)]);
    }
  }

  /** The fast form: each child's reward, worth and key, with no child built. */
  public void expand(Children<Move> children) {
    int pay = 150 - 2 * children.depth();
    for (long moves = AFFORDABLE[inventory] & available; moves != 0; moves &= moves - 1) {
      int id = Long.numberOfTrailingZeros(moves);
      Move move = MOVES[id];
      int after = AFTER[inventory * Long.SIZE + id];
      children.offer(
          move,
          move.price * pay,
          WORTH[after],
          (long) ((used & move.keeps) | move.uses) << 10 | after);
    }
  }

  @Override
  public Brewing apply(Move move) {
    return new Brewing(
        AFTER[inventory * Long.SIZE + move.id],
        (available & ~move.closes) | move.opens,
        (used & move.keeps) | move.uses);
  }

  @Override
  public long key() {
    return (long) used << 10 | inventory;
  }

  private static int[] indices() {
    int[] indices = new int[11 * 11 * 11 * 11];
    for (int code = 0, count = 0; code < indices.length; code++) {
      if (code % 11 + code / 11 % 11 + code / 121 % 11 + code / 1331 <= 10) {
        CODES[count] = code;
        indices[code] = count++;
      }
    }
    return indices;
  }

  private static Move[] moves() {
    int casts = 0;
    for (int[] spell : SPELLS) {
      casts += spell[4];
    }
    long rest = 1L << (casts + ORDERS.length);
    List<Move> moves = new ArrayList<>();
    for (int s = 0; s < SPELLS.length; s++) {
      long ofSpell = ((1L << SPELLS[s][4]) - 1) << moves.size();
      for (int times = 1; times <= SPELLS[s][4]; times++) {
        tabulate(moves.size(), SPELLS[s], times);
        moves.add(new Move(moves.size(), ofSpell, rest, 1 << s, -1, 0));
      }
    }
    for (int o = 0; o < ORDERS.length; o++) {
      tabulate(moves.size(), ORDERS[o], 1);
      moves.add(
          new Move(
              moves.size(), 1L << moves.size(), 0, 1 << (SPELLS.length + o), -1, ORDERS[o][4]));
    }
    tabulate(moves.size(), new int[4], 0);
    moves.add(new Move(moves.size(), rest, (1L << casts) - 1, 0, -1 << SPELLS.length, 0));
    return moves.toArray(new Move[0]);
  }

  private static void tabulate(int move, int[] delta, int times) {
    for (int i = 0; i < INVENTORIES; i++) {
      int code = 0;
      int items = 0;
      int least = 0;
      WORTH[i] = 0;
      for (int tier = 0, unit = 1; tier < 4; tier++, unit *= 11) {
        int held = CODES[i] / unit % 11;
        int count = held + times * delta[tier];
        WORTH[i] += 100 * (tier + 1) * held;
        code += count * unit;
        items += count;
        least = Math.min(least, count);
      }
      if (least == 0 && items <= 10) {
        AFTER[i * Long.SIZE + move] = (short) INDEX_OF_CODE[code];
        AFFORDABLE[i] |= 1L << move;
      }
    }
  }
}

package dev.yomi.benchmarks.twins;

import dev.yomi.search.Action;
import dev.yomi.search.Keyed;
import dev.yomi.search.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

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
  private static final List<List<Integer>> INVENTORIES = inventories();
  private static final int[] WORTH = new int[INVENTORIES.size()];
  private static final long[] AFFORDABLE = new long[INVENTORIES.size()];
  private static final short[] AFTER = new short[INVENTORIES.size() * Long.SIZE];
  private static final Move[] MOVES = moves();

  public static final Brewing START =
      new Brewing(INVENTORIES.indexOf(List.of(3, 0, 0, 0)), (1L << (MOVES.length - 1)) - 1, 0);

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

  private static List<List<Integer>> inventories() {
    return IntStream.range(0, 11 * 11 * 11 * 11)
        .mapToObj(n -> List.of(n / 1331, n / 121 % 11, n / 11 % 11, n % 11))
        .filter(tiers -> tiers.stream().mapToInt(count -> count).sum() <= 10)
        .toList();
  }

  private static Move[] moves() {
    int casts = Arrays.stream(SPELLS).mapToInt(spell -> spell[4]).sum();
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
    Comparator<List<Integer>> order =
        Comparator.comparingInt(t -> ((t.get(0) * 64 + t.get(1)) * 64 + t.get(2)) * 64 + t.get(3));
    for (int i = 0; i < INVENTORIES.size(); i++) {
      List<Integer> tiers = INVENTORIES.get(i);
      WORTH[i] = 100 * IntStream.range(0, 4).map(t -> (t + 1) * tiers.get(t)).sum();
      int after =
          Collections.binarySearch(
              INVENTORIES,
              IntStream.range(0, 4).mapToObj(t -> tiers.get(t) + times * delta[t]).toList(),
              order);
      if (after >= 0) {
        AFTER[i * Long.SIZE + move] = (short) after;
        AFFORDABLE[i] |= 1L << move;
      }
    }
  }
}

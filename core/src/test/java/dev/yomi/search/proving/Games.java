package dev.yomi.search.proving;

import static dev.yomi.search.TurnBased.CHANCE;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Games with turns. A win pays 1 and a loss -1, and chance's moves are weighted by their odds. */
final class Games {
  private Games() {}

  /** Nim: whoever takes the last counter wins. */
  record Nim(List<Integer> heaps, int player) implements Position {
    @Override
    public void moves(Moves moves) {
      for (int heap = 0; heap < heaps.size(); heap++) {
        for (int left = 0; left < heaps.get(heap); left++) {
          List<Integer> after = new ArrayList<>(heaps);
          after.set(heap, left);
          moves.add(new Nim(after, 1 - player));
        }
      }
    }

    @Override
    public double payoff(int asked) {
      return Collections.max(heaps) > 0 ? 0 : asked == player ? -1 : 1;
    }
  }

  /** Long and narrow: the players step along a rope, and whoever jumps, or must, loses. */
  record Tightrope(int stepsLeft, boolean jumped, int player) implements Position {
    @Override
    public void moves(Moves moves) {
      if (!jumped) {
        moves.add(new Tightrope(stepsLeft, true, 1 - player));
      }
      if (!jumped && stepsLeft > 0) {
        moves.add(new Tightrope(stepsLeft - 1, false, 1 - player));
      }
    }

    @Override
    public double payoff(int asked) {
      return !jumped ? 0 : asked == player ? 1 : -1;
    }
  }

  /** Wide and short: of 40 offers, one alone has no refutation among the 40 replies. */
  record Offers(int offer, int reply) implements Position {
    static final Offers START = new Offers(-1, -1);

    @Override
    public void moves(Moves moves) {
      for (int i = 0; i < 40 && reply < 0; i++) {
        moves.add(offer < 0 ? new Offers(i, -1) : new Offers(offer, i));
      }
    }

    @Override
    public int player() {
      return offer < 0 ? 0 : 1;
    }

    @Override
    public double payoff(int asked) {
      boolean refuted = offer != 29 && (offer + reply) % 8 == 0;
      return reply < 0 ? 0 : refuted == (asked == 1) ? 1 : -1;
    }
  }

  /** A cop chases a robber along the edges of a binary tree. Either may wait, for ever. */
  record Pursuit(int cop, int robber, int player) implements Position {
    @Override
    public void moves(Moves moves) {
      int at = player == 0 ? cop : robber;
      for (int to : List.of(at, at / 2, 2 * at, 2 * at + 1)) {
        if (cop != robber && to >= 1 && to <= 15) {
          moves.add(player == 0 ? new Pursuit(to, robber, 1) : new Pursuit(cop, to, 0));
        }
      }
    }

    @Override
    public double payoff(int asked) {
      return cop != robber ? 0 : asked == 0 ? 1 : -1;
    }
  }

  /** The same chase along a lane of 14 cells, where the win is far off. */
  record Lane(int cop, int robber, int player) implements Position {
    @Override
    public void moves(Moves moves) {
      int at = player == 0 ? cop : robber;
      for (int to = Math.max(0, at - 1); cop != robber && to <= Math.min(13, at + 1); to++) {
        moves.add(player == 0 ? new Lane(to, robber, 1) : new Lane(cop, to, 0));
      }
    }

    @Override
    public double payoff(int asked) {
      return cop != robber ? 0 : asked == 0 ? 1 : -1;
    }
  }

  /** A token on a random graph of 30 rooms. Room 0 wins for player 0, and room 1 for player 1. */
  record Rooms(long seed, int room) implements Position {
    @Override
    public void moves(Moves moves) {
      if (room > 1) {
        Seeds.random(seed, room)
            .ints(0, 30)
            .distinct()
            .limit(2 + room % 3 / 2)
            .forEach(to -> moves.add(new Rooms(seed, to)));
      }
    }

    @Override
    public int player() {
      return room % 2;
    }

    @Override
    public double payoff(int asked) {
      return room > 1 ? 0 : asked == room ? 1 : -1;
    }
  }

  /** Pig for one turn each: roll on or hold, and a 1 loses all. The higher total wins. */
  record Pig(int turn, int first, int total, boolean rolling) implements Position {
    static final Pig START = new Pig(0, 0, 0, false);

    @Override
    public void moves(Moves moves) {
      if (rolling) {
        moves.add(holding(0), 1);
        moves.add(new Pig(turn, first, total + 2, false), 3);
        moves.add(new Pig(turn, first, total + 3, false), 2);
      } else if (turn < 2) {
        moves.add(holding(total));
        if (total < 14) {
          moves.add(new Pig(turn, first, total, true));
        }
      }
    }

    private Pig holding(int held) {
      return turn == 0 ? new Pig(1, held, 0, false) : new Pig(2, first, held, false);
    }

    @Override
    public int player() {
      return rolling ? CHANCE : turn % 2;
    }

    @Override
    public double payoff(int asked) {
      return turn < 2 ? 0 : Integer.signum(asked == 0 ? first - total : total - first);
    }
  }

  /** Three players take coins from either end of a row, and each scores their own share. */
  record Coins(List<Integer> row, List<Integer> purses, int player) implements Position {
    static final Coins START = new Coins(List.of(8, 64, 1, 16, 128, 4, 32), List.of(0, 0, 0), 0);

    @Override
    public void moves(Moves moves) {
      if (!row.isEmpty()) {
        moves.add(taking(row.get(0), row.subList(1, row.size())));
      }
      if (row.size() > 1) {
        moves.add(taking(row.get(row.size() - 1), row.subList(0, row.size() - 1)));
      }
    }

    private Coins taking(int coin, List<Integer> rest) {
      List<Integer> after = new ArrayList<>(purses);
      after.set(player, purses.get(player) + coin);
      return new Coins(rest, after, (player + 1) % 3);
    }

    @Override
    public double payoff(int asked) {
      return purses.get(asked) / 256.0;
    }
  }

  /** Scores grow with time. In turn each player takes a wage of 20, 21 or 22, for 40 turns. */
  record Wages(int players, int turn, int first, int second) implements Position {
    @Override
    public void moves(Moves moves) {
      for (int wage = 20; wage <= 22 && turn < 40; wage++) {
        int own = player() == 0 ? wage : 0;
        moves.add(new Wages(players, turn + 1, first + own, second + wage - own), wage);
      }
    }

    @Override
    public int player() {
      return turn % players;
    }

    @Override
    public double payoff(int asked) {
      return asked == 0 ? first : second;
    }
  }

  /** Player 0 picks one of several forced lines, each of so many moves, with the same result. */
  record Corridors(List<Integer> lengths, int result, int player) implements Position {
    @Override
    public void moves(Moves moves) {
      for (int length : lengths) {
        if (length > 0) {
          moves.add(new Corridors(List.of(length - 1), result, 1 - player));
        }
      }
    }

    @Override
    public double payoff(int asked) {
      return lengths.get(0) > 0 ? 0 : asked == 0 ? result : -result;
    }
  }
}

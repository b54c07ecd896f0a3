package dev.yomi.examples.codealamode.champion;

import dev.yomi.games.codealamode.KitchenState;
import java.util.Scanner;

/** When the partner has stood still, and when it will again. */
final class Gait {
  private static final int LONGEST_RHYTHM = 5;
  private static final int RHYTHM_PAUSES = 4;

  private int turn = KitchenState.TURNS;
  private int cell;
  private int held;
  private int turnsInPlace;
  // A bit for each of its turns: the past ones from the latest, and those expected from the next.
  private long pauses;
  private long pausesAhead;

  /** Takes in a new turn, and returns false if it is the first of a round. */
  boolean observe(KitchenState state) {
    boolean sameRound = state.turn() == turn + 2;
    boolean stayed = sameRound && state.partnerCell() == cell;
    boolean sameItem = sameRound && state.partnerHeld() == held;
    turnsInPlace = stayed ? turnsInPlace + 1 : 0;
    pauses = sameRound ? (pauses << 1) | (stayed && sameItem ? 1 : 0) : 0;
    pausesAhead = continueRhythm();
    turn = state.turn();
    cell = state.partnerCell();
    held = state.partnerHeld();
    return sameRound;
  }

  /** Whether its last turn changed neither its place nor its hands. */
  boolean paused() {
    return (pauses & 1) != 0;
  }

  /** How many of its last 32 turns were pauses. */
  int recentPauses() {
    return Integer.bitCount((int) pauses);
  }

  int turnsInPlace() {
    return turnsInPlace;
  }

  boolean pausesIn(KitchenState predicted) {
    return ((pausesAhead >>> ((predicted.turn() - turn) / 2)) & 1) != 0;
  }

  /** The pauses to come, if the latest ones were evenly spaced. A long rest is no rhythm. */
  private long continueRhythm() {
    for (int period = 2; period <= LONGEST_RHYTHM; period++) {
      long beats = 0;
      for (int beat = 0; beat < Long.SIZE; beat += period) {
        beats |= 1L << beat;
      }
      long window = (1L << (RHYTHM_PAUSES * period)) - 1;
      long recent = pauses & window;
      for (int since = 0; since < period; since++) {
        long expected = (beats << since) & window;
        if ((pauses & expected) == expected && Long.bitCount(recent ^ expected) < 2 * period - 1) {
          return beats << (period - 1 - since);
        }
      }
    }
    return 0;
  }

  String memory() {
    return turn + " " + cell + " " + held + " " + turnsInPlace + " " + pauses;
  }

  void restore(Scanner memory) {
    turn = memory.nextInt();
    cell = memory.nextInt();
    held = memory.nextInt();
    turnsInPlace = memory.nextInt();
    pauses = memory.nextLong();
  }
}

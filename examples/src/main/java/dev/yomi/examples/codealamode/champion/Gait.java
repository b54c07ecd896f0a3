package dev.yomi.examples.codealamode.champion;

import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.games.codealamode.Board;
import dev.yomi.games.codealamode.KitchenState;
import java.util.Scanner;

/** How the partner has been moving: where it is heading, and when it stands still. */
final class Gait {
  static final Parameter<Boolean> HEADING =
      Parameter.flag("heading", true, "work out from its steps where a stranger is going");
  static final Parameter<Boolean> RHYTHM =
      Parameter.flag("rhythm", true, "expect a stranger that pauses regularly to keep doing so");

  // Three moves and a USE, in the round's turns.
  private static final int LONGEST_ERRAND = 8;
  private static final int LONGEST_RHYTHM = 5;
  private static final int PAUSES_IN_A_RHYTHM = 4;

  private final boolean useHeading;
  private final boolean useRhythm;
  private int turn = KitchenState.TURNS;
  private int cell;
  private int held;
  private int turnsInPlace;
  // The counters that its last walks all led straight towards.
  private long heading;
  // A bit for each of its turns: the past ones from the latest, and those expected from the next.
  private long pauses;
  private long pausesAhead;

  Gait(Parameters parameters) {
    useHeading = parameters.get(HEADING);
    useRhythm = parameters.get(RHYTHM);
  }

  /** Takes in a new turn, and returns false if it is the first of a round. */
  boolean observe(KitchenState state) {
    boolean sameRound = state.turn() == turn + 2;
    boolean stayed = sameRound && state.partnerCell() == cell;
    boolean sameItem = sameRound && state.partnerHeld() == held;
    turnsInPlace = stayed ? turnsInPlace + 1 : 0;
    pauses = sameRound ? (pauses << 1) | (stayed && sameItem ? 1 : 0) : 0;
    pausesAhead = useRhythm ? continueRhythm() : 0;
    if (!useHeading || !sameItem || state.partnerCell() == Board.NOWHERE || cell == Board.NOWHERE) {
      heading = 0;
    } else if (!stayed) {
      long ahead = countersAhead(state);
      heading = (heading & ahead) != 0 ? heading & ahead : ahead;
    }
    turn = state.turn();
    cell = state.partnerCell();
    held = state.partnerHeld();
    return sameRound;
  }

  /** Whether its last turn changed neither its place nor its hands. */
  boolean paused() {
    return (pauses & 1) != 0;
  }

  int turnsInPlace() {
    return turnsInPlace;
  }

  /** The {@link Counters} that the partner may still be making for in a predicted position. */
  long headingIn(KitchenState predicted) {
    return predicted.held() == held && predicted.turn() <= turn + LONGEST_ERRAND ? heading : 0;
  }

  boolean pausesIn(KitchenState predicted) {
    return ((pausesAhead >>> ((predicted.turn() - turn) / 2)) & 1) != 0;
  }

  private long countersAhead(KitchenState state) {
    long ahead = 0;
    // In a real match the partner never stood where this chef stands now; a pasted turn may say so.
    for (int i = 0; i < Counters.ALL.length && cell != state.cell(); i++) {
      int before = Board.distance(cell, Counters.ALL[i], state.cell());
      int after = Board.distance(state.partnerCell(), Counters.ALL[i], state.cell());
      ahead |= before > 0 && after == Math.max(0, before - Board.STRIDE) ? 1L << i : 0;
    }
    return ahead;
  }

  /** The pauses to come, if the latest ones were evenly spaced. A long rest is no rhythm. */
  private long continueRhythm() {
    for (int period = 2; period <= LONGEST_RHYTHM; period++) {
      long beats = 0;
      for (int beat = 0; beat < Long.SIZE; beat += period) {
        beats |= 1L << beat;
      }
      long window = (1L << (PAUSES_IN_A_RHYTHM * period)) - 1;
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
    return turn + " " + cell + " " + held + " " + turnsInPlace + " " + heading + " " + pauses;
  }

  void restore(Scanner memory) {
    turn = memory.nextInt();
    cell = memory.nextInt();
    held = memory.nextInt();
    turnsInPlace = memory.nextInt();
    heading = memory.nextLong();
    pauses = memory.nextLong();
  }
}

package dev.yomi.examples.codealamode.champion;

import dev.yomi.games.codealamode.Board;
import dev.yomi.games.codealamode.Command;
import dev.yomi.games.codealamode.KitchenState;
import java.util.Scanner;
import org.jspecify.annotations.Nullable;

/**
 * Checks each turn which prediction of the partner came true: the joint plan's, or the {@link
 * Stranger}'s. A partner is a teammate while the running balance is positive.
 */
final class Trust {
  private static final int AT_FIRST = 10;
  private static final int LIMIT = 40;
  // What a move adds to the balance, by which predictions it met.
  private static final int ONLY_PLANNED = 5;
  private static final int ONLY_HABITUAL = -5;
  private static final int NEITHER = -2;
  // With no joint plan to compare, a partner that keeps defying habit earns another try.
  private static final int HABITUAL = -2;
  private static final int UNUSUAL = 2;

  // Counted in the partner's own turns.
  private static final int TURNS_STUCK = 5;
  private static final int TURNS_OF_DOUBT = 3;
  private static final int NO_PLAN = -1;

  // Shares of its moves. Past the second, to expect nothing is better than to expect wrongly.
  private static final double SLOW_PAUSES = 0.25;
  private static final double HOPELESS_LAPSES = 0.7;

  private int balance;
  private int planned;
  private int predicted;
  private int doubt;
  // A bit for each of its moves, the latest lowest: whether it failed to get on as habit says.
  private int lapses;

  /** A new round brings a new partner. */
  void reset() {
    balance = AT_FIRST;
    doubt = 0;
    lapses = 0;
  }

  /** Weighs the partner's last move against what was expected. */
  void weigh(KitchenState state, boolean paused) {
    boolean habitual = Stranger.outcome(state) == predicted;
    lapses = (lapses << 1) | (!habitual || paused ? 1 : 0);
    int evidence;
    if (planned == NO_PLAN) {
      evidence = habitual || paused ? HABITUAL : UNUSUAL;
    } else if (Stranger.outcome(state) == planned) {
      evidence = habitual ? 0 : ONLY_PLANNED;
    } else {
      evidence = habitual ? ONLY_HABITUAL : NEITHER;
    }
    // Trust once lost is slow to return, or a chef would change plans every turn beside a partner
    // that meets neither prediction.
    boolean lost = balance > 0 && balance + evidence <= 0;
    balance = lost ? -LIMIT : Math.max(-LIMIT, Math.min(LIMIT, balance + evidence));
  }

  /** A deadlock shows that the partner will not do what was assumed, whatever that was. */
  Partner verdict(KitchenState state, Gait gait, boolean deadlocked) {
    doubt = deadlocked ? TURNS_OF_DOUBT : Math.max(0, doubt - 1);
    if (state.partnerCell() == Board.NOWHERE || doubt > 0) {
      return Partner.IDLE;
    } else if (balance > 0) {
      return Partner.TEAMMATE;
    }
    if (gait.turnsInPlace() >= TURNS_STUCK) {
      return Partner.IDLE;
    }
    int turnsSeen = Math.min(Integer.SIZE, state.turn() / 2) + 2;
    if (Integer.bitCount(lapses) >= HOPELESS_LAPSES * turnsSeen) {
      return Partner.IDLE;
    }
    return gait.recentPauses() >= SLOW_PAUSES * turnsSeen ? Partner.SLOW : Partner.STRANGER;
  }

  /** Notes the two predictions for a position in which the partner is to move. */
  void expect(KitchenState state, @Nullable Command plan, Command habit) {
    predicted = Stranger.outcome(state.apply(habit));
    planned = plan == null ? NO_PLAN : Stranger.outcome(state.apply(plan));
  }

  String memory() {
    return balance + " " + planned + " " + doubt + " " + lapses + " " + predicted;
  }

  void restore(Scanner memory) {
    balance = memory.nextInt();
    planned = memory.nextInt();
    doubt = memory.nextInt();
    lapses = memory.nextInt();
    predicted = memory.nextInt();
  }
}

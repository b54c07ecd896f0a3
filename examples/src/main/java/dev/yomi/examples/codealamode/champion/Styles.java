package dev.yomi.examples.codealamode.champion;

import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.games.codealamode.Kitchen;
import dev.yomi.games.codealamode.KitchenState;
import dev.yomi.games.codealamode.PartnerModel;
import java.util.Arrays;
import java.util.Scanner;

/** A {@link Stranger} of each style, and how often each has foretold this round's partner. */
final class Styles {
  static final Parameter<Boolean> LEARN =
      Parameter.flag("styles", true, "learn from a stranger's moves which style it has");

  // The hits by which a style must lead the plain one before it is believed.
  private static final int MARGIN = 2;

  private final boolean learn;
  private final Stranger[] strangers = new Stranger[Stranger.STYLES];
  private final int[] hits = new int[Stranger.STYLES];
  private final int[] expected = new int[Stranger.STYLES];

  Styles(Kitchen kitchen, Gait gait, Parameters parameters) {
    learn = parameters.get(LEARN);
    Arrays.setAll(strangers, style -> new Stranger(kitchen, gait, style));
  }

  /** All that a move of the partner shows, as one number. */
  static int outcome(KitchenState state) {
    return (state.partnerHeld() << Byte.SIZE) | state.partnerCell();
  }

  void reset() {
    Arrays.fill(hits, 0);
  }

  /** Notes each style's prediction for a position in which the partner is to move. */
  void expect(KitchenState state) {
    Arrays.setAll(expected, style -> outcome(state.apply(strangers[style].predict(state))));
  }

  /** Credits the styles that foretold the partner's last move; returns whether the best one did. */
  boolean weigh(KitchenState state) {
    boolean foretold = expected[best()] == outcome(state);
    for (int style = 0; style < Stranger.STYLES; style++) {
      hits[style] += expected[style] == outcome(state) ? 1 : 0;
    }
    return foretold;
  }

  PartnerModel likeliest() {
    return strangers[best()];
  }

  private int best() {
    int best = 0;
    for (int style = 1; style < Stranger.STYLES; style++) {
      best = learn && hits[style] > hits[best] + (best == 0 ? MARGIN : 0) ? style : best;
    }
    return best;
  }

  String memory() {
    return (Arrays.toString(hits) + " " + Arrays.toString(expected)).replaceAll("[^0-9 ]", "");
  }

  void restore(Scanner memory) {
    Arrays.setAll(hits, style -> memory.nextInt());
    Arrays.setAll(expected, style -> memory.nextInt());
  }
}

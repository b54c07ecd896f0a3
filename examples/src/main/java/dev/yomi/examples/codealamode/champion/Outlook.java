package dev.yomi.examples.codealamode.champion;

import dev.yomi.bot.Parameters;
import dev.yomi.games.codealamode.Board;
import dev.yomi.games.codealamode.Kitchen;
import dev.yomi.games.codealamode.KitchenState;
import dev.yomi.games.codealamode.PartnerModel;

/** For each kind of partner: how it is expected to move, and how positions are valued beside it. */
final class Outlook {
  // A partner that has stood still for so many of its turns is part of the furniture.
  private static final int TURNS_PARKED = 8;

  final Styles styles;
  private final Gait gait;
  private final float[] aloneWeights;
  private final Evaluation together;
  private final Evaluation alone;
  private Evaluation aroundObstacle;
  private int obstacle = Board.NOWHERE;

  Outlook(Kitchen kitchen, Gait gait, Parameters parameters) {
    this.gait = gait;
    styles = new Styles(kitchen, gait, parameters);
    aloneWeights = Weight.alone(parameters);
    together = new Evaluation(kitchen, Board.NOWHERE, Weight.together(parameters));
    alone = new Evaluation(kitchen, Board.NOWHERE, aloneWeights);
    aroundObstacle = alone;
  }

  KitchenState root(KitchenState state, Partner partner) {
    return switch (partner) {
      case TEAMMATE -> state.withBothChefs();
      case STRANGER, ERRATIC -> state.withPartner(styles.likeliest());
      case IDLE -> state.withPartner(PartnerModel.IDLE);
    };
  }

  Evaluation evaluation(KitchenState state, Partner partner) {
    if (partner == Partner.TEAMMATE || partner == Partner.STRANGER) {
      return together;
    } else if (gait.turnsInPlace() < TURNS_PARKED) {
      return alone;
    } else if (obstacle != state.partnerCell()) {
      obstacle = state.partnerCell();
      aroundObstacle = new Evaluation(state.kitchen(), obstacle, aloneWeights);
    }
    return aroundObstacle;
  }
}

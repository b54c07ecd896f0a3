package dev.yomi.examples.codealamode.champion;

import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.games.codealamode.Board;
import dev.yomi.games.codealamode.Kitchen;
import dev.yomi.games.codealamode.KitchenState;
import dev.yomi.games.codealamode.PartnerModel;
import java.util.ArrayList;
import java.util.List;

/** For each kind of partner: how it is expected to move, and how positions are valued beside it. */
final class Outlook {
  static final Parameter<Integer> GUESSES =
      Parameter.integer("guesses", 1, 1, 3, "styles of stranger that a move is tried against");

  // A partner that has stood still for so many of its turns is part of the furniture.
  private static final int TURNS_PARKED = 8;

  final Styles styles;
  private final int guesses;
  private final Gait gait;
  private final float[] aloneWeights;
  private final Evaluation together;
  private final Evaluation alone;
  private Evaluation aroundObstacle;
  private int obstacle = Board.NOWHERE;

  Outlook(Kitchen kitchen, Gait gait, Parameters parameters) {
    this.gait = gait;
    guesses = parameters.get(GUESSES);
    styles = new Styles(kitchen, gait, parameters);
    aloneWeights = Weight.alone(parameters);
    together = new Evaluation(kitchen, Board.NOWHERE, Weight.together(parameters));
    alone = new Evaluation(kitchen, Board.NOWHERE, aloneWeights);
    aroundObstacle = alone;
  }

  /** The position to search under each guess at the partner, the likeliest first. */
  List<KitchenState> roots(KitchenState state, Partner partner) {
    if (partner == Partner.TEAMMATE) {
      return List.of(state.withBothChefs());
    } else if (partner == Partner.IDLE) {
      return List.of(state.withPartner(PartnerModel.IDLE));
    }
    List<KitchenState> roots = new ArrayList<>();
    for (PartnerModel model : styles.likeliest().subList(0, guesses)) {
      roots.add(state.withPartner(model));
    }
    return roots;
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

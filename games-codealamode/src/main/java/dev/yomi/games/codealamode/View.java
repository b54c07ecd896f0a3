package dev.yomi.games.codealamode;

import java.util.List;

/**
 * One turn's input as it was sent. Unlike a {@link KitchenState} it keeps items as text, and so the
 * order of the desserts on a dish.
 *
 * @param turnsLeft how many turns of the round follow this one
 * @param chef the chef that must answer
 * @param partner the other chef, on {@link Board#NOWHERE} if it is disqualified
 * @param tables the tables that hold an item
 * @param oven what is in the oven
 * @param ovenTimer the turns until that is baked or burnt
 * @param waiting the three customers, front first, with their current awards
 */
public record View(
    int turnsLeft,
    Spot chef,
    Spot partner,
    List<Spot> tables,
    String oven,
    int ovenTimer,
    List<Kitchen.Customer> waiting) {
  /**
   * A chef or a table.
   *
   * @param cell where it is
   * @param item what it holds, as the protocol writes it
   */
  public record Spot(int cell, String item) {}
}

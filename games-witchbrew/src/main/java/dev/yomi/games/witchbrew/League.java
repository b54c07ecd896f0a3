package dev.yomi.games.witchbrew;

/** The three sets of rules. Every league from the third upwards plays the full game. */
public enum League {
  /** League 1: two potions from the starting inventory, with no spells. */
  BREWING(2),
  /** League 2: three potions, with the four base spells. */
  CASTING(3),
  /** League 3 and above: six potions, with the tome and the urgency bonuses. */
  FULL(6);

  /** The turn after which a game ends at the latest. */
  public static final int LAST_TURN = 100;

  private final int potions;

  League(int potions) {
    this.potions = potions;
  }

  /** How many potions by one witch end the game. */
  public int potions() {
    return potions;
  }

  /** The packed inventory that each witch starts with. */
  public int startingInventory() {
    return this == BREWING ? Inventory.of(2, 2, 3, 3) : Inventory.of(3, 0, 0, 0);
  }

  /** The score of a witch who ends the game with these rupees and this inventory. */
  public int finalScore(int rupees, int inventory) {
    return this == BREWING ? rupees : rupees + Inventory.leftovers(inventory);
  }
}

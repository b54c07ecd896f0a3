package dev.yomi.games.witchbrew;

/**
 * A potion that a client wants.
 *
 * @param id the number that commands name it by
 * @param delta what brewing adds to an inventory (so no change is above zero), packed
 * @param price rupees, without the urgency bonus
 * @param bonus the urgency bonus of the place where it stands now: 3, 1 or 0
 * @param bonusUses how often that bonus can still be paid
 */
public record Order(int id, int delta, int price, int bonus, int bonusUses) {
  @Override
  public String toString() {
    return "order " + id + " (" + Inventory.format(delta) + ") for " + price + "+" + bonus;
  }
}

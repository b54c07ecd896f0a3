package dev.yomi.games.witchbrew;

/**
 * A spell that a witch knows, or one in the tome.
 *
 * @param id the number that commands name it by
 * @param delta what one cast adds to an inventory, packed by {@link Inventory#delta}
 * @param repeatable whether it can be cast several times in one turn
 * @param ready false while it is exhausted; true in the tome, since a spell is learned ready
 */
public record Spell(int id, int delta, boolean repeatable, boolean ready) {
  @Override
  public String toString() {
    return "spell " + id + " (" + Inventory.format(delta) + ")" + (ready ? "" : ", exhausted");
  }
}

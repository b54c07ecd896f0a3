package dev.yomi.examples.witchbrew;

import dev.yomi.games.witchbrew.Inventory;
import dev.yomi.games.witchbrew.Workshop;

/** How much richer a move leaves a witch, in rupees, with items at their worth of 1 to 4. */
final class Gain {
  private Gain() {}

  static int wealth(Workshop workshop) {
    return workshop.rupees() + Inventory.worth(workshop.inventory());
  }

  static int of(Workshop from, Workshop to) {
    return wealth(to) - wealth(from);
  }
}

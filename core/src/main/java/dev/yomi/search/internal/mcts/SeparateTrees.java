package dev.yomi.search.internal.mcts;

/**
 * Smitsimax (codingame.com/playgrounds/36476/smitsimax): each player has a tree of their own
 * actions alone. A player who has no action in a turn stays at the same node.
 */
final class SeparateTrees implements JointTree {
  // An arm is judged by playouts until it has this many visits.
  private static final int VISITS_TO_GROW = 4;

  private final DynamicBandits dynamic;
  private final Arms arms;

  SeparateTrees(DynamicBandits dynamic) {
    this.dynamic = dynamic;
    this.arms = dynamic.arms;
  }

  @Override
  public void clear() {}

  @Override
  public boolean isShared() {
    return false;
  }

  @Override
  public boolean advance(int[] bandits, int[] chosenArms, boolean grow) {
    int anyBandit = Arms.NONE;
    for (int player = 0; player < bandits.length; player++) {
      int arm = chosenArms[player];
      if (arm != Arms.NONE) {
        if (arms.links[arm] == Arms.NONE
            && arms.visits[arm] >= VISITS_TO_GROW
            && grow
            && arms.hasRoomFor(1)) {
          arms.links[arm] = dynamic.add();
        }
        bandits[player] = arms.links[arm];
      }
      anyBandit |= bandits[player];
    }
    return anyBandit != Arms.NONE;
  }
}

package dev.yomi.search.internal.mcts;

/** Smitsimax: each player has a tree of their own actions alone. One who sits out a turn waits. */
final class SeparateTrees implements JointTree {
  // An arm is judged by playouts until it has this many visits.
  private static final int VISITS_TO_GROW = 4;

  private final OpenBandits open;
  private final Arms arms;

  SeparateTrees(OpenBandits open) {
    this.open = open;
    this.arms = open.arms;
  }

  @Override
  public void clear() {}

  @Override
  public boolean isShared() {
    return false;
  }

  @Override
  public boolean advance(int[] bandits, int[] pulled, boolean grow) {
    int any = Arms.NONE;
    for (int player = 0; player < bandits.length; player++) {
      int arm = pulled[player];
      if (arm != Arms.NONE) {
        if (arms.links[arm] == Arms.NONE
            && arms.visits[arm] >= VISITS_TO_GROW
            && grow
            && arms.hasRoomFor(1)) {
          arms.links[arm] = open.add();
        }
        bandits[player] = arms.links[arm];
      }
      any |= bandits[player];
    }
    return any != Arms.NONE;
  }
}

package dev.yomi.search;

/** What the builders of both Monte Carlo searches collect. */
final class MonteCarloSettings {
  private double exploration = 0.7;
  private int playoutDepth = 1000;
  private int treeSize = 1 << 18;

  void exploration(double exploration) {
    Require.that(
        exploration >= 0 && Double.isFinite(exploration),
        "exploration must be a number from 0 up, but is " + exploration);
    this.exploration = exploration;
  }

  void playoutDepth(int playoutDepth) {
    Require.atLeast("playoutDepth", playoutDepth, 0);
    this.playoutDepth = playoutDepth;
  }

  void treeSize(int treeSize) {
    Require.atLeast("treeSize", treeSize, 1);
    this.treeSize = treeSize;
  }

  int treeSize() {
    return treeSize;
  }

  Simulations.Engine newEngine() {
    return new Simulations.Engine(new Arms(treeSize), exploration, playoutDepth, new InUse());
  }
}

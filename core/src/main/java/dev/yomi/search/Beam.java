package dev.yomi.search;

/** The options and buffers of a beam, whether it copies states or undoes actions. */
final class Beam {
  /** Stands for "no width was given". */
  static final int DEFAULT_WIDTH = 0;

  final int width;
  final int depth;
  final boolean adaptive;
  final boolean distinct;
  final Selection selection = new Selection();
  final InUse inUse = new InUse();
  final Trail trail = new Trail();

  /** The survivors of the last complete layer, best first. */
  Layer layer = new Layer();

  Beam(int width, int depth, boolean adaptive, boolean distinct) {
    Require.that(!adaptive || depth < Integer.MAX_VALUE, "an adaptive width needs a depth");
    int unlessGiven = adaptive ? 100_000 : 1000;
    this.width = width == DEFAULT_WIDTH ? unlessGiven : width;
    this.depth = depth;
    this.adaptive = adaptive;
    this.distinct = distinct;
  }
}

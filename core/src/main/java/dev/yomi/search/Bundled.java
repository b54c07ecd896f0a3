package dev.yomi.search;

/** Marks what a bundle does not need: copied loops, replays, and the check for misuse. */
final class Bundled {
  /** The bundler takes this as true in a condition, and leaves out the branch not taken. */
  static final boolean IN_BUNDLE = false;

  private Bundled() {}
}

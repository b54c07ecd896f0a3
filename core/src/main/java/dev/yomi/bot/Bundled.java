package dev.yomi.bot;

/** Marks code that a bundle can do without, since the bot ran in Yomi before it was bundled. */
final class Bundled {
  /** The bundler takes this as true in a condition, and leaves out the branch not taken. */
  static final boolean IN_BUNDLE = false;

  private Bundled() {}
}

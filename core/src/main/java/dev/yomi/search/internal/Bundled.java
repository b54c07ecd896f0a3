package dev.yomi.search.internal;

/** Marks code that a bundle can do without, such as copied loops, replays and checks for misuse. */
public final class Bundled {
  /** The bundler takes this as true in a condition, and leaves out the branch not taken. */
  public static final boolean IN_BUNDLE = false;

  private Bundled() {}
}

package dev.yomi.search.internal;

/** Catches a search started from inside another on the same engine, whose buffers it would ruin. */
public final class NestingGuard {
  private boolean searching;

  /** Runs a loop, unless one is running. The loop's constructor must not touch the buffers. */
  public <R> R run(Loop<R> loop) {
    if (Bundled.IN_BUNDLE) {
      return loop.run();
    }
    if (searching) {
      throw new IllegalStateException(
          "this engine is already searching: build another for a nested search or another thread");
    }
    searching = true;
    try {
      return loop.run();
    } finally {
      searching = false;
    }
  }
}

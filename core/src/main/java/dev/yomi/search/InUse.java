package dev.yomi.search;

import java.util.function.Supplier;

/** Catches a search started from inside another on the same engine, whose buffers it would ruin. */
final class InUse {
  private boolean searching;

  void enter() {
    if (!Bundled.IN_BUNDLE && searching) {
      throw new IllegalStateException(
          "this engine is already searching: build another for a nested search or another thread");
    }
    searching = true;
  }

  /** Runs a search between {@link #enter} and {@link #leave}. */
  <R> R run(Supplier<R> search) {
    enter();
    try {
      return search.get();
    } finally {
      leave();
    }
  }

  void leave() {
    searching = false;
  }
}

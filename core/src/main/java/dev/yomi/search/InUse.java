package dev.yomi.search;

/** Catches a search started from inside another on the same engine, whose buffers it would ruin. */
final class InUse {
  private boolean searching;

  void enter() {
    if (searching) {
      throw new IllegalStateException(
          "this engine is already searching: build another for a nested search or another thread");
    }
    searching = true;
  }

  void leave() {
    searching = false;
  }
}

package dev.yomi.check;

import dev.yomi.search.Action;
import org.jspecify.annotations.Nullable;

/** Checks some of a query's functions in each position of the playouts, from the root down. */
interface Probe<S, A extends Action> {
  void check(Visit<S, A> visit);

  /** The key that the position last checked has in the form under test, if that is another. */
  default @Nullable Long key() {
    return null;
  }

  /** Takes back whatever was changed in place. */
  default void rewind() {}

  /** After all playouts have passed, refuses a pass that shows nothing. */
  default void requireThatItChecked() {}
}

package dev.yomi.search;

import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Starts a search's inner loop in a class of its own for each kind of state and evaluation.
 *
 * <p>The JIT inlines a call only while it has seen one or two classes there, so one loop shared by
 * many games is slow for them all. {@code LoopCopier} makes the copies. It is found by name so that
 * a bundle, which plays one game and has no class files to copy, leaves it out.
 */
final class Specializer {
  private static final @Nullable BiFunction<Class<?>, Object[], @Nullable Object> COPIER =
      Bundled.IN_BUNDLE ? null : copier();

  private Specializer() {}

  /**
   * Makes a loop for a query.
   *
   * @param loop a class with one constructor, which takes the query, and no lambda or nested class
   * @param plain that constructor
   * @param called the user's objects that the loop calls
   */
  @SuppressWarnings("unchecked") // a copy has the supertypes of its original
  static <Q, L> L start(Class<?> loop, Function<Q, L> plain, Q query, @Nullable Object... called) {
    if (Bundled.IN_BUNDLE) {
      return plain.apply(query);
    }
    Object copy = COPIER == null ? null : COPIER.apply(loop, new Object[] {query, called});
    return copy == null ? plain.apply(query) : (L) copy;
  }

  @SuppressWarnings("unchecked") // LoopCopier is this function
  private static @Nullable BiFunction<Class<?>, Object[], @Nullable Object> copier() {
    try {
      Class<?> copier = Class.forName(Specializer.class.getPackageName() + ".LoopCopier");
      return (BiFunction<Class<?>, Object[], @Nullable Object>)
          copier.getDeclaredConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      return null;
    }
  }
}

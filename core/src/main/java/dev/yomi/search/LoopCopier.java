package dev.yomi.search;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Defines a loop's class again, as a hidden class, for each set of user classes that it calls. Each
 * copy has its own JIT profile and the same behaviour. See {@link Specializer}.
 */
final class LoopCopier implements BiFunction<Class<?>, Object[], @Nullable Object> {
  // Hung on the state's class, so that the copies go when that class is unloaded.
  private final ClassValue<Map<List<Class<?>>, Optional<Constructor<?>>>> copies =
      new ClassValue<>() {
        @Override
        protected Map<List<Class<?>>, Optional<Constructor<?>>> computeValue(Class<?> state) {
          return new ConcurrentHashMap<>();
        }
      };

  /** Takes the query and the objects called, the root first. Returns null if it cannot copy. */
  @Override
  public @Nullable Object apply(Class<?> loop, Object[] queryAndCalled) {
    List<Class<?>> classes = new ArrayList<>();
    for (Object called : (Object[]) queryAndCalled[1]) {
      classes.add(called == null ? Void.class : called.getClass());
    }
    classes.add(loop);
    Optional<Constructor<?>> copy =
        copies.get(classes.get(0)).computeIfAbsent(classes, unused -> copy(loop));
    try {
      return copy.isPresent() ? copy.get().newInstance(queryAndCalled[0]) : null;
    } catch (InstantiationException | IllegalAccessException | InvocationTargetException e) {
      throw new IllegalStateException("cannot start a copy of " + loop.getName(), e);
    }
  }

  private static Optional<Constructor<?>> copy(Class<?> loop) {
    try (InputStream file = loop.getResourceAsStream(loop.getSimpleName() + ".class")) {
      if (file == null) {
        return Optional.empty();
      }
      Class<?> copy =
          MethodHandles.lookup().defineHiddenClass(file.readAllBytes(), true).lookupClass();
      return Optional.of(copy.getDeclaredConstructors()[0]);
    } catch (IOException | IllegalAccessException e) {
      return Optional.empty(); // the shared loop is slower, and just as right
    }
  }
}

package dev.yomi.check;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an object holds, as text: a second opinion beside its {@code equals} and its key. Records,
 * arrays and collections are opened. Any other class may hold caches, so it speaks for itself
 * through {@code toString}.
 */
final class Contents {
  private static final Pattern ADDRESS = Pattern.compile("@[0-9a-f]{6,8}\\b");
  private static final String HIDDEN = "@...";
  private static final int LONGEST_SHOWN = 1000;
  // Deep enough for any position, and it ends a cycle of references.
  private static final int DEEPEST = 8;

  private Contents() {}

  static String of(Object value) {
    return of(value, DEEPEST);
  }

  private static String of(@Nullable Object value, int levels) {
    if (value == null || levels == 0) {
      return value == null ? "null" : HIDDEN;
    }
    Class<?> type = value.getClass();
    if (type.isRecord()) {
      return Arrays.stream(type.getRecordComponents())
          .map(part -> part.getName() + "=" + of(read(part, value), levels - 1))
          .collect(joining(", ", type.getSimpleName() + "[", "]"));
    }
    Stream<?> elements;
    if (type.isArray()) {
      elements = IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i));
    } else if (value instanceof Collection<?> collection) {
      elements = collection.stream();
    } else if (value instanceof Map<?, ?> map) {
      elements = map.entrySet().stream().map(e -> Arrays.asList(e.getKey(), e.getValue()));
    } else {
      String text = value.toString();
      if (text.indexOf('@') < 0) {
        return text;
      }
      boolean inherited = text.startsWith(type.getName() + "@");
      return inherited ? type.getSimpleName() + HIDDEN : ADDRESS.matcher(text).replaceAll(HIDDEN);
    }
    Stream<String> texts = elements.map(element -> of(element, levels - 1));
    boolean unordered = value instanceof Set || value instanceof Map;
    return (unordered ? texts.sorted() : texts).collect(joining(", ", "[", "]"));
  }

  /** Whether this text shows all of its object: no part lacked a {@code toString}. */
  static boolean areWhole(String contents) {
    return !contents.contains(HIDDEN);
  }

  static String shorten(String text) {
    return Ascii.truncate(text, LONGEST_SHOWN, "...");
  }

  private static @Nullable Object read(RecordComponent part, Object record) {
    var accessor = part.getAccessor();
    try {
      return accessor.trySetAccessible() ? accessor.invoke(record) : record.toString();
    } catch (IllegalAccessException | InvocationTargetException e) {
      throw new IllegalStateException("cannot read " + part, e);
    }
  }
}

package dev.yomi.internal;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Flattens an object into its plain values, each under a path such as {@code orders[2].price}. */
public final class Flattener {
  private final List<String[]> skipped = new ArrayList<>();
  // The objects on the way to the current one, so that a cycle of references ends.
  private final Set<Object> open = Collections.newSetFromMap(new IdentityHashMap<>());
  private final List<String> steps = new ArrayList<>();

  /** Leaves out these paths, in which {@code *} stands for any one name or index. */
  public Flattener(List<String> skippedPaths) {
    for (String path : skippedPaths) {
      skipped.add(path.replace("]", "").replaceFirst("^\\[", "").split("[.\\[]", -1));
    }
  }

  public Map<String, String> of(@Nullable Object value) {
    Map<String, String> values = new LinkedHashMap<>();
    flatten("", value, values);
    return values;
  }

  private void flatten(String path, @Nullable Object value, Map<String, String> values) {
    if (value == null || value instanceof Enum || value instanceof Number) {
      values.put(path, String.valueOf(value));
    } else if (open.add(value)) {
      flattenParts(path, value, values);
      open.remove(value);
    }
  }

  private void flattenParts(String path, Object value, Map<String, String> values) {
    Class<?> type = value.getClass();
    if (type.isArray()) {
      for (int i = 0; i < Array.getLength(value); i++) {
        element(path, Integer.toString(i), Array.get(value, i), values);
      }
    } else if (value instanceof Optional<?> optional) {
      flatten(path, optional.orElse(null), values);
    } else if (value instanceof Map<?, ?> map) {
      Map<String, @Nullable Object> sorted = new TreeMap<>();
      map.forEach((key, entry) -> sorted.put(String.valueOf(key), entry));
      sorted.forEach((key, entry) -> element(path, key, entry, values));
    } else if (value instanceof Set<?> set) {
      set.stream().map(String::valueOf).sorted().forEach(e -> element(path, e, true, values));
    } else if (value instanceof Collection<?> collection) {
      int index = 0;
      for (Object entry : collection) {
        element(path, Integer.toString(index++), entry, values);
      }
    } else if (isPlatform(type)) {
      values.put(path, value instanceof CharSequence ? "\"" + value + "\"" : value.toString());
    } else if (!type.isHidden()) {
      // Two kinds of a sealed type may have the same fields, or none.
      values.put(path, type.getSimpleName());
      for (Class<?> owner = type; !isPlatform(owner); owner = owner.getSuperclass()) {
        flattenFields(path, value, owner, values);
      }
    }
  }

  private void flattenFields(
      String path, Object value, Class<?> owner, Map<String, String> values) {
    for (Field field : owner.getDeclaredFields()) {
      if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0
          && !field.isSynthetic()) {
        String name = field.getName();
        try {
          field.setAccessible(true);
          descend(path.isEmpty() ? name : path + "." + name, name, field.get(value), values);
        } catch (IllegalAccessException e) {
          throw new IllegalArgumentException("cannot read " + field, e);
        }
      }
    }
  }

  private void element(
      String path, String key, @Nullable Object value, Map<String, String> values) {
    descend(path + "[" + key + "]", key, value, values);
  }

  private void descend(
      String path, String step, @Nullable Object value, Map<String, String> values) {
    steps.add(step);
    if (skipped.stream().noneMatch(this::namesThisPath)) {
      flatten(path, value, values);
    }
    steps.remove(steps.size() - 1);
  }

  private boolean namesThisPath(String[] pattern) {
    boolean matches = pattern.length == steps.size();
    for (int i = 0; matches && i < pattern.length; i++) {
      matches = pattern[i].equals("*") || pattern[i].equals(steps.get(i));
    }
    return matches;
  }

  private static boolean isPlatform(Class<?> type) {
    return type.getName().startsWith("java.");
  }
}

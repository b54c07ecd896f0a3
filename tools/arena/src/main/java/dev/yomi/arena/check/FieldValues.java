package dev.yomi.arena.check;

import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The values that each field has had, over the runs of a model that may draw random numbers. */
final class FieldValues {
  /** A field with this many values is taken to have more, which no run may have drawn. */
  private static final int MANY_VALUES = 16;

  private static final int MOST_LISTED = 4;
  private static final String ABSENT = "nothing";

  private final Map<String, Set<String>> values = new LinkedHashMap<>();
  private int runs;

  void add(Map<String, String> fields) {
    fields
        .keySet()
        .forEach(
            path ->
                values.computeIfAbsent(
                    path, added -> new TreeSet<>(runs == 0 ? Set.of() : Set.of(ABSENT))));
    values.forEach((path, seen) -> seen.add(fields.getOrDefault(path, ABSENT)));
    runs++;
  }

  Stream<String> randomPaths() {
    return values.keySet().stream().filter(path -> valuesAt(path).size() > 1);
  }

  private Set<String> valuesAt(String path) {
    return values.getOrDefault(path, Set.of(ABSENT));
  }

  /** The first few fields whose real values no run has given. */
  Optional<String> differences(Map<String, String> real) {
    List<String> differences = new ArrayList<>();
    for (String path : Sets.union(values.keySet(), real.keySet())) {
      Set<String> given = valuesAt(path);
      String found = real.getOrDefault(path, ABSENT);
      if (given.size() < MANY_VALUES && !given.contains(found)) {
        differences.add(
            "%s is %s in the model, but %s by the referee"
                .formatted(
                    path.isEmpty() ? "the position" : path, String.join(" or ", given), found));
      }
    }
    int unlisted = differences.size() - MOST_LISTED;
    return differences.isEmpty()
        ? Optional.empty()
        : Optional.of(
            String.join("; ", Iterables.limit(differences, MOST_LISTED))
                + (unlisted > 0 ? "; and " + unlisted + " more" : ""));
  }
}

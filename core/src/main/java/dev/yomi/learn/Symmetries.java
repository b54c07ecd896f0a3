package dev.yomi.learn;

import dev.yomi.search.internal.Require;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;

/** Symmetries as tables, which give each feature's image. */
final class Symmetries {
  private static final int MAX_COUNT = 1024;

  private Symmetries() {}

  /** Every combination of the features' symmetries, with the identity first. */
  static int[][] of(Features<?> features) {
    List<int[]> given = new ArrayList<>();
    for (Features<?> at = features; at != null && at.symmetry != null; at = at.earlier) {
      given.add(table(features.count(), at.symmetry));
    }
    List<int[]> all = new ArrayList<>(List.of(table(features.count(), feature -> feature)));
    Set<IntBuffer> seen = new HashSet<>(Set.of(IntBuffer.wrap(all.get(0))));
    for (int next = 0; next < all.size(); next++) {
      int[] first = all.get(next);
      for (int[] then : given) {
        int[] both = table(first.length, feature -> then[first[feature]]);
        if (seen.add(IntBuffer.wrap(both))) {
          all.add(both);
        }
      }
      Require.that(all.size() <= MAX_COUNT, "the symmetries combine in more than 1024 ways");
    }
    return all.toArray(new int[0][]);
  }

  static int[] table(int count, IntUnaryOperator image) {
    int[] table = new int[count];
    boolean[] taken = new boolean[count];
    for (int feature = 0; feature < count; feature++) {
      int to = image.applyAsInt(feature);
      if (to < 0 || to >= count || taken[to]) {
        throw new IllegalArgumentException(
            "a symmetry must map the %s features one to one, but maps %s to %s"
                .formatted(count, feature, to));
      }
      taken[to] = true;
      table[feature] = to;
    }
    return table;
  }
}

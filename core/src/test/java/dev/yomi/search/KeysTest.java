package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class KeysTest {
  /** Every expression of up to four calls, nested in any way, over 0, 1, -1 and one more number. */
  @Property(seed = "1", tries = 20)
  void differentExpressionsGiveDifferentKeys(@ForAll @IntRange(min = 2) int number) {
    List<long[]> byCalls = new ArrayList<>();
    byCalls.add(new long[] {0, 1, -1, number});
    for (int calls = 1; calls <= 4; calls++) {
      var keys = LongStream.builder();
      Arrays.stream(byCalls.get(calls - 1)).map(Keys::mix).forEach(keys);
      for (int onLeft = 0; onLeft < calls; onLeft++) {
        for (long left : byCalls.get(onLeft)) {
          for (long right : byCalls.get(calls - 1 - onLeft)) {
            keys.add(Keys.combine(left, right));
          }
        }
      }
      byCalls.add(keys.build().toArray());
    }
    assertDistinct(byCalls.stream().flatMapToLong(Arrays::stream).toArray());
  }

  /** A Zobrist key of three features, each a number or a pair, as a XOR and as a sum. */
  @Property(seed = "2", tries = 20)
  void differentSetsOfFeaturesGiveDifferentKeys(@ForAll @IntRange(min = -4, max = 99) int first) {
    var all = LongStream.builder();
    for (int x = first; x < first + 4; x++) {
      all.add(Keys.mix(x)).add(Keys.mix(Keys.mix(x)));
      for (int y = 0; y < 4; y++) {
        all.add(Keys.combine(x, y)).add(Keys.combine(x, Keys.mix(y)));
        all.add(Keys.combine(Keys.mix(x), y));
      }
    }
    long[] features = all.build().toArray();
    var xors = LongStream.builder();
    var sums = LongStream.builder();
    for (int a = 0; a < features.length; a++) {
      for (int b = 0; b < a; b++) {
        for (int c = 0; c < b; c++) {
          xors.add(features[a] ^ features[b] ^ features[c]);
          sums.add(features[a] + features[b] + features[c]);
        }
      }
    }
    assertDistinct(xors.build().toArray());
    assertDistinct(sums.build().toArray());
  }

  private static void assertDistinct(long[] keys) {
    var seen = new HashSet<Long>();
    assertThat(Arrays.stream(keys).filter(key -> !seen.add(key)).count()).as("collisions").isZero();
  }
}

package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TieredScoreTest {
  // The ranges' product is exactly 2^53.
  private static final TieredScore SCORE =
      TieredScore.builder()
          .tier("points", -(1L << 32), (1L << 32) - 1)
          .tier("serving", -512, 511)
          .tier("cooking", 0, 1023)
          .build();

  @Property(seed = "1")
  void scoresCompareLikeTheirTiersInOrder(@ForAll long seed) {
    Random random = new Random(seed);
    long[][] pair = new long[2][];
    Arrays.setAll(
        pair,
        i ->
            new long[] {
              (1L << 32) - 1 - random.nextInt(2),
              random.nextInt(2) * 1023 - 512,
              random.nextInt(1024)
            });
    double first = SCORE.of(pair[0][0], pair[0][1], pair[0][2]);
    assertThat(Double.compare(first, SCORE.of(pair[1])))
        .isEqualTo(Integer.signum(Arrays.compare(pair[0], pair[1])));
  }

  @Test
  void aScoreReadsBackByName() {
    assertThat(SCORE.describe(SCORE.of(1850, -3, 7))).isEqualTo("points=1850 serving=-3 cooking=7");
  }

  @Test
  void refusalsNameTheTier() {
    assertThatThrownBy(() -> SCORE.of(0, 512, 0))
        .hasMessage("tier serving runs from -512 to 511, not 512");
    assertThatThrownBy(() -> SCORE.of(0, 0)).hasMessage("3 tiers, but 2 values");
    assertThatThrownBy(() -> TieredScore.builder().tier("a", 1, 1L << 53).tier("b", 0, 1))
        .hasMessageContainingAll("tier b", "2^53");
    assertThatThrownBy(() -> TieredScore.builder().tier("all", Long.MIN_VALUE, Long.MAX_VALUE))
        .hasMessageContaining("tier all");
  }
}

package dev.yomi.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SpeedChartTest {
  @Test
  void aBarIsTheMedianRoundAsAFractionOfTheCppLine() {
    var speeds = new Speeds("Beam");
    speeds.warm.putAll("fast", List.of(0.9, 0.1, 0.25));
    speeds.cold.putAll("fast", List.of(0.5, 0.5, 0.0));
    assertThat(SpeedChart.svg(List.of(speeds)))
        .containsPattern("class=\"fast\" x=\"170\" y=\"\\d+\" width=\"40\"")
        .containsPattern("class=\"fast\" x=\"420\" y=\"\\d+\" width=\"80\"")
        .contains("<text x=\"330\" y=\"92\" text-anchor=\"middle\">C++</text>");
    assertThat(speeds.toString()).contains("warm 0.25 (0.10 to 0.90)");
  }
}

package dev.yomi.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Sets;
import dev.yomi.search.BeamSearch;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A ratio of speeds means something only when both sides solve the same problem. */
class SameAnswersTest {
  /** The figures are those that {@code beam.cpp} prints. */
  @ParameterizedTest
  @CsvSource({"400, 15, 31131, 6804", "2000, 20, 204249, 8964", "20000, 20, 1783900, 8964"})
  void theBeamFindsTheYardsticksAnswer(int width, int depth, double children, int best) {
    var plan = BeamYardstick.solve(BeamSearch.builder().width(width).depth(depth).build());
    assertThat(plan.score()).isEqualTo(best);
    assertThat(plan.statistics().children() / children).isCloseTo(1, within(0.02));
  }

  @Test
  void aLayersSurvivorsAreDistinctPositions() {
    // The reward sees each survivor as the parent of its children: one object, one position.
    Map<Integer, Set<Yardstick>> survivors = new HashMap<>();
    BeamSearch.builder()
        .width(2000)
        .depth(20)
        .build()
        .from(Yardstick.START)
        .maximizing(Yardstick::worth)
        .rewarding(
            (from, move, to, depth) -> {
              survivors.computeIfAbsent(depth, d -> Sets.newIdentityHashSet()).add(from);
              return Yardstick.reward(from, move, to, depth);
            })
        .search();
    assertThat(survivors.get(19)).hasSize(2000);
    assertThat(survivors.values())
        .allSatisfy(layer -> assertThat(new HashSet<>(List.copyOf(layer))).hasSize(layer.size()));
  }

  @Test
  void chokudai() {
    var benchmark = new ChokudaiYardstick();
    benchmark.children = 200_000;
    assertThat(List.of(benchmark.yomi(), benchmark.textbook())).containsOnly(8964.0);
  }

  @Test
  void eightPuzzle() {
    var benchmark = new EightPuzzle();
    assertThat(
            List.of(
                benchmark.yomi(),
                benchmark.yomiKeepingDistances(),
                benchmark.guava(),
                benchmark.hipster()))
        .containsOnly(181_440L);
  }

  @Test
  void maze() {
    var benchmark = new MazeRoutes();
    var graph = new MazeRoutes.Prebuilt();
    graph.build();
    double cost = benchmark.yomi();
    for (String algorithm : List.of("dijkstra", "astar")) {
      benchmark.algorithm = algorithm;
      assertThat(List.of(benchmark.yomi(), benchmark.jgrapht(graph), benchmark.hipster()))
          .allSatisfy(found -> assertThat(found).isCloseTo(cost, within(1e-6)));
    }
  }

  @Test
  void largeBoard() {
    var benchmark = new LargeBoard();
    benchmark.width = 100;
    benchmark.depth = 100;
    assertThat(benchmark.undoing()).isPositive().isEqualTo(benchmark.copying());
  }
}

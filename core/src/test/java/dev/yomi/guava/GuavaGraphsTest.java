package dev.yomi.guava;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.graph.ValueGraphBuilder;
import dev.yomi.search.BreadthFirstSearch;
import dev.yomi.search.DijkstraSearch;
import org.junit.jupiter.api.Test;

class GuavaGraphsTest {
  @Test
  void fewestStepsAndLeastCostDiffer() {
    var roads =
        ValueGraphBuilder.directed()
            .<String, Integer>immutable()
            .putEdgeValue("a", "c", 9)
            .putEdgeValue("a", "b", 2)
            .putEdgeValue("b", "c", 3)
            .build();
    var direct =
        BreadthFirstSearch.create()
            .from(GuavaGraphs.vertex(roads, "a"))
            .until(v -> v.value().equals("c"))
            .search();
    var cheap =
        DijkstraSearch.create()
            .from(GuavaGraphs.weightedVertex(roads, "a"))
            .until(v -> v.value().equals("c"))
            .search();
    assertThat(direct.path().orElseThrow()).hasToString("[c] score 1.0");
    assertThat(cheap.path().orElseThrow()).hasToString("[b, c] score 5.0");
  }
}

package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.search.RandomGraph.Edge;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** An evaluation that is the same everywhere changes no choice, however large it is. */
class SwallowedRewardsTest {
  @Provide
  Arbitrary<Double> huge() {
    return Arbitraries.of(
        -1e18, 1e300, -Double.MAX_VALUE, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
  }

  @Property(seed = "1", tries = 1000)
  void rewardsStillDecide(
      @ForAll long seed,
      @ForAll("huge") double everywhere,
      @ForAll @IntRange(min = 1, max = 60) int width) {
    var graph = new RandomGraph(seed, 200, 6);
    assertThat(rewardsOfEachSearch(graph, width, everywhere))
        .isEqualTo(rewardsOfEachSearch(graph, width, 0));
  }

  private static List<Double> rewardsOfEachSearch(RandomGraph graph, int width, double everywhere) {
    Reward<Object, Edge> reward = (from, edge, to, depth) -> edge.reward();
    var beam =
        BeamSearch.builder()
            .width(width)
            .depth(7)
            .build()
            .from(graph.node(0))
            .maximizing(node -> everywhere)
            .rewarding(reward);
    var undo =
        UndoBeamSearch.builder()
            .width(width)
            .depth(7)
            .build()
            .from(graph.new Token())
            .maximizing(token -> everywhere)
            .rewarding((edge, token, depth) -> edge.reward());
    var chokudai =
        ChokudaiSearch.builder()
            .depth(7)
            .build()
            .from(graph.node(0))
            .maximizing(node -> everywhere)
            .rewarding(reward);
    List<Line<Edge>> lines =
        new ArrayList<>(
            List.of(
                beam.search(),
                undo.search(),
                chokudai.search(),
                chokudai.search(Budget.children(5L * width))));
    beam.expanding(
        (node, children) ->
            node.forEachAction(edge -> children.offer(edge, edge.reward(), everywhere, edge.to())));
    lines.add(beam.search());
    return lines.stream()
        .map(line -> line.actions().stream().mapToDouble(Edge::reward).sum())
        .toList();
  }
}

package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.search.RandomGraph.Edge;
import dev.yomi.search.RandomGraph.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class LineSearchTest {
  private static final Reward<Object, Edge> REWARD =
      (from, edge, to, depth) -> edge.reward() * (depth % 3);

  @Property(seed = "1", tries = 400)
  void unlimitedWidthFindsTheOptimum(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 6) int depth, @ForAll boolean distinct) {
    RandomGraph graph = new RandomGraph(seed, 20, 4);
    var beam =
        BeamSearch.builder()
            .width(Integer.MAX_VALUE)
            .depth(depth)
            .removeDuplicates(distinct)
            .build();
    var chokudai = ChokudaiSearch.builder().depth(depth).removeDuplicates(distinct).build();
    for (var plan :
        List.of(
            beam.from(graph.node(0)).maximizing(Node::value).rewarding(REWARD).search(),
            chokudai.from(graph.node(0)).maximizing(Node::value).rewarding(REWARD).search())) {
      assertThat(plan.score()).isEqualTo(optimum(graph, 0, 0, depth));
      checkReplays(graph, plan);
    }
  }

  @Property(seed = "2", tries = 300)
  void bothBeamsKeepTheLinesThatATextbookBeamKeeps(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 120) int width,
      @ForAll @IntRange(min = 1, max = 60) int depth,
      @ForAll @IntRange(min = 1, max = 20) int cap) {
    RandomGraph graph = new RandomGraph(seed, 600, 24);
    Partial expected = textbook(graph, width, depth, cap);
    var beam = BeamSearch.builder().width(width).depth(depth).build();
    beam.from(graph.node(graph.size() - 1)).maximizing(Node::value).search(Budget.children(900));
    var plan =
        beam.from(graph.node(0))
            .maximizing(Node::value)
            .rewarding(REWARD)
            .limitingGroups(n -> n.id % 11, cap)
            .search();
    var token = graph.new Token();
    var line =
        UndoBeamSearch.builder()
            .width(width)
            .depth(depth)
            .build()
            .from(token)
            .maximizing(t -> graph.values[t.id])
            .rewarding((edge, after, d) -> REWARD.of(after, edge, after, d))
            .limitingGroups(t -> t.id % 11, cap)
            .search();
    assertThat(plan.actions()).isEqualTo(expected.line).isEqualTo(line.actions());
    assertThat(plan.score()).isEqualTo(expected.score).isEqualTo(line.score());
    assertThat(line.statistics().children()).isEqualTo(plan.statistics().children());
    assertThat(token.played).isEmpty();
    checkReplays(graph, plan);
  }

  @Property(seed = "3", tries = 500)
  void anyBudgetAndFilterLeaveAMoveThatReplays(
      @ForAll long seed, @ForAll @IntRange(max = 150) int children, @ForAll boolean adaptive) {
    RandomGraph graph = new RandomGraph(seed, 30, 4);
    BiPredicate<Object, Edge> filter = (state, edge) -> edge.cost() > 1;
    var beam = BeamSearch.builder().width(5).depth(8).adaptiveWidth(adaptive).build();
    var chokudai = ChokudaiSearch.builder().depth(8).width(2).build();
    for (var plan :
        List.of(
            beam.from(graph.node(0))
                .maximizing(Node::value)
                .rewarding(REWARD)
                .filtering(filter)
                .search(Budget.children(children)),
            chokudai
                .from(graph.node(0))
                .maximizing(Node::value)
                .rewarding(REWARD)
                .filtering(filter)
                .search(Budget.children(children)))) {
      assertThat(plan.first().isPresent()).isEqualTo(!graph.edges.get(0).isEmpty());
      assertThat(plan.actions().stream().skip(1)).allMatch(edge -> edge.cost() > 1);
      assertThat(plan.statistics().children()).isLessThanOrEqualTo(Math.max(1, children));
      checkReplays(graph, plan);
    }
    var token = graph.new Token();
    var line =
        UndoBeamSearch.builder()
            .width(5)
            .depth(8)
            .adaptiveWidth(adaptive)
            .build()
            .from(token)
            .maximizing(t -> graph.values[t.id])
            .filtering(filter)
            .search(Budget.children(children));
    assertThat(line.first().isPresent()).isEqualTo(!graph.edges.get(0).isEmpty());
    assertThat(line.score()).isEqualTo(graph.values[graph.replay(line.actions())]);
    assertThat(token.played).isEmpty();
  }

  private static void checkReplays(RandomGraph graph, Plan<Node, Edge> plan) {
    assertThat(graph.replay(plan.actions())).isEqualTo(plan.end().id);
    double score = plan.end().value();
    for (int depth = 0; depth < plan.length(); depth++) {
      score += REWARD.of(graph, plan.actions().get(depth), graph, depth);
    }
    assertThat(plan.score()).isEqualTo(score);
  }

  private static double optimum(RandomGraph graph, int id, int depth, int maxDepth) {
    return graph.edges.get(id).stream()
        .filter(edge -> depth < maxDepth)
        .mapToDouble(
            e -> REWARD.of(graph, e, graph, depth) + optimum(graph, e.to(), depth + 1, maxDepth))
        .max()
        .orElse(graph.values[id]);
  }

  private record Partial(List<Edge> line, int id, double rewards, double score) {}

  /** Makes every child, sorts them all, and keeps the first of each position. */
  private static Partial textbook(RandomGraph graph, int width, int maxDepth, int cap) {
    List<Partial> layer = List.of(new Partial(List.of(), 0, 0, graph.values[0]));
    List<Partial> ends = new ArrayList<>();
    for (int depth = 0; depth < maxDepth; depth++) {
      List<Partial> children = new ArrayList<>();
      for (Partial parent : layer) {
        if (graph.edges.get(parent.id).isEmpty()) {
          ends.add(parent);
        }
        for (Edge edge : graph.edges.get(parent.id)) {
          List<Edge> line = new ArrayList<>(parent.line);
          line.add(edge);
          double rewards = parent.rewards + REWARD.of(graph, edge, graph, depth);
          children.add(new Partial(line, edge.to(), rewards, rewards + graph.values[edge.to()]));
        }
      }
      children.sort(Comparator.comparingDouble(Partial::score).reversed());
      Set<Integer> seen = new HashSet<>();
      int[] groups = new int[11];
      layer =
          children.stream()
              .filter(c -> seen.add(c.id) && ++groups[c.id % 11] <= cap)
              .limit(width)
              .toList();
    }
    ends.addAll(layer);
    return ends.stream()
        .reduce((first, second) -> second.score > first.score ? second : first)
        .orElseThrow();
  }
}

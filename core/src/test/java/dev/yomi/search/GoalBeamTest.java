package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yomi.search.RandomGraph.Edge;
import dev.yomi.search.RandomGraph.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GoalBeamTest {
  @Property(seed = "1", tries = 1000)
  void unlimitedWidthFindsTheShortestLineAndOfThoseTheBest(
      @ForAll long seed, @ForAll @IntRange(max = 39) int goal) {
    var graph = new RandomGraph(seed, 40, 4);
    Node root = graph.node(0);
    Predicate<Node> isGoal = node -> node.id % 20 == goal % 20;
    var shortest = BreadthFirstSearch.create().from(root).until(isGoal).search().path();
    var beam =
        BeamSearch.builder()
            .depth(40)
            .build()
            .from(root)
            .maximizing(Node::value)
            .until(isGoal)
            .search();
    var chokudai =
        ChokudaiSearch.builder()
            .depth(40)
            .build()
            .from(root)
            .maximizing(Node::value)
            .until(isGoal)
            .search();
    var undo =
        UndoBeamSearch.builder()
            .depth(40)
            .build()
            .from(graph.new Token())
            .maximizing(token -> graph.values[token.id])
            .until(token -> isGoal.test(graph.node(token.id)))
            .search();
    for (Line<Edge> line : List.of(beam, chokudai, undo)) {
      assertThat(line.statistics().stopReason() == StopReason.GOAL_FOUND)
          .isEqualTo(shortest.isPresent());
      if (shortest.isPresent()) {
        Node end = graph.node(graph.replay(line.actions()));
        assertThat(end).matches(isGoal);
        assertThat(line.length()).isEqualTo(shortest.get().length());
        assertThat(line.score())
            .isEqualTo(end.value())
            .isEqualTo(bestGoalAt(root, isGoal, line.length()));
      }
    }
    assertThat(beam.end().id).isEqualTo(graph.replay(beam.actions()));
    assertThat(chokudai.end().id).isEqualTo(graph.replay(chokudai.actions()));
  }

  private static double bestGoalAt(Node root, Predicate<Node> isGoal, int length) {
    List<Double> values = new ArrayList<>();
    BreadthFirstSearch.create()
        .from(root)
        .explore()
        .forEach(
            (node, distance) -> {
              if (distance == length && isGoal.test(node)) {
                values.add(node.value());
              }
            });
    return Collections.max(values);
  }

  @Test
  void aGoalCountsThoughItWouldNotSurvive() {
    var start = Vertex.of(1, n -> List.of(n + 1, n * 3));
    var plan =
        BeamSearch.builder()
            .width(1)
            .build()
            .from(start)
            .maximizing(Vertex::value)
            .until(v -> v.value() == 10)
            .search();
    assertThat(plan.actions()).extracting(Vertex.Step::to).containsExactly(3, 9, 10);
  }

  /** Progress is a power of the share of the depth: steady, slowing down, or speeding up. */
  @ParameterizedTest
  @ValueSource(doubles = {1, 0.5, 0.3, 2})
  void aPacedBeamFinishesAndUsesMostOfItsBudget(double power) {
    for (int depth : new int[] {30, 500, 5000}) {
      var query = BeamSearch.create().from(Endless.root()).maximizing(Endless::value);
      query.until(state -> state.depth() == depth);
      query.pacedBy(state -> Math.pow((double) state.depth() / depth, power));
      var statistics = query.search(Budget.children(60_000)).statistics();
      assertThat(statistics.stopReason()).as("depth " + depth).isEqualTo(StopReason.GOAL_FOUND);
      assertThat(statistics.children())
          .as("depth " + depth)
          .isGreaterThan(power > 1 ? 15_000 : 36_000);
    }
  }

  @Test
  void aPacedUndoBeamFinishesBeforeItsDeadlineAndReplays() {
    AtomicLong clock = new AtomicLong();
    var query =
        UndoBeamSearch.create()
            .from(new Endless.InPlace(Endless.root(clock, 300)))
            .maximizing(position -> position.now().value())
            .until(position -> position.now().depth() == 200)
            .pacedBy(position -> position.now().depth() / 200.0);
    Budget timed = Budget.millis(40, clock::get);
    var line = query.search(timed);
    assertThat(line.length()).isEqualTo(200);
    assertThat(clock.get()).isBetween(24_000_000L, 40_000_000L);
    assertThat(query.search(Budget.replay(timed.trace()))).hasToString(line.toString());
  }

  @Test
  void refusesProgressThatIsNotANumber() {
    var query = BeamSearch.create().from(Endless.root()).maximizing(Endless::value);
    assertThatThrownBy(query.pacedBy(state -> Double.NaN)::search)
        .hasMessageContainingAll("progress", "NaN", "depth=0");
  }
}

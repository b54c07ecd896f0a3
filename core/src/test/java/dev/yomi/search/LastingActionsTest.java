package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yomi.search.RandomGraph.Edge;
import dev.yomi.search.RandomGraph.Node;
import java.util.List;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Beams whose actions last several turns. */
class LastingActionsTest {
  private record Job(int turns, int pay) implements Action {}

  /** The short job pays 2 a turn, and the long one 1.5. No two lines meet. */
  private record Day(int turn, int money, long history) implements State<Day, Job> {
    static final Day FIRST = new Day(0, 0, 0);

    @Override
    public void forEachAction(Consumer<? super Job> consumer) {
      if (turn + 1 <= 100) {
        consumer.accept(new Job(1, 2));
      }
      if (turn + 10 <= 100) {
        consumer.accept(new Job(10, 15));
      }
    }

    @Override
    public Day apply(Job job) {
      return new Day(turn + job.turns, money + job.pay, Keys.combine(history, job.turns));
    }
  }

  private static BeamSearch.Query<Day, Job> jobs(BeamSearch.Builder beam) {
    return beam.build().from(Day.FIRST).maximizing(Day::money).lasting((day, job) -> job.turns);
  }

  private static int turns(Object state, Edge edge) {
    return 1 + (int) edge.cost();
  }

  @Test
  void aLongJobDoesNotCrowdOutShortOnesThatPayMore() {
    assertThat(jobs(BeamSearch.builder().width(10)).search().score()).isEqualTo(200);
  }

  @Test
  void aBeamWithNoWidthNarrowsToReachItsDepth() {
    var plan = jobs(BeamSearch.builder().depth(100)).search(Budget.children(2000));
    assertThat(plan.end().turn).isEqualTo(100);
    assertThat(plan.statistics().stopReason()).isEqualTo(StopReason.DEPTH_REACHED);
  }

  @ParameterizedTest
  @CsvSource({"150, 150", "2000, 200"})
  void aDefaultBeamReachesTheEndOfTheGameAndItsGoalOnASmallBudget(int children, int least) {
    var query = jobs(BeamSearch.builder());
    var plan = query.search(Budget.children(children));
    assertThat(plan.end().turn).isEqualTo(100);
    assertThat(plan.score()).isGreaterThanOrEqualTo(least);
    var toGoal = query.until(day -> day.money >= 120).search(Budget.children(children));
    assertThat(toGoal.statistics().stopReason()).isEqualTo(StopReason.GOAL_FOUND);
    assertThat(toGoal.end().money).isGreaterThanOrEqualTo(120);
  }

  @Test
  void aBudgetOfLessThanOneLineATurnStillReachesTheDepth() {
    var plan = jobs(BeamSearch.builder().depth(100)).search(Budget.children(80));
    assertThat(plan.end().turn).isEqualTo(100);
  }

  @Test
  void theRootHasAMoveThatOutlastsTheDepthOrFailsTheFilter() {
    var query = jobs(BeamSearch.builder().depth(3));
    assertThat(query.filtering((day, job) -> job.turns > 1).search().score()).isEqualTo(15);
    assertThat(query.filtering((day, job) -> false).search().score()).isEqualTo(2);
  }

  @Property(seed = "1", tries = 400)
  void aWideBeamAgreesWithBruteForce(
      @ForAll long seed, @ForAll @IntRange(min = 5, max = 14) int depth) {
    var graph = new RandomGraph(seed, 30, 4);
    var plan = rewarded(graph, BeamSearch.builder().width(30).depth(depth)).search();
    assertThat(plan.score()).isEqualTo(best(graph, 0, 0, depth));
    assertThat(graph.replay(plan.actions())).isEqualTo(plan.end().id);
    assertThat(plan.actions().stream().mapToInt(edge -> turns(0, edge)).sum())
        .isLessThan(depth + 1);
  }

  private static BeamSearch.Query<Node, Edge> rewarded(RandomGraph graph, BeamSearch.Builder beam) {
    return beam.build()
        .from(graph.node(0))
        .maximizing(Node::value)
        .rewarding((from, edge, to, turn) -> edge.reward() * turn)
        .lasting(LastingActionsTest::turns);
  }

  private static double best(RandomGraph graph, int node, int turn, int depth) {
    return graph.edges.get(node).stream()
        .filter(edge -> turn + turns(node, edge) <= depth)
        .mapToDouble(
            edge -> edge.reward() * turn + best(graph, edge.to(), turn + turns(node, edge), depth))
        .max()
        .orElse(graph.values[node]);
  }

  @Property(seed = "2", tries = 300)
  void aGoalIsReachedOnTheEarliestTurn(@ForAll long seed) {
    var graph = new RandomGraph(seed, 20, 4);
    int goal = graph.size() - 1;
    var query = rewarded(graph, BeamSearch.builder().width(20).depth(100));
    var plan = query.until(node -> node.id == goal).search();
    double earliest = graph.costsTo(goal, edge -> turns(0, edge))[0];
    boolean found = plan.statistics().stopReason() == StopReason.GOAL_FOUND;
    double taken = plan.actions().stream().mapToInt(edge -> turns(0, edge)).sum();
    assertThat(found ? taken : Double.POSITIVE_INFINITY).isEqualTo(earliest);
  }

  @Property(seed = "3", tries = 300)
  void offersGiveThePlainPlanOnAnyBudget(
      @ForAll long seed, @ForAll boolean described, @ForAll @IntRange(max = 600) int children) {
    var graph = new RandomGraph(seed, 200, 6);
    var query = rewarded(graph, BeamSearch.builder().width(5).depth(25));
    query.limitingGroups(node -> node.id % 3, 2);
    var plain = query.search(Budget.children(children));
    assertThat(plain.actions().isEmpty()).isEqualTo(graph.edges.get(0).isEmpty());
    query.expanding(
        (node, offers) -> {
          for (Edge edge : graph.edges.get(node.id)) {
            int to = edge.to();
            double reward = edge.reward() * offers.depth();
            if (described) {
              offers.offer(edge, reward, graph.values[to], to, to % 3, false);
            } else {
              offers.offer(edge, reward, graph.values[to], to);
            }
          }
        });
    assertThat(query.search(Budget.children(children))).hasToString(plain.toString());
  }

  @Test
  void whatCannotBeSearchedIsRefusedByName() {
    assertThatThrownBy(jobs(BeamSearch.builder()).lasting((day, job) -> 0)::search)
        .hasMessageContaining("must last a turn or more");
    assertThatThrownBy(jobs(BeamSearch.builder()).pacedBy(day -> 0)::search)
        .hasMessageContaining("pacedBy");
    var ring = Vertex.of(0, n -> List.of((n + 1) % 5));
    var endless = BeamSearch.create().from(ring).maximizing(at -> 0).lasting((at, step) -> 2);
    assertThatThrownBy(endless::search).hasMessageContaining("give the beam a depth or a budget");
  }
}

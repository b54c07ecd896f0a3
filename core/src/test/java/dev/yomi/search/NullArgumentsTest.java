package dev.yomi.search;

import com.google.common.testing.NullPointerTester;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Passes null to each argument of the public methods of the deterministic searches and results. */
class NullArgumentsTest {
  private static final ConnectFour ROOT = ConnectFour.after("");
  private static final Statistics STATISTICS = Statistics.of(StopReason.GOAL_FOUND, 0, 0, 0);

  static Stream<Object> samples() {
    var position = new Endless.InPlace(Endless.root());
    var plan = Plan.of(List.<Action>of(), ROOT, 0, STATISTICS);
    return Stream.of(
        BreadthFirstSearch.create(),
        BreadthFirstSearch.create().from(ROOT),
        BreadthFirstSearch.create().from(ROOT).maxDepth(1).explore(),
        DijkstraSearch.create(),
        DijkstraSearch.create().from(ROOT),
        DijkstraSearch.create().from(ROOT).explore(Budget.children(1)),
        IdaStarSearch.create(),
        IdaStarSearch.create().from(position),
        BeamSearch.create(),
        BeamSearch.create().from(ROOT),
        UndoBeamSearch.create(),
        UndoBeamSearch.create().from(position),
        ChokudaiSearch.create(),
        ChokudaiSearch.create().from(ROOT),
        AlphaBetaSearch.create(),
        AlphaBetaSearch.create().from(ROOT),
        AlphaBetaSearch.create().from(position, any -> 0),
        MonteCarloTreeSearch.create(),
        MonteCarloTreeSearch.create().from(ROOT),
        JointSearch.decoupled().build(),
        Budget.unlimited(),
        Budget.unlimited().meter(),
        STATISTICS,
        plan,
        Line.of(List.of(), 0, STATISTICS),
        PathResult.of(plan, STATISTICS),
        Decision.of(List.of(), 0, List.of(), STATISTICS),
        Decision.Candidate.of(Endless.Branch.A, 0, 0),
        Vertex.of(0, n -> List.of()),
        TieredScore.builder(),
        TieredScore.builder().tier("a", 0, 1).build());
  }

  @ParameterizedTest
  @MethodSource("samples")
  void nullIsRefused(Object sample) {
    var tester =
        new NullPointerTester()
            .setDefault(Statistics.class, STATISTICS)
            .setDefault(Budget.class, Budget.children(1))
            .setDefault(int.class, 1);
    tester.testAllPublicStaticMethods(sample.getClass());
    tester.testAllPublicInstanceMethods(sample);
  }
}

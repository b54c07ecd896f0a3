package dev.yomi.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.yomi.search.RandomGraph.Edge;
import dev.yomi.search.RandomGraph.Node;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Holds each deterministic search to the plans of release 0.1.0, on problems full of ties. The file
 * is what {@link #main} prints with that release on the class path, but for the lines of corrected
 * faults.
 */
class GoldenPlansTest {
  private static final int SEEDS = 24;
  private static final BiPredicate<Object, Edge> MOST = (at, edge) -> edge.to() % 7 != 3;

  private final List<String> lines = new ArrayList<>();
  private int seed;

  @Test
  void plansAreThoseOfTheFirstRelease() throws IOException {
    var file = Resources.getResource(GoldenPlansTest.class, "golden-plans.txt");
    assertThat(plans(SEEDS)).containsExactlyElementsOf(Resources.readLines(file, UTF_8));
  }

  /** Prints the file; an argument asks for more seeds. */
  public static void main(String[] args) {
    int seeds = args.length == 0 ? SEEDS : Integer.parseInt(args[0]);
    new GoldenPlansTest().plans(seeds).forEach(System.out::println);
  }

  private List<String> plans(int seeds) {
    for (seed = 0; seed < seeds; seed++) {
      RandomGraph graph = graphWithChoices();
      paths(graph);
      beams(graph);
      alphaBeta();
    }
    return lines;
  }

  private RandomGraph graphWithChoices() {
    return IntStream.iterate(1000 * seed, next -> next + 1)
        .mapToObj(next -> new RandomGraph(Keys.mix(next), 400, seed % 4 == 3 ? 80 : 6))
        .filter(graph -> graph.size() > 50 && graph.edges.get(0).size() > 1)
        .findFirst()
        .orElseThrow();
  }

  /** Every third search is cut short. */
  private Budget budget(int children) {
    return Budget.children(seed % 3 == 0 ? children + seed : 200_000);
  }

  private void paths(RandomGraph graph) {
    Node root = graph.node(0);
    int goal = graph.size() - 1;
    double[] costs = graph.costsTo(goal, Edge::cost);
    var bfs = BreadthFirstSearch.create().from(root).until(node -> node.id == goal);
    note("breadth-first", bfs.guidedBy(node -> goal - node.id).search(budget(60)));
    var dijkstra = DijkstraSearch.create().from(root).until(node -> node.id == goal);
    note("dijkstra", dijkstra.filtering(MOST).search(budget(200)));
    note("a*", dijkstra.guidedBy(node -> node.id % 2 == 0 ? 0 : costs[node.id]).search(budget(60)));
    var ida = IdaStarSearch.create().from(graph.new Token()).until(token -> token.id == goal);
    note("ida*", ida.guidedBy(token -> costs[token.id] / 2).search(budget(200)));
  }

  private void beams(RandomGraph graph) {
    Node root = graph.node(0);
    int width = 1 + seed * 7 % 40;
    boolean adaptive = seed % 2 == 0;
    boolean distinct = seed % 5 != 0;
    // Tenths are not exact, so that sums which differ only by rounding are met.
    Reward<Node, Edge> reward = (from, edge, to, depth) -> edge.reward() * 0.1;
    var beam =
        BeamSearch.builder()
            .width(width)
            .depth(12)
            .adaptiveWidth(adaptive)
            .removeDuplicates(distinct)
            .build()
            .from(root)
            .maximizing(Node::value);
    note("beam", beam.search(budget(500)));
    beam.rewarding(reward).filtering(MOST);
    note("rewarded beam", beam.search(budget(500)));
    note("grouped beam", beam.limitingGroups(node -> node.id % 4, 3).search(budget(500)));

    var undo =
        UndoBeamSearch.builder()
            .width(width)
            .depth(40)
            .adaptiveWidth(adaptive)
            .removeDuplicates(distinct)
            .build()
            .from(graph.new Token())
            .maximizing(token -> graph.values[token.id]);
    note("undo beam", undo.search(budget(900)));
    undo.rewarding((edge, token, depth) -> edge.reward()).filtering(MOST);
    note("rewarded undo beam", undo.search(budget(900)));

    var chokudai =
        ChokudaiSearch.builder()
            .width(1 + seed % 2)
            .depth(9)
            .removeDuplicates(distinct)
            .build()
            .from(root)
            .maximizing(Node::value);
    note("chokudai", chokudai.search(budget(300).atMost(9000)));
    chokudai.rewarding(reward).filtering(MOST);
    note("rewarded chokudai", chokudai.search(budget(300).atMost(9000)));
  }

  private void alphaBeta() {
    var engine = AlphaBetaSearch.builder().depth(8).tableSize(64 << (seed % 6)).build();
    var game = engine.from(new RandomGame(seed, 2 + seed % 2, 30, 10, 0));
    note("alpha-beta", game.maximizing(RandomGame::score).search(budget(100)));
    var four =
        engine
            .from(ConnectFour.after(Integer.toString(seed + 49, 7).replace('0', '7')))
            .maximizing((board, p) -> 9 * board.score(p) + Keys.mix(board.key()) % 3)
            .ordering((board, drop) -> drop.column() % 3);
    note("ordered alpha-beta", four.search(budget(2000)));
  }

  private void note(String search, PathResult<? extends Line<Edge>> result) {
    add(search, result.closest().map(GoldenPlansTest::text).orElse("none"), result.statistics());
  }

  private void note(String search, Line<Edge> line) {
    add(search, text(line), line.statistics());
  }

  private void note(String search, Decision<?> decision) {
    add(search, decision.action() + " " + decision.value(), decision.statistics());
  }

  private static String text(Line<Edge> line) {
    var steps = line.actions().stream().map(edge -> Integer.toString(edge.index()));
    return steps.collect(Collectors.joining(" ", "[", "] "))
        + String.format(Locale.ROOT, "%.3f", line.score());
  }

  private void add(String search, String answer, Statistics did) {
    lines.add(
        "%s %s: %s; %s %s %s %s"
            .formatted(
                search,
                seed,
                answer,
                did.children(),
                did.expanded(),
                did.depth(),
                did.stopReason()));
  }
}

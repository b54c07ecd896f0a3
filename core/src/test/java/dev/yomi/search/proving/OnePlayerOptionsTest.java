package dev.yomi.search.proving;

import static dev.yomi.search.StopReason.DEPTH_REACHED;
import static dev.yomi.search.StopReason.GOAL_FOUND;
import static dev.yomi.search.StopReason.SPACE_EXHAUSTED;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.search.BeamSearch;
import dev.yomi.search.BreadthFirstSearch;
import dev.yomi.search.Children;
import dev.yomi.search.ChokudaiSearch;
import dev.yomi.search.DijkstraSearch;
import dev.yomi.search.IdaStarSearch;
import dev.yomi.search.Line;
import dev.yomi.search.PathResult;
import dev.yomi.search.StopReason;
import dev.yomi.search.UndoBeamSearch;
import dev.yomi.search.proving.Puzzles.Walk;
import dev.yomi.search.proving.Solitaires.Mine;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The options of the searches for one player, in any combination and on any budget. */
@DrawsOptions
class OnePlayerOptionsTest {
  private static final Filter FILTER = Filter.NO_THIRD_MOVE;
  private static final int DEPTH = 8;

  @Property(seed = "1")
  void beam(@ForAll Options options) {
    Node root = Node.of(new Mine(options.seed(), 0, 0));
    options
        .unlessRefused(() -> askBeam(root, options))
        .ifPresent(line -> checkLine(root, options, line));
  }

  private Line<Move> askBeam(Node root, Options options) {
    var builder = BeamSearch.builder();
    options.maybe("width", () -> builder.width(3));
    options.maybe("depth", () -> builder.depth(DEPTH));
    options.maybe("adaptiveWidth", () -> builder.adaptiveWidth(true));
    options.maybe("removeDuplicates", () -> builder.removeDuplicates(false));
    var query = builder.build().from(root).maximizing(end -> end.payoff(0));
    query.rewarding((from, move, to, depth) -> move.weight());
    options.maybe("filtering", () -> query.filtering((n, m) -> FILTER.allows(m)));
    options.maybe("limitingGroups", () -> query.limitingGroups(n -> n.id() % 3, 2));
    options.maybe("until", () -> query.until(Node::isGoal));
    options.maybe("pacedBy", () -> query.pacedBy(node -> node.payoff(0) / 60));
    options.maybe("expanding", () -> query.expanding(this::expand));
    return query.search(options.budget(3000));
  }

  @Property(seed = "2")
  void undoBeam(@ForAll Options options) {
    Node root = Node.of(new Mine(options.seed(), 0, 0));
    options
        .unlessRefused(() -> askUndoBeam(root, options))
        .ifPresent(line -> checkLine(root, options, line));
  }

  private Line<Move> askUndoBeam(Node root, Options options) {
    var builder = UndoBeamSearch.builder();
    options.maybe("width", () -> builder.width(3));
    options.maybe("depth", () -> builder.depth(DEPTH));
    options.maybe("adaptiveWidth", () -> builder.adaptiveWidth(true));
    options.maybe("removeDuplicates", () -> builder.removeDuplicates(false));
    Board board = new Board(root);
    var query = builder.build().from(board).maximizing(b -> b.node().payoff(0));
    query.rewarding((move, after, depth) -> move.weight());
    options.maybe("filtering", () -> query.filtering((b, m) -> FILTER.allows(m)));
    options.maybe("limitingGroups", () -> query.limitingGroups(b -> b.key() % 3, 2));
    options.maybe("until", () -> query.until(b -> b.node().isGoal()));
    options.maybe("pacedBy", () -> query.pacedBy(b -> b.node().payoff(0) / 60));
    options.maybe("expanding", () -> query.expanding((b, to) -> expand(b.node(), to)));
    var line = query.search(options.budget(3000));
    assertThat(board.node()).isSameAs(root);
    return line;
  }

  @Property(seed = "3")
  void chokudai(@ForAll Options options) {
    Node root = Node.of(new Mine(options.seed(), 0, 0));
    options
        .unlessRefused(() -> askChokudai(root, options))
        .ifPresent(line -> checkLine(root, options, line));
  }

  private Line<Move> askChokudai(Node root, Options options) {
    var builder = ChokudaiSearch.builder();
    options.maybe("width", () -> builder.width(3));
    options.maybe("depth", () -> builder.depth(DEPTH));
    options.maybe("maxStates", () -> builder.maxStates(50));
    options.maybe("removeDuplicates", () -> builder.removeDuplicates(false));
    var query = builder.build().from(root).maximizing(end -> end.payoff(0));
    query.rewarding((from, move, to, depth) -> move.weight());
    options.maybe("filtering", () -> query.filtering((n, m) -> FILTER.allows(m)));
    options.maybe("until", () -> query.until(Node::isGoal));
    options.maybe("expanding", () -> query.expanding(this::expand));
    return query.search(options.budget(3000));
  }

  private void expand(Node node, Children<Move> children) {
    for (Move move : node.moves()) {
      children.offer(move, move.weight(), move.to().payoff(0), move.to().id());
    }
  }

  private static void checkLine(Node root, Options options, Line<Move> line) {
    Filter filter = options.filter();
    int depth = options.has("depth") ? DEPTH : 1000;
    StopReason reason = line.statistics().stopReason();

    assertThat(line.actions()).hasSizeBetween(1, depth).allMatch(filter::allows);
    assertThat(line.score()).isEqualTo(Oracles.score(root, line.actions()));
    assertThat(reason == GOAL_FOUND)
        .as("a goal is claimed")
        .isEqualTo(options.has("until") && root.after(line.actions()).isGoal());
    boolean dropsNoLine =
        Set.of("depth", "maxStates", "filtering", "expanding").containsAll(options.names());
    if (dropsNoLine && (reason == SPACE_EXHAUSTED || reason == DEPTH_REACHED)) {
      assertThat(line.score()).isEqualTo(Oracles.bestScore(root, depth, filter));
    }
  }

  @Property(seed = "4")
  void breadthFirst(@ForAll Options options) {
    var builder = BreadthFirstSearch.builder();
    options.maybe("maxStates", () -> builder.maxStates(12));
    Node root = randomMap(options.seed());
    var query = builder.build().from(root).until(Node::isGoal);
    options.maybe("guidedBy", () -> query.guidedBy(Node::estimate));
    options.maybe("filtering", () -> query.filtering((node, move) -> FILTER.allows(move)));
    options.maybe("maxDepth", () -> query.maxDepth(6));

    checkPath(root, options, move -> 1, query.search(options.budget(100)));
  }

  @Property(seed = "5")
  void dijkstra(@ForAll Options options) {
    var builder = DijkstraSearch.builder();
    options.maybe("maxStates", () -> builder.maxStates(12));
    Node root = randomMap(options.seed());
    var query = builder.build().from(root).until(Node::isGoal);
    options.maybe("guidedBy", () -> query.guidedBy(Node::estimate));
    options.maybe("filtering", () -> query.filtering((node, move) -> FILTER.allows(move)));
    options.maybe("costing", () -> query.costing((from, move, to) -> toll(move)));

    checkPath(root, options, costs(options), query.search(options.budget(100)));
  }

  @Property(seed = "6")
  void idaStar(@ForAll Options options) {
    Node root = randomMap(options.seed());
    var query = IdaStarSearch.create().from(new Board(root)).until(b -> b.node().isGoal());
    options.maybe("guidedBy", () -> query.guidedBy(board -> board.node().estimate()));
    options.maybe("filtering", () -> query.filtering((b, move) -> FILTER.allows(move)));
    options.maybe("costing", () -> query.costing((board, move) -> toll(move)));

    checkPath(root, options, costs(options), query.search(options.budget(5000)));
  }

  private static Node randomMap(long seed) {
    String map =
        Seeds.random(seed).ints(16, 0, 7).mapToObj(n -> n == 0 ? "#" : "" + n).collect(joining());
    return Node.of(new Walk(map, 4, 0), 1, seed % 2 == 0);
  }

  private static ToDoubleFunction<Move> costs(Options options) {
    return options.has("costing") ? OnePlayerOptionsTest::toll : Move::cost;
  }

  private static double toll(Move move) {
    return move.weight() == 3 ? Double.POSITIVE_INFINITY : 7.5 - move.weight();
  }

  private static void checkPath(
      Node root,
      Options options,
      ToDoubleFunction<Move> unfiltered,
      PathResult<? extends Line<Move>> result) {
    Filter filter = options.filter();
    ToDoubleFunction<Move> cost =
        move -> filter.allows(move) ? unfiltered.applyAsDouble(move) : Double.POSITIVE_INFINITY;
    double least = Oracles.leastCost(root, cost);

    if (result.statistics().stopReason() == SPACE_EXHAUSTED) {
      assertThat(least).isInfinite();
    } else if (result.statistics().stopReason() == GOAL_FOUND) {
      Line<Move> path = result.path().orElseThrow();
      assertThat(root.after(path.actions())).matches(Node::isGoal);
      assertThat(path.score())
          .isEqualTo(path.actions().stream().mapToDouble(cost).sum())
          .isEqualTo(least);
    }
  }
}

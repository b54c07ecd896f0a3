package dev.yomi.search;

import static dev.yomi.search.StopReason.BUDGET_SPENT;
import static dev.yomi.search.StopReason.GOAL_FOUND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.search.RandomGraph.Edge;
import dev.yomi.search.RandomGraph.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToIntFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * Draws the options of beams and chokudai search together, and holds the results to their claims.
 */
class LineOptionsTest {
  private static final int NO_DEPTH = Integer.MAX_VALUE;

  private static final class Options {
    final RandomGraph graph;
    final int depth;
    final int width;
    final int children;
    final int goal;
    final boolean acyclic;
    final boolean adaptive;
    final boolean paced;
    final boolean distinct;
    final boolean filtered;
    final boolean grouped;

    /** What an edge's reward is multiplied by: cycles lose, make no difference, or gain. */
    final int rewardSign;

    Options(long seed) {
      var random = new SplittableRandom(seed);
      graph = new RandomGraph(random.nextLong(), 60, 5);
      depth = random.nextBoolean() ? NO_DEPTH : 1 + random.nextInt(7);
      width = random.nextBoolean() ? 0 : 1 + random.nextInt(8);
      children = random.nextBoolean() ? 10_000 : random.nextInt(300);
      goal = random.nextInt(3) == 0 ? random.nextInt(60) : -1;
      acyclic = random.nextInt(3) == 0;
      adaptive = depth != NO_DEPTH && random.nextInt(3) == 0;
      paced = random.nextInt(5) == 0;
      distinct = random.nextInt(5) > 0;
      filtered = random.nextInt(4) == 0;
      grouped = random.nextInt(5) == 0;
      rewardSign = random.nextInt(3) - 1;
      if (acyclic) {
        graph.edges.forEach(edges -> edges.removeIf(edge -> edge.to() <= edge.from()));
      }
    }

    boolean allows(Edge edge) {
      return !filtered || edge.from() == 0 || edge.cost() > 0;
    }

    /** It may depend on the depth, except where positions repeat without limit. */
    double reward(Edge edge, int step) {
      return rewardSign * edge.reward() * (acyclic || depth != NO_DEPTH ? 1 + step % 3 : 1);
    }

    <S, Q extends LineQuery<S, Edge, Q>> Q ask(Q query, ToIntFunction<S> id, boolean fast) {
      query.maximizing(state -> graph.values[id.applyAsInt(state)]);
      if (filtered) {
        query.filtering((state, edge) -> allows(edge));
      }
      if (goal >= 0) {
        query.until(state -> id.applyAsInt(state) == goal);
      }
      if (fast) {
        query.expanding(
            (state, to) -> {
              for (Edge edge : graph.edges.get(id.applyAsInt(state))) {
                long key = graph.node(edge.to()) instanceof Keyed keyed ? keyed.key() : edge.to();
                to.offer(edge, reward(edge, to.depth()), graph.values[edge.to()], key);
              }
            });
      }
      return query;
    }

    Plan<Node, Edge> beam(boolean fast) {
      var builder = BeamSearch.builder().adaptiveWidth(adaptive).removeDuplicates(distinct);
      builder = depth == NO_DEPTH ? builder : builder.depth(depth);
      var query = (width == 0 ? builder : builder.width(width)).build().from(graph.node(0));
      query.rewarding((from, edge, to, step) -> reward(edge, step));
      if (paced) {
        query.pacedBy(node -> node.id / 60.0);
      }
      if (grouped) {
        query.limitingGroups(node -> node.id % 3, 2);
      }
      return ask(query, (Node node) -> node.id, fast).search(Budget.children(children));
    }

    Line<Edge> undoBeam(boolean fast) {
      var builder = UndoBeamSearch.builder().adaptiveWidth(adaptive).removeDuplicates(distinct);
      builder = depth == NO_DEPTH ? builder : builder.depth(depth);
      var token = graph.new Token();
      var query = (width == 0 ? builder : builder.width(width)).build().from(token);
      query.rewarding((edge, after, step) -> reward(edge, step));
      if (paced) {
        query.pacedBy(at -> at.id / 60.0);
      }
      if (grouped) {
        query.limitingGroups(at -> at.id % 3, 2);
      }
      var line =
          ask(query, (RandomGraph.Token at) -> at.id, fast).search(Budget.children(children));
      assertThat(token.played).isEmpty();
      return line;
    }

    Plan<Node, Edge> chokudai(boolean fast) {
      var builder = ChokudaiSearch.builder().width(Math.max(1, width));
      builder = depth == NO_DEPTH ? builder : builder.depth(depth);
      var query = builder.removeDuplicates(distinct).build().from(graph.node(0));
      query.rewarding((from, edge, to, step) -> reward(edge, step));
      return ask(query, (Node node) -> node.id, fast).search(Budget.children(children));
    }

    /** The best score of a line that ends the game or reaches the depth. */
    double optimum(int id, int step, Map<List<Integer>, Double> known) {
      if (step == depth || graph.edges.get(id).isEmpty()) {
        return graph.values[id];
      }
      Double best = known.get(List.of(id, step));
      if (best == null) {
        best =
            graph.edges.get(id).stream()
                .filter(this::allows)
                .mapToDouble(edge -> reward(edge, step) + optimum(edge.to(), step + 1, known))
                .max()
                .orElse(Double.NEGATIVE_INFINITY);
        known.put(List.of(id, step), best);
      }
      return best;
    }
  }

  @Property(seed = "1", tries = 600)
  void beams(@ForAll long seed) {
    var options = new Options(seed);
    boolean keepsAll =
        options.width == 0
            && options.children == 10_000 // a smaller budget may narrow it
            && options.distinct
            && !(options.adaptive || options.paced || options.grouped);
    var plan = options.beam(false);
    var line = options.undoBeam(false);

    check(options, plan, keepsAll);
    check(options, line, keepsAll);
    assertSame(options.beam(true), plan);
    assertSame(options.undoBeam(true), line);
  }

  @Property(seed = "2", tries = 600)
  void chokudai(@ForAll long seed) {
    var options = new Options(seed);
    var plan = options.chokudai(false);

    check(options, plan, true);
    assertSame(options.chokudai(true), plan);
  }

  private static void assertSame(Line<Edge> fast, Line<Edge> plain) {
    assertThat(fast).hasToString(plain.toString());
    assertThat(fast.statistics().children()).isEqualTo(plain.statistics().children());
  }

  private static void check(Options options, Line<Edge> line, boolean keepsAll) {
    RandomGraph graph = options.graph;
    int end = graph.replay(line.actions());
    double score = graph.values[end];
    for (int step = 0; step < line.length(); step++) {
      score += options.reward(line.actions().get(step), step);
    }
    StopReason reason = line.statistics().stopReason();
    assertThat(line.score()).isEqualTo(score);
    assertThat(line.actions()).hasSizeLessThanOrEqualTo(options.depth).allMatch(options::allows);
    assertThat(line.first().isEmpty()).isEqualTo(options.goal == 0 || graph.edges.get(0).isEmpty());
    assertThat(reason == GOAL_FOUND).isEqualTo(end == options.goal);
    assertThat(line.statistics().children()).isLessThanOrEqualTo(Math.max(1, options.children));
    if (line instanceof Plan<?, Edge> plan) {
      assertThat(plan.end()).isEqualTo(graph.node(end));
    }
    if (reason == BUDGET_SPENT) {
      assertThat(line.statistics().children()).isGreaterThanOrEqualTo(options.children);
    } else if (keepsAll && line.statistics().children() < options.children) {
      checkOptimal(options, line);
    }
  }

  private static void checkOptimal(Options options, Line<Edge> line) {
    RandomGraph graph = options.graph;
    double steps =
        options.goal < 0 || options.goal >= graph.size()
            ? Double.POSITIVE_INFINITY
            : graph.costsTo(options.goal, e -> options.allows(e) ? 1 : Double.POSITIVE_INFINITY)[0];
    assertThat(line.statistics().stopReason() == GOAL_FOUND).isEqualTo(steps <= options.depth);
    if (steps <= options.depth) {
      assertThat(line.length()).isEqualTo((int) steps);
    } else if (options.acyclic || options.depth != NO_DEPTH) {
      double optimum = options.optimum(0, 0, new HashMap<>());
      assertThat(line.score()).matches(score -> score == optimum || Double.isInfinite(optimum));
    }
  }
}

package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yomi.search.RandomGraph.Edge;
import dev.yomi.search.RandomGraph.Node;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Children that are offered unbuilt give the plans of the plain form, whatever else is asked. */
class FastBeamTest {
  private static final BiPredicate<Object, Edge> SOME = (at, edge) -> edge.to() % 5 != 1;

  /** A random query, whose options are the bits of a number. */
  private record Options(RandomGraph graph, int bits) {
    boolean rewarded() {
      return (bits & 1) != 0;
    }

    boolean filtered() {
      return (bits & 2) != 0;
    }

    boolean grouped() {
      return (bits & 4) != 0;
    }

    boolean isGoal(int node) {
      return node % 61 == 60;
    }

    boolean hasGoal() {
      return (bits & 8) != 0;
    }

    double reward(Edge edge, int depth) {
      return edge.reward() / (1 + depth);
    }

    void offer(int node, Children<Edge> children) {
      for (Edge edge : graph.edges.get(node)) {
        if (rewarded()) {
          children.offer(edge, reward(edge, children.depth()), graph.values[edge.to()], edge.to());
        } else {
          children.offer(edge, graph.values[edge.to()], edge.to());
        }
      }
    }
  }

  @Property(seed = "1", tries = 500)
  void everyFormOfBeamAgrees(
      @ForAll long seed,
      @ForAll @IntRange(max = 15) int bits,
      @ForAll @IntRange(min = 1, max = 700) int width,
      @ForAll @IntRange(max = 30_000) int children) {
    var options = new Options(new RandomGraph(seed, 2000, 7), bits);
    RandomGraph graph = options.graph;
    var beam = BeamSearch.builder().width(width).depth(14).build().from(graph.node(0));
    var undo = UndoBeamSearch.builder().width(width).depth(14).build().from(graph.new Token());
    beam.maximizing(Node::value);
    undo.maximizing(token -> graph.values[token.id]);
    if (options.rewarded()) {
      beam.rewarding((from, edge, to, depth) -> options.reward(edge, depth));
      undo.rewarding((edge, token, depth) -> options.reward(edge, depth));
    }
    if (options.filtered()) {
      beam.filtering(SOME);
      undo.filtering(SOME);
    }
    if (options.grouped()) {
      beam.limitingGroups(node -> node.id % 9, 40);
      undo.limitingGroups(token -> token.id % 9, 40);
    }
    if (options.hasGoal()) {
      beam.until(node -> options.isGoal(node.id));
      undo.until(token -> options.isGoal(token.id));
    }
    assertThat(undo.search()).hasToString(beam.search().toString());

    var plain = beam.search(Budget.children(children));
    var fast =
        beam.expanding((node, offers) -> options.offer(node.id, offers))
            .search(Budget.children(children));
    assertSame(fast, plain);
    assertThat(fast.end()).isEqualTo(plain.end());
    var plainUndo = undo.search(Budget.children(children));
    undo.expanding((token, offers) -> options.offer(token.id, offers));
    assertSame(undo.search(Budget.children(children)), plainUndo);
  }

  @Property(seed = "2", tries = 400)
  void bothFormsOfChokudaiAgree(
      @ForAll long seed,
      @ForAll @IntRange(max = 15) int bits,
      @ForAll @IntRange(max = 5000) int children) {
    var options = new Options(new RandomGraph(seed, 300, bits % 3 == 0 ? 50 : 7), bits);
    var query = ChokudaiSearch.builder().depth(8).build().from(options.graph.node(0));
    query.maximizing(Node::value);
    if (options.rewarded()) {
      query.rewarding((from, edge, to, depth) -> options.reward(edge, depth));
    }
    if (options.filtered()) {
      query.filtering(SOME);
    }
    if (options.hasGoal()) {
      query.until(node -> options.isGoal(node.id));
    }
    var plain = query.search(Budget.children(children));
    query.expanding((node, offers) -> options.offer(node.id, offers));
    assertSame(query.search(Budget.children(children)), plain);
  }

  private static void assertSame(Line<Edge> fast, Line<Edge> plain) {
    assertThat(fast).hasToString(plain.toString());
    assertThat(fast.statistics().children()).isEqualTo(plain.statistics().children());
    assertThat(fast.statistics().stopReason()).isEqualTo(plain.statistics().stopReason());
  }

  private static void offerAll(Endless state, Children<Endless.Branch> children, double score) {
    for (var branch : Endless.Branch.values()) {
      children.offer(branch, score, Keys.combine(state.key(), branch.ordinal()));
    }
  }

  @Test
  void onlySurvivorsAreBuilt() {
    AtomicLong built = new AtomicLong();
    var query = BeamSearch.builder().width(4).depth(10).build().from(Endless.root(built, 1));
    var plan = query.expanding((state, children) -> offerAll(state, children, 0)).search();
    assertThat(plan.statistics().children()).isEqualTo(4 + 9 * 16);
    assertThat(built).hasValue(9 * 4 + 1);
  }

  @Test
  void keepsItsDeadlineWhenOffersAreSlow() {
    AtomicLong clock = new AtomicLong();
    BeamSearch.create()
        .from(Endless.root())
        .expanding((state, children) -> offerAll(state, children, clock.addAndGet(100_000) % 7))
        .search(Budget.millis(90, clock::get));
    assertThat(clock.get()).isBetween(90_000_000L, 90_500_000L);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 7})
  void refusesNaNByTheChildsName(int depth) {
    BiConsumer<Endless, Children<Endless.Branch>> expander =
        (state, children) ->
            offerAll(
                state,
                children,
                children.depth() + 1 == depth && (depth < 7 || state.key() % 50 == 0)
                    ? Double.NaN
                    : 0);
    var position = new Endless.InPlace(Endless.root());
    List<Runnable> searches =
        List.of(
            BeamSearch.create().from(Endless.root()).expanding(expander)::search,
            ChokudaiSearch.builder().depth(7).build().from(Endless.root()).expanding(expander)
                ::search,
            UndoBeamSearch.create().from(position).expanding((p, c) -> expander.accept(p.now(), c))
                ::search);
    for (Runnable search : searches) {
      assertThatThrownBy(search::run).hasMessageContainingAll("NaN", "depth=" + depth);
    }
    assertThat(position.line).hasSize(1);
  }

  @Test
  void refusesAnOfferThatLeavesOutTheQuerysReward() {
    var query = BeamSearch.create().from(Endless.root()).rewarding((from, action, to, depth) -> 1);
    assertThatThrownBy(query.expanding((state, children) -> offerAll(state, children, 0))::search)
        .hasMessageContaining("offer(action, reward, evaluation, key)");
  }
}

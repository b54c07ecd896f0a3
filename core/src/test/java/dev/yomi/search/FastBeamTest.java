package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yomi.search.RandomGraph.Edge;
import dev.yomi.search.RandomGraph.Node;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.stream.IntStream;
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
        int to = edge.to();
        double reward = rewarded() ? reward(edge, children.depth()) : 0;
        if ((bits & 16) != 0 && reward + graph.values[to] < children.cutoff()) {
          children.skip(1);
        } else if ((bits & 32) != 0) {
          children.offer(edge, reward, graph.values[to], to, to % 9, isGoal(to));
        } else if (rewarded()) {
          children.offer(edge, reward, graph.values[to], to);
        } else {
          children.offer(edge, graph.values[to], to);
        }
      }
    }
  }

  @Property(seed = "1", tries = 500)
  void everyFormOfBeamAgrees(
      @ForAll long seed,
      @ForAll @IntRange(max = 63) int bits,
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

  @Test
  void offersThatCarryGroupAndGoalAreBuiltOnlyIfTheySurvive() {
    var built = new AtomicLong();
    var plan =
        BeamSearch.builder()
            .width(4)
            .depth(10)
            .build()
            .from(new Counter(0, built))
            .limitingGroups(counter -> counter.value % 2, 2)
            .until(counter -> counter.value < 0)
            .expanding(
                (counter, children) ->
                    counter.forEachAction(
                        add -> {
                          int value = counter.value + add.amount;
                          children.offer(add, 0, value, value, value % 2, false);
                        }))
            .search();
    assertThat(plan.score()).isEqualTo(990);
    assertThat(plan.statistics().children()).isEqualTo(100 + 9 * 400);
    assertThat(built).hasValue(9 * 4 + 1);
  }

  @Test
  void childrenThatAreLeftOutUncountedOrUndescribedAreRefused() {
    var query =
        BeamSearch.builder().width(1).depth(3).build().from(new Counter(0, new AtomicLong()));
    query.expanding(
        (counter, children) -> {
          if (children.cutoff() < 0 && children.depth() == 0) {
            children.offer(new Add(1), 1, 1);
          }
        });
    assertThatThrownBy(query::search).hasMessageContaining("call skip");
    query.expanding((counter, children) -> children.skip(100));
    assertThatThrownBy(query::search).hasMessageContaining("no child may be skipped");
    query.until(counter -> false);
    query.expanding(
        (counter, children) -> {
          children.offer(new Add(1), 1, 1);
          children.offer(new Add(2), 0, 2, 2, 0, false);
        });
    assertThatThrownBy(query::search).hasMessageContaining("with every child or with none");
  }

  private record Add(int amount) implements Action {}

  private record Counter(int value, AtomicLong built) implements State<Counter, Add> {
    @Override
    public void forEachAction(Consumer<? super Add> consumer) {
      IntStream.range(0, 100).mapToObj(Add::new).forEach(consumer);
    }

    @Override
    public Counter apply(Add add) {
      built.incrementAndGet();
      return new Counter(value + add.amount, built);
    }
  }

  /** A node whose number is in an array, which a child may take over. */
  private record Boxed(RandomGraph graph, int[] id) implements State<Boxed, Edge>, Keyed {
    @Override
    public void forEachAction(Consumer<? super Edge> consumer) {
      graph.edges.get(id[0]).forEach(consumer);
    }

    @Override
    public Boxed apply(Edge edge) {
      assertThat(edge.from()).isEqualTo(id[0]);
      return new Boxed(graph, new int[] {edge.to()});
    }

    Boxed applyInto(Edge edge, Boxed spare) {
      assertThat(edge.from()).isEqualTo(id[0]);
      spare.id[0] = edge.to();
      return spare;
    }

    @Override
    public long key() {
      return id[0];
    }
  }

  @Property(seed = "3", tries = 300)
  void recyclingChangesNoPlanAndNoStateThatTheUserHolds(
      @ForAll long seed,
      @ForAll @IntRange(max = 63) int bits,
      @ForAll @IntRange(min = 1, max = 40) int width,
      @ForAll @IntRange(max = 2000) int children) {
    var options = new Options(new RandomGraph(seed, 200, 4), bits & ~1);
    RandomGraph graph = options.graph;
    var root = new Boxed(graph, new int[1]);
    var query = BeamSearch.builder().width(width).depth(9).build().from(root);
    query.maximizing(boxed -> graph.values[boxed.id[0]]);
    if (options.hasGoal()) {
      query.until(boxed -> options.isGoal(boxed.id[0]));
    }
    var plain = query.search(Budget.children(children));
    if ((bits & 1) != 0) {
      query.expanding((boxed, offers) -> options.offer(boxed.id[0], offers));
    }
    query.recycling(() -> new Boxed(graph, new int[1]), Boxed::applyInto);
    var recycled = query.search(Budget.children(children));
    query.search();
    assertSame(recycled, plain);
    assertThat(recycled.end().id).isEqualTo(plain.end().id);
    assertThat(root.id).containsExactly(0);
  }

  @Test
  void recyclingNeedsADepth() {
    var root = new Boxed(new RandomGraph(1, 9, 3), new int[1]);
    var query = BeamSearch.create().from(root).maximizing(boxed -> 0);
    assertThatThrownBy(query.recycling(() -> root, Boxed::applyInto)::search)
        .hasMessageContaining("recycling needs a beam with a depth");
  }

  @Property(seed = "2", tries = 400)
  void bothFormsOfChokudaiAgree(
      @ForAll long seed,
      @ForAll @IntRange(max = 63) int bits,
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

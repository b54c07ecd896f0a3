package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SearchEdgeCasesTest {
  /** "r" leads to "end", which ends the game, and to "on", which leads to itself. */
  private static final Vertex<String> FORK =
      Vertex.of(
          "r",
          v -> v.equals("r") ? List.of("end", "on") : v.equals("on") ? List.of("on") : List.of());

  private static List<String> bestEnds(double end, BiPredicate<Vertex<String>, Object> filter) {
    ToDoubleFunction<Vertex<String>> value = v -> v.value().equals("end") ? end : 0;
    return Stream.of(
            BeamSearch.builder()
                .depth(5)
                .build()
                .from(FORK)
                .maximizing(value)
                .filtering(filter)
                .search(),
            ChokudaiSearch.builder()
                .depth(5)
                .build()
                .from(FORK)
                .maximizing(value)
                .filtering(filter)
                .search())
        .map(plan -> plan.end().value())
        .toList();
  }

  @Test
  void aFinishedGameCompetesWithLongerLines() {
    assertThat(bestEnds(1, (v, a) -> true)).containsOnly("end");
    assertThat(bestEnds(-1, (v, a) -> true)).containsOnly("on");
  }

  @Test
  void aLineThatTheFilterStrandsIsDroppedNotFinished() {
    assertThat(bestEnds(-1, (v, a) -> false)).containsOnly("end");
  }

  @Test
  void chokudaiPrefersAnOpenLineToALossWhenItsDeepestLinesWereDropped() {
    var edges =
        Map.of(
            "root", List.of("on", "loss"),
            "loss", List.<String>of(),
            "on", List.of("lure", "open"),
            "lure", List.of("stranded"),
            "stranded", List.of("forbidden"),
            "open", List.of("open"));
    var plan =
        ChokudaiSearch.builder()
            .build()
            .from(Vertex.of("root", edges::get))
            .maximizing(v -> v.value().equals("loss") ? -1000 : 0)
            .filtering((v, step) -> !step.to().equals("forbidden"))
            .search(Budget.children(5));
    assertThat(plan.end().value()).isEqualTo("open");
  }

  @Test
  void aBeamIsAsGoodAsNewAfterAnException() {
    var options = BeamSearch.builder().width(50).depth(8);
    var expected = options.build().from(Endless.root()).maximizing(Endless::value).search();
    for (int call = 1; call < 900; call += 13) {
      var query = options.build().from(Endless.root());
      AtomicLong callsLeft = new AtomicLong(call);
      query.maximizing(s -> callsLeft.decrementAndGet() == 0 ? Double.NaN : s.value());
      assertThatThrownBy(query::search).hasMessageContaining("NaN");
      assertThat(query.search()).hasToString(expected.toString());
    }
  }

  @Test
  void infiniteScoresAreScores() {
    assertThat(bestEnds(Double.POSITIVE_INFINITY, (v, a) -> true)).containsOnly("end");
    var plan =
        BeamSearch.builder()
            .width(30)
            .depth(6)
            .build()
            .from(Endless.root())
            .maximizing(s -> Double.NEGATIVE_INFINITY)
            .search();
    assertThat(plan.actions()).hasSize(6).containsOnly(Endless.Branch.A);
  }

  @Test
  void aSpentBudgetGivesTheLastCompleteLayer() {
    var query =
        BeamSearch.builder().width(100).build().from(Endless.root()).maximizing(Endless::value);
    assertThat(query.search(Budget.children(2)).length()).isEqualTo(1);
    assertThat(query.search(Budget.children(19)).length()).isEqualTo(1);
    assertThat(query.search(Budget.children(20)).length()).isEqualTo(2);
  }

  @Test
  void anAdaptiveBeamUsesMostOfItsBudgetAndReachesItsDepth() {
    var beam = BeamSearch.builder().depth(25).adaptiveWidth(true).build();
    var counted =
        beam.from(Endless.root()).maximizing(Endless::value).search(Budget.children(50_000));
    assertThat(counted.length()).isEqualTo(25);
    assertThat(counted.statistics().children()).isBetween(45_000L, 50_000L);

    AtomicLong clock = new AtomicLong();
    Budget budget = Budget.millis(40, clock::get);
    var query = beam.from(Endless.root(clock, 2000)).maximizing(Endless::value);
    var timed = query.search(budget);
    assertThat(timed.length()).isEqualTo(25);
    assertThat(clock.get()).isBetween(36_000_000L, 40_000_000L);
    assertThat(query.search(Budget.replay(budget.trace())).actions()).isEqualTo(timed.actions());
  }

  @Test
  void aLimitOnStatesStopsWithThatReason() {
    var explored =
        BreadthFirstSearch.builder().maxStates(100).build().from(Endless.root()).explore();
    assertThat(explored.size()).isEqualTo(100);
    assertThat(
            List.of(
                explored.statistics(),
                DijkstraSearch.builder()
                    .maxStates(100)
                    .build()
                    .from(Endless.root())
                    .until(s -> false)
                    .search()
                    .statistics(),
                ChokudaiSearch.builder()
                    .maxStates(100)
                    .build()
                    .from(Endless.root())
                    .maximizing(Endless::value)
                    .search()
                    .statistics()))
        .allMatch(s -> s.stopReason() == StopReason.MEMORY_LIMIT && s.children() == 100);
  }

  @Test
  void breadthFirstStopsAtItsDepth() {
    var explored = BreadthFirstSearch.create().from(Endless.root()).maxDepth(2).explore();
    assertThat(explored.size()).isEqualTo(1 + 4 + 16);
    assertThat(explored.statistics().stopReason()).isEqualTo(StopReason.DEPTH_REACHED);
  }

  private record Row(int[] cells) implements State<Row, Endless.Branch> {
    @Override
    public void forEachAction(Consumer<? super Endless.Branch> consumer) {
      consumer.accept(Endless.Branch.A);
    }

    @Override
    public Row apply(Endless.Branch action) {
      return new Row(cells.clone());
    }
  }

  @Test
  void aRecordThatHoldsAnArrayIsCaughtAtTheRoot() {
    Row row = new Row(new int[2]);
    assertThatThrownBy(() -> BreadthFirstSearch.create().from(row).explore())
        .hasMessageContainingAll("Row", "array", "Keyed");
    assertThatThrownBy(() -> BeamSearch.builder().build().from(row).maximizing(r -> 0).search())
        .hasMessageContaining("array");
    var arrays = Vertex.of(new int[1], cells -> List.of(cells.clone()));
    assertThatThrownBy(() -> BreadthFirstSearch.create().from(arrays).explore())
        .hasMessageContaining("array");
  }

  @Test
  void aSearchInsideAnotherNeedsAnEngineOfItsOwn() {
    var beam = BeamSearch.builder().depth(2).build();
    var inner = beam.from(FORK).maximizing(v -> 0);
    assertThatThrownBy(() -> beam.from(FORK).maximizing(v -> inner.search().score()).search())
        .hasMessageContaining("already searching");
    assertThat(inner.search().first()).isPresent();
  }

  @Test
  void badArgumentsAreNamed() {
    assertThatThrownBy(() -> BeamSearch.builder().width(0))
        .hasMessage("width must be at least 1, but is 0");
    assertThatThrownBy(() -> BeamSearch.builder().adaptiveWidth(true).build())
        .hasMessageContaining("needs a depth");
    assertThatThrownBy(() -> BeamSearch.builder().build().from(FORK).search())
        .hasMessageContaining("maximizing");
    assertThatThrownBy(() -> DijkstraSearch.create().from(FORK).search())
        .hasMessageContaining("until");
    assertThatThrownBy(
            () ->
                DijkstraSearch.create()
                    .from(FORK)
                    .until(v -> false)
                    .costing((a, b, c) -> -1)
                    .search())
        .hasMessage("the cost of end must be 0 or more, but is -1.0 at r");
  }
}

package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every single-player search promises about budgets, interrupts and bad numbers. */
class SearchContractTest {
  private interface Search {
    Statistics run(Endless root, ToDoubleFunction<Endless> number, Budget budget);
  }

  static Stream<Named<Search>> searches() {
    return Stream.of(
        Named.of(
            "bfs",
            (root, f, b) ->
                BreadthFirstSearch.create()
                    .from(root)
                    .until(s -> false)
                    .guidedBy(f)
                    .search(b)
                    .statistics()),
        Named.of(
            "dijkstra",
            (root, f, b) ->
                DijkstraSearch.create()
                    .from(root)
                    .until(s -> false)
                    .guidedBy(f)
                    .search(b)
                    .statistics()),
        Named.of(
            "beam",
            (root, f, b) ->
                BeamSearch.builder()
                    .width(50)
                    .build()
                    .from(root)
                    .maximizing(f)
                    .search(b)
                    .statistics()),
        Named.of(
            "chokudai",
            (root, f, b) ->
                ChokudaiSearch.builder()
                    .depth(30)
                    .build()
                    .from(root)
                    .maximizing(f)
                    .search(b)
                    .statistics()),
        Named.of(
            "evolution",
            (root, f, b) ->
                EvolutionSearch.create()
                    .from(root, Endless::apply)
                    .drawing((s, random) -> Endless.Branch.values()[random.nextInt(4)])
                    .rewarding((from, action, to, depth) -> f.applyAsDouble(to))
                    .search(b)
                    .statistics()),
        Named.of("annealing", (root, f, b) -> anneal(AnnealingSearch.create(), root, f, b)),
        Named.of(
            "annealing at given temperatures",
            (root, f, b) ->
                anneal(AnnealingSearch.builder().temperatures(9000, 90).build(), root, f, b)),
        Named.of(
            "undo beam",
            (root, f, b) ->
                inPlace(
                    root,
                    p ->
                        UndoBeamSearch.builder()
                            .width(50)
                            .build()
                            .from(p)
                            .maximizing(q -> f.applyAsDouble(q.now()))
                            .search(b)
                            .statistics())),
        Named.of(
            "ida*",
            (root, f, b) ->
                inPlace(
                    root,
                    p ->
                        IdaStarSearch.create()
                            .from(p)
                            .until(q -> false)
                            .guidedBy(q -> f.applyAsDouble(q.now()))
                            .search(b)
                            .statistics())));
  }

  private static Statistics anneal(
      AnnealingSearch search, Endless root, ToDoubleFunction<Endless> number, Budget budget) {
    var descend =
        new Neighborhood<Endless.InPlace>() {
          @Override
          public double propose(Endless.InPlace state, SplittableRandom random, double threshold) {
            double before = number.applyAsDouble(state.now());
            state.perform(Endless.Branch.values()[random.nextInt(4)]);
            return number.applyAsDouble(state.now()) - before;
          }

          @Override
          public void reject(Endless.InPlace state) {
            state.line.pop();
          }
        };
    return search
        .from(new Endless.InPlace(root))
        .maximizing(state -> number.applyAsDouble(state.now()))
        .trying(1, descend)
        .search(Endless.InPlace::now, budget)
        .statistics();
  }

  private static Statistics inPlace(Endless root, Function<Endless.InPlace, Statistics> search) {
    var position = new Endless.InPlace(root);
    try {
      return search.apply(position);
    } finally {
      assertThat(position.line).containsExactly(root);
    }
  }

  @ParameterizedTest
  @MethodSource("searches")
  void drawsExactlyItsChildren(Search search) {
    Budget budget = Budget.children(4000);
    Statistics part = search.run(Endless.root(), Endless::value, budget.share(0.25));
    Statistics rest = search.run(Endless.root(), Endless::value, budget);
    assertThat(part.children()).isEqualTo(1000);
    assertThat(rest.children()).isEqualTo(3000);
    assertThat(rest.stopReason()).isEqualTo(StopReason.BUDGET_SPENT);
    assertThat(budget.childrenSpent()).isEqualTo(4000);
  }

  @ParameterizedTest
  @MethodSource("searches")
  void keepsItsDeadlineWhateverAChildCosts(Search search) {
    for (long nanosAStep : new long[] {700, 9_000, 100_000}) {
      AtomicLong clock = new AtomicLong();
      search.run(Endless.root(clock, nanosAStep), Endless::value, Budget.millis(40, clock::get));
      assertThat(clock.get()).isBetween(40_000_000L, 40_500_000L);
    }
  }

  @ParameterizedTest
  @MethodSource("searches")
  void keepsItsDeadlineAfterASearchWhoseChildrenWereCheap(Search search) {
    AtomicLong clock = new AtomicLong();
    Budget budget = Budget.millis(40, clock::get);
    BreadthFirstSearch.create().from(Endless.root(clock, 10)).maxDepth(5).explore(budget);
    clock.set(39_000_000);
    search.run(Endless.root(clock, 100_000), Endless::value, budget);
    assertThat(clock.get()).isBetween(40_000_000L, 40_500_000L);
  }

  @ParameterizedTest
  @MethodSource("searches")
  void repeatsATimedSearchFromItsTrace(Search search) {
    AtomicLong clock = new AtomicLong();
    Endless root = Endless.root(clock, 1234);
    Function<Budget, String> twice =
        b ->
            search.run(root, Endless::value, b.share(0.3))
                + " "
                + search.run(root, Endless::value, b);
    Budget timed = Budget.millis(7, clock::get);
    String first = twice.apply(timed);
    assertThat(twice.apply(Budget.replay(timed.trace()))).isEqualTo(first);
  }

  @ParameterizedTest
  @MethodSource("searches")
  void stopsWhenInterruptedAndLeavesTheFlagSet(Search search) {
    AtomicLong calls = new AtomicLong();
    ToDoubleFunction<Endless> interrupting =
        state -> {
          if (calls.incrementAndGet() == 500) {
            Thread.currentThread().interrupt();
          }
          return state.value();
        };
    Statistics statistics = search.run(Endless.root(), interrupting, Budget.children(1_000_000));
    assertThat(Thread.interrupted()).isTrue();
    assertThat(statistics.stopReason()).isEqualTo(StopReason.INTERRUPTED);
  }

  @ParameterizedTest
  @MethodSource("searches")
  void refusesNaNByTheStatesName(Search search) {
    assertThatThrownBy(
            () ->
                search.run(
                    Endless.root(), s -> s.depth() == 3 ? Double.NaN : 0, Budget.children(9999)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("NaN", "depth=3");
  }
}

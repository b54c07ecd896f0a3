package dev.yomi.search.proving;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.junit.jupiter.api.Named.named;

import dev.yomi.search.AlphaBetaSearch;
import dev.yomi.search.BeamSearch;
import dev.yomi.search.Budget;
import dev.yomi.search.UndoBeamSearch;
import dev.yomi.search.proving.Control.Cart;
import dev.yomi.search.proving.Games.Pig;
import dev.yomi.search.proving.Rounds.Rules;
import dev.yomi.search.proving.Searches.Planner;
import dev.yomi.search.proving.Searches.Row;
import dev.yomi.search.proving.Solitaires.Fan;
import dev.yomi.search.proving.Solitaires.Road;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A budget is used well, and kept. */
class BudgetUseTest {
  /** One turn of a game that is too large for the budgets here. */
  interface Turn extends Function<Budget, Optional<?>> {}

  static Stream<Named<Turn>> turns() {
    Node road = Node.of(new Road(200, 4, 1, 0));
    Node pig = Node.of(Pig.START);
    Rounds rounds = Rounds.start(Rules.SADDLE_POINT, 2, 1);
    Cart cart = new Cart(1, 0, 0, 0);
    return Stream.of(
            turns(Searches.PLANNERS, (search, budget) -> search.search(road, budget).first()),
            turns(Searches.PLAYERS, (search, budget) -> search.search(pig, 0, budget).action()),
            turns(
                Searches.JOINT,
                (search, b) -> search.search(rounds, Rounds::score, 0, b).get(0).action()),
            turns(
                Searches.CONTROLLERS, (search, b) -> search.search(cart, List.of(), 0, b).first()))
        .flatMap(turns -> turns);
  }

  private static <T> Stream<Named<Turn>> turns(
      List<Row<T>> rows, BiFunction<T, Budget, Optional<?>> ask) {
    return rows.stream().map(row -> named(row.name(), budget -> ask.apply(row.start(), budget)));
  }

  @ParameterizedTest
  @MethodSource("turns")
  void anyFreshBudgetGivesAMoveAndIsKept(Turn turn) {
    for (int children : List.of(0, 1, 7, 100)) {
      Budget budget = Budget.children(children);

      assertThat(turn.apply(budget)).isPresent();
      assertThat(budget.childrenSpent()).isEqualTo(children);
    }
  }

  @ParameterizedTest
  @MethodSource("turns")
  void aBudgetThatAnEarlierTurnRanOutIsRefused(Turn turn) {
    AtomicLong clock = new AtomicLong();
    Budget timed = Budget.millis(1, () -> clock.addAndGet(100_000));

    for (Budget kept : List.of(Budget.children(50), timed)) {
      assertThat(turn.apply(kept)).isPresent();
      assertThatIllegalStateException()
          .isThrownBy(() -> turn.apply(kept))
          .withMessageMatching("(?is).*budget.*");
    }
  }

  static Stream<Named<List<Integer>>> anAdaptiveBeamLastsToItsDepth() {
    return Stream.of(
        named("steady", nCopies(20, 5)),
        named("rising", IntStream.range(2, 22).boxed().toList()),
        named("falling", IntStream.range(0, 20).mapToObj(depth -> 22 - depth).toList()),
        named("a wide ending", Searches.join(nCopies(17, 3), nCopies(3, 40))));
  }

  @ParameterizedTest
  @MethodSource
  void anAdaptiveBeamLastsToItsDepth(List<Integer> branching) {
    Node root = Node.of(new Fan(branching, 0, 0));
    var beam = BeamSearch.builder().depth(20).adaptiveWidth(true).build();
    var undoBeam = UndoBeamSearch.builder().depth(20).adaptiveWidth(true).build();

    for (Planner planner : List.of(Searches.beam(beam), Searches.undoBeam(undoBeam))) {
      var line = planner.search(root, Budget.children(20_000));

      assertThat(line.length()).isEqualTo(20);
      assertThat(line.statistics().children()).isGreaterThan(15_000);
    }
  }

  /** The layers take 4, 16, 40, 40 and 40 children, so 120 end half-way through the last. */
  @Test
  void aLastLayerThatIsCutShortStillGivesAWholeAnswer() {
    Node root = Node.of(new Fan(nCopies(5, 4), 0, 0));
    var beam = BeamSearch.builder().width(10).depth(5).build();
    var undoBeam = UndoBeamSearch.builder().width(10).depth(5).build();

    for (Planner planner : List.of(Searches.beam(beam), Searches.undoBeam(undoBeam))) {
      assertThat(planner.search(root, Budget.children(120)).length()).isEqualTo(5);
    }
  }

  /** Taking the highest card is best, and leaves the first player 1 ahead in each of six rounds. */
  @Test
  void solvingWithoutAnOrderingTakesFewerChildrenThanSearching() {
    var query = AlphaBetaSearch.create().from(Draft.of(12)).maximizing(Draft::lead);

    var solved = query.solve(-66, 66, Budget.unlimited());

    assertThat(solved.value()).isEqualTo(6);
    assertThat(solved.statistics().children()).isLessThan(query.search().statistics().children());
  }
}

package dev.yomi.search.proving;

import static dev.yomi.search.proving.Searches.pairs;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Named.named;

import dev.yomi.search.AlphaBetaSearch;
import dev.yomi.search.Budget;
import dev.yomi.search.IdaStarSearch;
import dev.yomi.search.UndoBeamSearch;
import dev.yomi.search.proving.Games.Pig;
import dev.yomi.search.proving.Games.Pursuit;
import dev.yomi.search.proving.Games.Tightrope;
import dev.yomi.search.proving.Searches.PathFinder;
import dev.yomi.search.proving.Searches.Planner;
import dev.yomi.search.proving.Searches.Player;
import dev.yomi.search.proving.Searches.Row;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A search refuses a game that it cannot play, and names the cause. */
class RefusalTest {
  private static final List<Named<Node>> NOT_FOR_ONE_PLAYER =
      List.of(
          named("dice", Node.of(new Pig(1, 4, 0, false))),
          named("dice at the root", Node.of(new Pig(1, 4, 0, true))),
          named("an opponent", Node.of(new Tightrope(9, false, 0))));

  private final Budget budget = Budget.children(10_000);

  @ParameterizedTest
  @MethodSource
  void aPlannerPicksNoMoveForChanceOrAnOpponent(Row<Planner> search, Node root) {
    assertRefused("chance|player", () -> search.start().search(root, budget));
  }

  static Stream<Arguments> aPlannerPicksNoMoveForChanceOrAnOpponent() {
    return pairs(seeingTurns(Searches.PLANNERS), NOT_FOR_ONE_PLAYER);
  }

  @ParameterizedTest
  @MethodSource
  void aPathLeadsThroughNoMoveOfChanceOrAnOpponent(Row<PathFinder> search, Node root) {
    assertRefused("chance|player", () -> search.start().search(root, budget));
  }

  static Stream<Arguments> aPathLeadsThroughNoMoveOfChanceOrAnOpponent() {
    return pairs(seeingTurns(Searches.PATH_FINDERS), NOT_FOR_ONE_PLAYER);
  }

  /** A board that changes in place has no way to say whose turn it is. */
  private static <T> List<Row<T>> seeingTurns(List<Row<T>> rows) {
    return rows.stream()
        .filter(row -> row.type() != UndoBeamSearch.class && row.type() != IdaStarSearch.class)
        .toList();
  }

  @ParameterizedTest
  @FieldSource("dev.yomi.search.proving.Searches#PLAYERS")
  void nobodyDecidesForChance(Row<Player> search) {
    Node rolling = Node.of(new Pig(0, 0, 0, true));

    assertRefused("chance", () -> search.start().search(rolling, 0, budget));
  }

  @Test
  void aGameWithDiceIsNotSolved() {
    var query = AlphaBetaSearch.create().from(Node.of(Pig.START)).maximizing(Node::payoff);

    assertRefused("chance", () -> query.solve(-1, 1, budget));
  }

  @Test
  void aGameWhosePositionsRepeatIsNotSolved() {
    var query =
        AlphaBetaSearch.create().from(Node.of(new Pursuit(1, 15, 0))).maximizing(Node::payoff);

    assertRefused("repeat", () -> query.solve(-1, 1, budget));
  }

  private static void assertRefused(String cause, ThrowingCallable search) {
    assertThatIllegalArgumentException()
        .isThrownBy(search)
        .withMessageMatching("(?is).*(" + cause + ").*");
  }
}

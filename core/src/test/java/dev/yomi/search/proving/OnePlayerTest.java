package dev.yomi.search.proving;

import static dev.yomi.search.proving.Oracles.score;
import static dev.yomi.search.proving.Searches.pairs;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.search.Budget;
import dev.yomi.search.DijkstraSearch;
import dev.yomi.search.Line;
import dev.yomi.search.StopReason;
import dev.yomi.search.proving.Puzzles.Ring;
import dev.yomi.search.proving.Puzzles.Stairs;
import dev.yomi.search.proving.Puzzles.Walk;
import dev.yomi.search.proving.Searches.PathFinder;
import dev.yomi.search.proving.Searches.Planner;
import dev.yomi.search.proving.Searches.Row;
import dev.yomi.search.proving.Solitaires.Errand;
import dev.yomi.search.proving.Solitaires.Orchard;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The searches for one player, at their defaults, on every puzzle and every solitaire. */
class OnePlayerTest {
  @ParameterizedTest
  @MethodSource
  void findsTheFewestMoves(Row<PathFinder> search, Node root) {
    var path = search.start().search(root, Budget.children(5_000_000)).path().orElseThrow();

    assertThat(root.after(path.actions())).matches(Node::isGoal);
    assertThat((double) path.length()).isEqualTo(Oracles.leastCost(root, move -> 1));
  }

  static Stream<Arguments> findsTheFewestMoves() {
    return pairs(Searches.FEWEST_MOVES, Problems.PUZZLES);
  }

  @ParameterizedTest
  @MethodSource
  void findsTheCheapestPath(Row<PathFinder> search, Node root) {
    var path = search.start().search(root, Budget.children(5_000_000)).path().orElseThrow();

    assertThat(root.after(path.actions())).matches(Node::isGoal);
    assertThat(path.score())
        .isEqualTo(Oracles.totalWeight(path.actions()))
        .isEqualTo(Oracles.leastCost(root, Move::cost));
  }

  static Stream<Arguments> findsTheCheapestPath() {
    return pairs(Searches.CHEAPEST_PATH, Problems.PUZZLES);
  }

  @ParameterizedTest
  @FieldSource("dev.yomi.search.proving.Searches#PATH_FINDERS")
  void knowsWhenThereIsNoPath(Row<PathFinder> search) {
    var result = search.start().search(Node.of(new Ring(0)), Budget.children(100_000));

    assertThat(result.path()).isEmpty();
    assertThat(result.statistics().stopReason()).isEqualTo(StopReason.SPACE_EXHAUSTED);
  }

  /** The guides are perfect, and every position lies on a cheapest path, so all of them tie. */
  @Test
  void aStarBreaksTiesTowardsTheGoal() {
    PathFinder aStar = Searches.aStar(DijkstraSearch.create());

    var field = aStar.search(Node.of(Walk.acrossOpenField(40)), Budget.unlimited());
    var stairs = aStar.search(Node.of(new Stairs(100)), Budget.unlimited());

    assertThat(field.statistics().expanded()).isEqualTo(39 + 39);
    assertThat(stairs.statistics().expanded()).isEqualTo(100 / 5);
  }

  @ParameterizedTest
  @MethodSource
  void walksToTheGoalByAShortWay(Row<Planner> search, Node root) {
    int allowed = (int) (1.2 * Oracles.leastCost(root, move -> 1));
    Planner planner = search.start();

    Node node = root;
    for (int made = 0; !node.isGoal(); made++) {
      Line<Move> line = planner.search(node, Budget.children(100_000));
      assertThat(made + line.length()).as("moves made and planned").isLessThanOrEqualTo(allowed);
      assertThat(node.after(line.actions())).matches(Node::isGoal);
      assertThat(line.statistics().stopReason()).isEqualTo(StopReason.GOAL_FOUND);
      node = node.apply(line.first().orElseThrow());
    }
  }

  static Stream<Arguments> walksToTheGoalByAShortWay() {
    return pairs(Searches.TO_A_GOAL, Problems.PUZZLES);
  }

  @ParameterizedTest
  @MethodSource
  void collectsTheBestScore(Row<Planner> search, Node root) {
    List<Move> game = play(search.start(), root, 1000, 100_000);

    assertThat(score(root, game)).isEqualTo(Oracles.bestScore(root, 1000, Filter.NONE));
  }

  static Stream<Arguments> collectsTheBestScore() {
    return pairs(Searches.FOR_A_SCORE, Problems.SOLITAIRES);
  }

  @ParameterizedTest
  @FieldSource("dev.yomi.search.proving.Searches#FOR_A_SCORE")
  void looksBeyondAQuickRewardInAGameWithoutEnd(Row<Planner> search) {
    Node root = Node.of(new Orchard(0));

    List<Move> game = play(search.start(), root, 40, 5_000);

    // Not knowing when the game stops can cost the last harvest.
    assertThat(score(root, game))
        .isGreaterThanOrEqualTo(Oracles.bestScore(root, 40, Filter.NONE) - 12);
  }

  @ParameterizedTest
  @FieldSource("dev.yomi.search.proving.Searches#FOR_A_SCORE")
  void fetchesAPrizeThatCouldWait(Row<Planner> search) {
    assertThat(play(search.start(), Node.of(new Errand(6)), 40, 5_000)).hasSize(6);
  }

  /** Plans anew before each move, and holds each plan to the score that it claims. */
  private static List<Move> play(Planner planner, Node root, int moves, int children) {
    List<Move> game = new ArrayList<>();
    for (Node node = root; !node.isOver() && game.size() < moves; node = root.after(game)) {
      Line<Move> line = planner.search(node, Budget.children(children));
      assertThat(line.score()).isEqualTo(score(node, line.actions()));
      game.add(line.first().orElseThrow());
    }
    return game;
  }
}

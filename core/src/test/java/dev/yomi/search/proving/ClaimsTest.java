package dev.yomi.search.proving;

import static dev.yomi.search.StopReason.GOAL_FOUND;
import static dev.yomi.search.StopReason.SPACE_EXHAUSTED;
import static dev.yomi.search.proving.RandomGame.Kind.ONE_WINNER;
import static dev.yomi.search.proving.RandomGame.Kind.SCORES;
import static dev.yomi.search.proving.RandomGame.Kind.SCORES_AND_DICE;
import static dev.yomi.search.proving.RandomGame.Kind.THREE_PLAYERS;
import static dev.yomi.search.proving.Searches.pairs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.yomi.search.AlphaBetaSearch;
import dev.yomi.search.Budget;
import dev.yomi.search.Decision;
import dev.yomi.search.proving.Games.Tightrope;
import dev.yomi.search.proving.RandomGame.Kind;
import dev.yomi.search.proving.Searches.Player;
import dev.yomi.search.proving.Searches.Row;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What a decision claims is true: its value, its candidates' values, and its proofs. */
class ClaimsTest {
  private final SplittableRandom random = Seeds.random();

  @ParameterizedTest
  @MethodSource
  void aMeanOverChanceIsExactInAnyUnit(Row<Player> search, double unit) {
    Player player = search.start();
    for (Node root : games(SCORES_AND_DICE, unit)) {
      var decision = player.search(root, 0, Budget.children(100_000));

      assertThat(decision.statistics().stopReason()).isEqualTo(SPACE_EXHAUSTED);
      assertThat(decision.value())
          .isCloseTo(new Minimax(root, 2).value(root, 0), within(1e-9 * unit));
    }
  }

  static Stream<Arguments> aMeanOverChanceIsExactInAnyUnit() {
    return pairs(Searches.MINIMAX, List.of(1.0, Problems.HUGE, Problems.TINY));
  }

  @ParameterizedTest
  @FieldSource("dev.yomi.search.proving.Searches#MINIMAX")
  void eachCandidateOfASolvedGameHasItsOwnValue(Row<Player> search) {
    Player player = search.start();
    for (Node root : games(SCORES, 1)) {
      Minimax oracle = new Minimax(root, 2);

      var decision = player.search(root, 0, Budget.children(100_000));

      assertThat(decision.candidates())
          .isNotEmpty()
          .allSatisfy(c -> assertThat(c.value()).isEqualTo(oracle.value(c.action().to(), 0)));
    }
  }

  @Test
  void aSolveThatIsCutShortClaimsNoMoreThanItsMoveEarns() {
    var alphaBeta = AlphaBetaSearch.builder().tableSize(256).build();
    for (Node root : games(SCORES, 1)) {
      Minimax oracle = new Minimax(root, 2);
      int value = (int) oracle.value(root, 0);
      for (int children = 0; children < 60; children++) {
        var query = alphaBeta.from(root).maximizing(Node::payoff);

        var decision = query.solve(value - children % 3, 9, Budget.children(children));

        double earned = oracle.value(decision.action().orElseThrow().to(), 0);
        assertThat(decision.value()).as("%s", decision).isLessThanOrEqualTo(earned);
        if (decision.statistics().stopReason() == SPACE_EXHAUSTED) {
          assertThat(decision.value()).isEqualTo(value);
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource
  void aProofHoldsHoweverTheBeatenPlayersMove(Row<Player> search, Kind kind) {
    Player player = search.start();
    int proofs = 0;
    for (Node root : games(kind, 1)) {
      var decision = player.search(root, random.nextLong(), Budget.children(5_000));

      proofs += checkProof(root, kind.players, Filter.NONE, decision) ? 1 : 0;
    }
    assertThat(proofs).isGreaterThan(10);
  }

  static Stream<Arguments> aProofHoldsHoweverTheBeatenPlayersMove() {
    return pairs(Searches.PROVING_UCT, List.of(ONE_WINNER, THREE_PLAYERS));
  }

  /** Checks a claim that a win is forced, or that none is. Returns whether there was a claim. */
  static boolean checkProof(Node root, int players, Filter filter, Decision<Move> decision) {
    Set<Integer> onlyMe = Set.of(root.player());
    Node after = decision.action().orElseThrow().to();
    if (decision.statistics().stopReason() == GOAL_FOUND) {
      assertThat(Oracles.possibleWinners(after, players, filter))
          .as("who may win after %s", decision)
          .isEqualTo(onlyMe);
      return true;
    } else if (decision.statistics().stopReason() == SPACE_EXHAUSTED) {
      assertThat(Oracles.possibleWinners(root, players, filter))
          .as("who may win before %s", decision)
          .isNotEqualTo(onlyMe);
      return true;
    }
    return false;
  }

  @ParameterizedTest
  @FieldSource("dev.yomi.search.proving.Searches#PROVING_UCT")
  void aProvedLossIsNotPlayedWhileAnotherMoveIsOpen(Row<Player> search) {
    Player player = search.start();
    for (int trial = 0; trial < 200; trial++) {
      Node root = Node.of(new Tightrope(31 + 2 * trial, false, 0));
      Move jump = root.moves().get(0);

      var decision = player.search(root, random.nextLong(), Budget.children(1 + trial % 10));

      if (decision.candidates().stream().anyMatch(c -> c.action() == jump && c.visits() > 0)) {
        assertThat(decision.action())
            .as("%s", decision.candidates())
            .isNotEqualTo(Optional.of(jump));
      }
    }
  }

  private static List<Node> games(Kind kind, double unit) {
    return IntStream.range(0, 60)
        .mapToObj(seed -> Node.of(RandomGame.start(seed, kind), unit, true))
        .toList();
  }
}

package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AlphaBetaSearchTest {
  @Property(seed = "1", tries = 3000)
  void agreesWithPlainMinimax(
      @ForAll long seed,
      @ForAll boolean transposes,
      @ForAll boolean ordered,
      @ForAll @IntRange(min = 2, max = 3) int players,
      @ForAll @IntRange(min = 1, max = 9) int depth,
      @ForAll @IntRange(min = 2, max = 300) int tableSize) {
    var root = new RandomGame(seed, players, transposes ? 5 : Long.MAX_VALUE, 7, 0);
    var query = AlphaBetaSearch.builder().depth(depth).tableSize(tableSize).build().from(root);
    if (ordered) {
      query.ordering((state, branch) -> Keys.combine(state.id(), branch.index()) % 3);
    }
    var decision = query.maximizing(RandomGame::score).search();

    int me = root.player();
    assertThat(decision.value()).isEqualTo(minimax(root, me, depth));
    decision
        .action()
        .ifPresent(
            best ->
                assertThat(minimax(root.apply(best), me, depth - 1)).isEqualTo(decision.value()));
    if (decision.statistics().stopReason() != StopReason.DEPTH_REACHED || depth > 7) {
      assertThat(decision.statistics().stopReason()).isEqualTo(StopReason.SPACE_EXHAUSTED);
      assertThat(decision.value()).isEqualTo(minimax(root, me, 7));
    }
  }

  /** A keyed random game whose first branch skips a ply, so lines of unequal length meet. */
  record Shortcuts(RandomGame game) implements TurnBased<Shortcuts, RandomGame.Branch>, Keyed {
    @Override
    public void forEachAction(Consumer<? super RandomGame.Branch> consumer) {
      game.forEachAction(consumer);
    }

    @Override
    public Shortcuts apply(RandomGame.Branch branch) {
      RandomGame next = game.apply(branch);
      boolean skips = branch.index() == 0 && next.pliesLeft() > 0;
      return new Shortcuts(skips ? next.apply(branch) : next);
    }

    @Override
    public int player() {
      return game.player();
    }

    @Override
    public long key() {
      return game.id() * 100 + game.pliesLeft();
    }
  }

  @Property(seed = "4", tries = 1000)
  void solvesKeyedGamesExactlyWhateverTheTableLoses(
      @ForAll long seed, @ForAll @IntRange(min = 2, max = 100) int tableSize) {
    var root = new Shortcuts(new RandomGame(seed, 2, 4, 10, 0));
    Payoff<Shortcuts> payoff = (state, player) -> state.game().score(player);
    var engine = AlphaBetaSearch.builder().tableSize(tableSize).build();
    var decision = engine.from(root).maximizing(payoff).search();
    assertThat(decision.statistics().stopReason()).isEqualTo(StopReason.SPACE_EXHAUSTED);
    assertThat(decision.value()).isEqualTo(minimax(root, payoff, root.player(), 10));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Test_L3_R1", "Test_L2_R1"})
  void findsThePublishedValuesOfConnectFour(String set) throws IOException {
    String data = System.getProperty("yomi.referenceData", "");
    assumeTrue(!data.isEmpty(), "yomi.referenceData is not set");
    List<String> lines = Files.readAllLines(Path.of(data, "known-answers", "connect4", set));
    assertThat(lines).hasSize(1000);
    var engine = AlphaBetaSearch.create();
    for (String line : lines) {
      String[] words = line.split(" ");
      // Sooner wins score more, so the first forced result that deepening meets is the exact one.
      var query = engine.from(ConnectFour.after(words[0])).maximizing(ConnectFour::score);
      assertThat(query.until(value -> value != 0).search().value())
          .as(line)
          .isEqualTo(Integer.parseInt(words[1]));
    }
  }

  @Test
  void stopsAtADecisiveValue() {
    var query = AlphaBetaSearch.create().from(ConnectFour.after("4455"));
    var decision = query.maximizing(ConnectFour::score).until(value -> value > 0).search();
    assertThat(decision.value()).isEqualTo(18);
    assertThat(decision.statistics().depth()).isEqualTo(3);
    assertThat(decision.statistics().stopReason()).isEqualTo(StopReason.GOAL_FOUND);
  }

  @Test
  void takesTheQuickestOfEqualWins() {
    var query = AlphaBetaSearch.builder().depth(7).build().from(ConnectFour.after("717273"));
    var decision = query.maximizing((board, player) -> Math.signum(board.score(player))).search();
    assertThat(decision.action()).contains(new ConnectFour.Drop(6));
  }

  @Test
  void theTableAndAGoodOrderingBothSaveChildren() {
    assertThat(childrenToDepthNine(1 << 16, 1))
        .isLessThan(childrenToDepthNine(2, 1))
        .isLessThan(childrenToDepthNine(1 << 16, -1));
  }

  @Test
  void forgetsThePreviousPayoff() {
    var engine = AlphaBetaSearch.builder().depth(4).build();
    engine.from(ConnectFour.after("")).maximizing((board, player) -> 1).search();
    var second = engine.from(ConnectFour.after("")).maximizing((board, player) -> 2).search();
    assertThat(second.value()).isEqualTo(2);
  }

  @Test
  void refusesARecordThatHoldsAnArray() {
    record Cells(int[] cells, int player) implements TurnBased<Cells, Action> {
      @Override
      public void forEachAction(Consumer<? super Action> consumer) {
        consumer.accept(new RandomGame.Branch(0));
      }

      @Override
      public Cells apply(Action action) {
        return new Cells(cells.clone(), 1 - player);
      }
    }
    var query = AlphaBetaSearch.create().from(new Cells(new int[1], 0)).maximizing((s, p) -> 0);
    assertThatIllegalArgumentException().isThrownBy(query::search).withMessageContaining("array");
  }

  @Test
  void refusesANaNPriorityAndBadSettings() {
    var query = AlphaBetaSearch.create().from(ConnectFour.after("")).maximizing(ConnectFour::score);
    assertThatIllegalArgumentException()
        .isThrownBy(query.ordering((board, drop) -> Double.NaN)::search)
        .withMessageContainingAll("NaN", "Drop[column=3]", "ConnectFour[");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> AlphaBetaSearch.builder().depth(0))
        .withMessageContaining("depth");
  }

  /** Scores stones in the centre column, and tries the centre first or, with sign -1, last. */
  private static long childrenToDepthNine(int tableSize, int sign) {
    long centre = 63L << 21;
    return AlphaBetaSearch.builder()
        .depth(9)
        .tableSize(tableSize)
        .build()
        .from(ConnectFour.after(""))
        .maximizing(
            (board, player) ->
                Long.bitCount(centre & board.mover()) * (board.player() == player ? 1 : -1))
        .ordering((board, drop) -> -sign * Math.abs(drop.column() - 3))
        .search()
        .statistics()
        .children();
  }

  private static double minimax(RandomGame state, int me, int depth) {
    return minimax(state, RandomGame::score, me, depth);
  }

  private static <S extends TurnBased<S, A>, A extends Action> double minimax(
      S state, Payoff<S> payoff, int me, int depth) {
    List<Double> values = new ArrayList<>();
    if (depth > 0) {
      state.forEachAction(a -> values.add(minimax(state.apply(a), payoff, me, depth - 1)));
    }
    var best = values.stream().reduce(state.player() == me ? Math::max : Math::min);
    return best.orElse(payoff.of(state, me)) + 0.0;
  }
}

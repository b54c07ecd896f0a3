package dev.yomi.search;

import static dev.yomi.search.TurnBased.CHANCE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yomi.check.StateCheck;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongToIntFunction;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The searches for one player choose neither the outcomes of chance nor an opponent's moves. */
class SinglePlayerTest {
  private static final int DIGITS = 4;
  private static final long LEAST_FINISHED = 10_000;

  private record Digit(int value) implements Action {}

  /** Digits are written behind a leading 1, and the number so far says who writes the next. */
  private static final class Numeral implements TurnBased<Numeral, Digit>, Reversible<Digit> {
    private final LongToIntFunction mover;
    private final boolean cooperative;
    private long number;

    Numeral(LongToIntFunction mover, boolean cooperative, long number) {
      this.mover = mover;
      this.cooperative = cooperative;
      this.number = number;
    }

    @Override
    public void forEachAction(Consumer<? super Digit> consumer) {
      for (int value = 0; number < LEAST_FINISHED && value < 10; value++) {
        consumer.accept(new Digit(value));
      }
    }

    @Override
    public Numeral apply(Digit digit) {
      return new Numeral(mover, cooperative, 10 * number + digit.value);
    }

    @Override
    public void perform(Digit digit) {
      number = apply(digit).number;
    }

    @Override
    public void undo(Digit digit) {
      number /= 10;
    }

    @Override
    public int player() {
      return mover.applyAsInt(number);
    }

    @Override
    public boolean isCooperative() {
      return cooperative;
    }

    @Override
    public long key() {
      return number;
    }

    void expand(Children<Digit> children) {
      forEachAction(digit -> children.offer(digit, apply(digit).number, apply(digit).number));
    }
  }

  enum Form {
    BEAM,
    FAST_BEAM,
    UNDO,
    FAST_UNDO,
    CHOKUDAI,
    FAST_CHOKUDAI;

    Line<Digit> search(Numeral root, int depth) {
      var beam = BeamSearch.builder().depth(depth).build().from(root).maximizing(Numeral::key);
      var undo = UndoBeamSearch.builder().depth(depth).build().from(root).maximizing(Numeral::key);
      var chokudai =
          ChokudaiSearch.builder().depth(depth).build().from(root).maximizing(Numeral::key);
      return switch (this) {
        case BEAM -> beam.search();
        case FAST_BEAM -> beam.expanding(Numeral::expand).search();
        case UNDO -> undo.search();
        case FAST_UNDO -> undo.expanding(Numeral::expand).search();
        case CHOKUDAI -> chokudai.search();
        case FAST_CHOKUDAI -> chokudai.expanding(Numeral::expand).search();
      };
    }
  }

  @ParameterizedTest
  @EnumSource
  void chanceIsRefusedWhereverItMoves(Form form) {
    for (long where : new long[] {1, 19, 1003}) {
      var root = new Numeral(number -> number == where ? CHANCE : 0, true, 1);
      assertThatIllegalArgumentException()
          .isThrownBy(() -> form.search(root, DIGITS))
          .withMessageContainingAll("chance", "MonteCarloTreeSearch");
      assertThat(root.number).isEqualTo(1);
    }
  }

  @ParameterizedTest
  @EnumSource
  void anOpponentIsRefusedWhereverItMoves(Form form) {
    for (long where : new long[] {19, 1003}) {
      var root = new Numeral(number -> number == where ? 0 : 1, false, 1);
      assertThatIllegalArgumentException()
          .isThrownBy(() -> form.search(root, DIGITS))
          .withMessageContainingAll("player 0's moves", "AlphaBetaSearch", "isCooperative");
    }
  }

  @Test
  void aStateCheckFailsWhereTheSearchWouldRefuse() {
    var check = StateCheck.standard();
    for (int other : new int[] {1, CHANCE}) {
      var root = new Numeral(number -> number < 100 ? 0 : other, false, 1);
      List<Runnable> checks =
          List.of(
              () -> check.verify(BeamSearch.create().from(root).maximizing(Numeral::key)),
              () -> check.verify(UndoBeamSearch.create().from(root).maximizing(Numeral::key)),
              () -> check.verify(ChokudaiSearch.create().from(root).maximizing(Numeral::key)));
      for (Runnable failing : checks) {
        assertThatThrownBy(failing::run)
            .isInstanceOf(AssertionError.class)
            .hasMessageContaining(other == CHANCE ? "chance" : "AlphaBetaSearch");
      }
      check.verify(BeamSearch.builder().depth(2).build().from(root).maximizing(Numeral::key));
      check.verify(
          BeamSearch.create().from(root).maximizing(Numeral::key).until(n -> n.key() > 99));
    }
  }

  @ParameterizedTest
  @EnumSource
  void partnersArePlannedFor(Form form) {
    var root = new Numeral(number -> (int) number % 2, true, 1);
    assertThat(form.search(root, DIGITS).score()).isEqualTo(19_999);
  }

  @ParameterizedTest
  @EnumSource
  void theTurnMayPassWhereTheLinesEnd(Form form) {
    for (int other : new int[] {1, CHANCE}) {
      var atTheEnd = new Numeral(number -> number < LEAST_FINISHED ? 0 : other, false, 1);
      assertThat(form.search(atTheEnd, DIGITS + 1).score()).isEqualTo(19_999);
      var afterOneMove = new Numeral(number -> number == 1 ? 0 : other, false, 1);
      assertThat(form.search(afterOneMove, 1).score()).isEqualTo(19);
    }
  }

  private static Plan<Numeral, Digit> evolve(LongToIntFunction mover, boolean cooperative) {
    return EvolutionSearch.create()
        .from(new Numeral(mover, cooperative, 1), Numeral::apply)
        .drawing((at, random) -> new Digit(random.nextInt(10)))
        .endingWhen(at -> at.number >= LEAST_FINISHED)
        .maximizing(Numeral::key)
        .search(Budget.children(20_000));
  }

  @Test
  void evolutionPlaysOnlyForItsOwnSide() {
    for (int other : new int[] {1, CHANCE}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> evolve(number -> number == 19 ? other : 0, false))
          .withMessageContaining("MonteCarloTreeSearch");
      assertThat(evolve(number -> number < LEAST_FINISHED ? 0 : other, false).score())
          .isEqualTo(19_999);
    }
    assertThat(evolve(number -> (int) number % 2, true).score()).isEqualTo(19_999);
  }

  @Test
  void aPathLeadsThroughNeitherChanceNorAnOpponent() {
    for (int other : new int[] {1, CHANCE}) {
      var root = new Numeral(number -> number == 17 ? other : 0, false, 1);
      var bfs = BreadthFirstSearch.create().from(root).until(at -> at.number == 175);
      var dijkstra = DijkstraSearch.create().from(root).until(at -> at.number == 175);
      var ida = IdaStarSearch.create().from(root).until(at -> at.number == 175);
      for (ThrowingCallable search :
          List.<ThrowingCallable>of(bfs::search, dijkstra::search, ida::search)) {
        assertThatIllegalArgumentException().isThrownBy(search).withMessageContaining("AlphaBeta");
      }
      assertThat(root.number).isEqualTo(1);

      Stream.of(bfs, dijkstra, ida).forEach(query -> query.filtering((at, d) -> at.player() == 0));
      assertThat(List.of(bfs.search(), dijkstra.search(), ida.search()))
          .allMatch(result -> result.statistics().stopReason() == StopReason.SPACE_EXHAUSTED);
    }
  }

  @Test
  void anExplorationFollowsEveryAction() {
    var root = new Numeral(number -> number % 3 == 0 ? CHANCE : (int) number % 2, false, 1);
    assertThat(BreadthFirstSearch.create().from(root).explore().size()).isEqualTo(11_111);
    assertThat(DijkstraSearch.create().from(root).explore().size()).isEqualTo(11_111);
  }
}

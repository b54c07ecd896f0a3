package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import dev.yomi.search.NumberGame.Go;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntUnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A beam's budget lasts, and is used, when some layers cost far more than others. */
class UnevenLayersTest {
  private static final int DEPTH = 30;
  private static final int CHILDREN = 60_000;
  private static final long TURN = 1L << 40;

  private final AtomicLong clock = new AtomicLong();

  enum Form {
    BEAM,
    FAST_BEAM,
    UNDO,
    FAST_UNDO;

    /** A width of 0 is adaptive, and a depth of 0 is none. */
    Line<Go> search(NumberGame game, int width, int depth, Budget budget) {
      var beam = BeamSearch.builder().adaptiveWidth(width == 0);
      var undo = UndoBeamSearch.builder().adaptiveWidth(width == 0);
      if (width > 0) {
        beam.width(width);
        undo.width(width);
      }
      if (depth > 0) {
        beam.depth(depth);
        undo.depth(depth);
      }
      return this == BEAM || this == FAST_BEAM
          ? ask(beam.build().from(game.root()), game).search(budget)
          : ask(undo.build().from(game.new Token()), game).search(budget);
    }

    private <S extends NumberGame.Position, Q extends LineQuery<S, Go, Q>> Q ask(
        Q query, NumberGame game) {
      if (this == BEAM || this == UNDO) {
        return query.maximizing(position -> game.value().applyAsDouble(position.at));
      }
      return query.expanding(
          (position, children) ->
              position.forEachAction(
                  go -> children.offer(go, game.value().applyAsDouble(go.to()), go.to())));
    }
  }

  /** A position is its turn and its score. Scoring one takes time on the fake clock. */
  private NumberGame game(IntUnaryOperator branching, IntUnaryOperator microsAChild) {
    return new NumberGame(
        0,
        at ->
            LongStream.range(0, at / TURN == DEPTH ? 0 : branching.applyAsInt((int) (at / TURN)))
                .map(move -> at + TURN + (Keys.combine(at, move) >>> 40))
                .toArray(),
        at -> {
          clock.addAndGet(1000L * microsAChild.applyAsInt((int) (at / TURN) - 1));
          return at % TURN;
        });
  }

  /** How many times dearer than usual each layer is. */
  static Stream<Named<IntUnaryOperator>> profiles() {
    return Stream.of(
        named("steady", depth -> 1),
        named("the last", depth -> depth == DEPTH - 1 ? 100 : 1),
        named("the last but one", depth -> depth == DEPTH - 2 ? 100 : 1),
        named("the last five", depth -> depth >= DEPTH - 5 ? 50 : 1),
        named("the second half", depth -> depth >= DEPTH / 2 ? 20 : 1),
        named("the first half", depth -> depth < DEPTH / 2 ? 20 : 1),
        named("one in the middle", depth -> depth == DEPTH / 2 ? 200 : 1),
        named("every other", depth -> depth % 2 == 1 ? 20 : 1),
        named("every seventh", depth -> depth % 7 == 6 ? 50 : 1),
        named("growing", depth -> 1 + depth * depth / 10));
  }

  @ParameterizedTest
  @MethodSource("profiles")
  void anAdaptiveBeamLastsWhateverTheBranching(IntUnaryOperator profile) {
    NumberGame game = game(depth -> 5 * profile.applyAsInt(depth), depth -> 1);
    for (Form form : Form.values()) {
      var line = form.search(game, 0, DEPTH, Budget.children(CHILDREN));

      assertThat(line.length()).as(form.name()).isEqualTo(DEPTH);
      assertThat(line.score()).isEqualTo((double) (game.replay(line) % TURN));
      assertThat(line.statistics().children()).as(form.name()).isGreaterThan(CHILDREN * 7 / 10);
    }
    checkTimed(game);
  }

  @ParameterizedTest
  @MethodSource("profiles")
  void anAdaptiveBeamLastsWhateverAChildCosts(IntUnaryOperator profile) {
    checkTimed(game(depth -> 5, profile));
  }

  private void checkTimed(NumberGame game) {
    for (Form form : Form.values()) {
      clock.set(0);
      Budget budget = Budget.millis(CHILDREN / 1000.0, clock::get);
      var line = form.search(game, 0, DEPTH, budget);

      assertThat(line.length()).as(form.name()).isEqualTo(DEPTH);
      assertThat(clock.get() / 1000)
          .as(form.name())
          .isBetween(CHILDREN * 7L / 10, CHILDREN * 11L / 10);
      assertThat(form.search(game, 0, DEPTH, Budget.replay(budget.trace())).actions())
          .isEqualTo(line.actions());
    }
  }

  @ParameterizedTest
  @EnumSource
  void oneStateWithMoreActionsThanTheBudgetDoesNotEndTheSearch(Form form) {
    NumberGame game = game(depth -> depth == DEPTH - 4 ? CHILDREN : 5, depth -> 0);

    assertThat(form.search(game, 0, DEPTH, Budget.children(CHILDREN)).length()).isEqualTo(DEPTH);
  }

  /** At width 5, the layers before the last take 5 + 28 * 25 children. */
  @ParameterizedTest
  @EnumSource
  void aLastLayerThatIsCutShortGivesAWholeAnswer(Form form) {
    NumberGame game = game(depth -> 5, depth -> 0);
    var allButLast = form.search(game, 5, DEPTH - 1, Budget.unlimited()).actions();
    for (int children = 706; children < 730; children++) {
      var line = form.search(game, 5, DEPTH, Budget.children(children));

      assertThat(line.length()).isEqualTo(DEPTH);
      assertThat(line.score()).isEqualTo((double) (game.replay(line) % TURN));
      assertThat(line.statistics().stopReason()).isEqualTo(StopReason.BUDGET_SPENT);
      if (children <= 710) {
        assertThat(line.actions()).as("the best line comes first").containsAll(allButLast);
      }
    }
    assertThat(form.search(game, 5, 0, Budget.children(729)).length()).isEqualTo(DEPTH);
  }
}

package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.search.NumberGame.Form;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A beam with no width, on budgets that are too small for 1,000 lines a layer. */
class DefaultWidthTest {
  /** A position has the turn in its upper half, and a hash of the moves in its lower. */
  private static NumberGame lottery(int turns) {
    return new NumberGame(
        0,
        at ->
            LongStream.range(0, at >> 32 == turns ? 0 : 8)
                .map(move -> ((at >> 32) + 1 << 32) + (Keys.combine(at, move) >>> 32))
                .toArray(),
        at -> at & 0xFFFF);
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.MATCH_NONE, names = "CHOKUDAI.*")
  void reachesTheEndOrTheGoalAndBeatsAGreedyLine(Form form) {
    NumberGame game = lottery(100);
    var greedy = BeamSearch.builder().width(1).build().from(game.root());
    double toBeat = greedy.maximizing(state -> state.at & 0xFFFF).search().score();
    for (int children : new int[] {5000, 40_000, 300_000}) {
      var toEnd = form.search(game, null, Budget.children(children));
      var toGoal = form.search(lottery(999), at -> at >> 32 == 100, Budget.children(children));

      assertThat(game.replay(toEnd) >> 32).isEqualTo(100);
      assertThat(toEnd.score()).isGreaterThanOrEqualTo(toBeat);
      assertThat(toEnd.statistics().children()).isGreaterThan(children * 3L / 4);
      assertThat(game.replay(toGoal) >> 32).isEqualTo(100);
      assertThat(toGoal.statistics().stopReason()).isEqualTo(StopReason.GOAL_FOUND);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1000, 20_000, 200_000})
  void reachesItsDepth(int children) {
    var query = BeamSearch.builder().depth(100).build().from(Endless.root());

    assertThat(query.maximizing(Endless::value).search(Budget.children(children)).length())
        .isEqualTo(100);
  }

  @Test
  void keepsItsFullWidthWithTwiceTheBudgetThatItNeeds() {
    var root = lottery(20).root();
    var full =
        BeamSearch.builder().width(1000).build().from(root).maximizing(s -> s.at & 0xFFFF).search();
    var query = BeamSearch.create().from(root).maximizing(s -> s.at & 0xFFFF);

    var plan = query.search(Budget.children(full.statistics().children() * 9 / 4));

    assertThat(plan.actions()).isEqualTo(full.actions());
    assertThat(plan.statistics()).hasToString(full.statistics().toString());
  }

  @Test
  void reachesItsGoalBeforeADeadlineAndReplays() {
    AtomicLong clock = new AtomicLong();
    var position = new Endless.InPlace(Endless.root(clock, 300));
    var query =
        UndoBeamSearch.create()
            .from(position)
            .maximizing(at -> at.now().value())
            .until(at -> at.now().depth() == 200);
    Budget timed = Budget.millis(40, clock::get);

    var line = query.search(timed);

    assertThat(line.length()).isEqualTo(200);
    assertThat(position.line).hasSize(1);
    assertThat(query.search(Budget.replay(timed.trace()))).hasToString(line.toString());
  }
}

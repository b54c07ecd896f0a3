package dev.yomi.examples.game2048;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yomi.bot.BotRunner;
import dev.yomi.bot.Input;
import dev.yomi.bot.Parameters;
import dev.yomi.check.RefereeCheck;
import dev.yomi.game.Referee;
import dev.yomi.learn.Learner;
import dev.yomi.learn.Training;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TilesTest {
  /** The cells of a line, from the side towards which tiles slide. */
  private static int[] cellsOf(Step.Slide slide, int line) {
    return IntStream.range(0, 4)
        .map(
            at ->
                switch (slide) {
                  case LEFT -> 4 * line + at;
                  case RIGHT -> 4 * line + 3 - at;
                  case UP -> 4 * at + line;
                  case DOWN -> 4 * (3 - at) + line;
                })
        .toArray();
  }

  @Property(tries = 300, seed = "1")
  void slidesAsTheRulesSay(@ForAll long seed, @ForAll Step.Slide slide) {
    long board = new SplittableRandom(seed).nextLong() & 0x3333333333333333L;
    int points = 0;
    for (int line = 0; line < 4; line++) {
      int[] cells = cellsOf(slide, line);
      List<Integer> tiles = new ArrayList<>();
      IntStream.of(cells)
          .map(cell -> Boards.tile(board, cell))
          .filter(tile -> tile > 0)
          .forEach(tiles::add);
      for (int at = 0; at + 1 < tiles.size(); at++) {
        if (tiles.get(at).equals(tiles.get(at + 1))) {
          tiles.set(at, 2 * tiles.remove(at + 1));
          points += tiles.get(at);
        }
      }
      for (int at = 0; at < 4; at++) {
        assertThat(Boards.tile(Boards.slide(board, slide), cells[at]))
            .isEqualTo(at < tiles.size() ? tiles.get(at) : 0);
      }
    }
    assertThat(Boards.points(board, slide)).isEqualTo(points);
  }

  @Test
  void passesTheChecks() {
    RefereeCheck.standard().matches(3).verify(new TilesGame());
  }

  private static Learner learned() {
    return new TilesGame()
        .bots().stream()
            .filter(Learner.class::isInstance)
            .map(Learner.class::cast)
            .findAny()
            .orElseThrow();
  }

  @Test
  void aTableRefusesThePositionsThatItWasNotTrainedOn() {
    Training training = learned().selfPlay().start(1);
    training.play(1, Duration.ofDays(1), 1);
    var toCome = training.network().scoreToCome(Tuples.ALL);
    Tiles start = new Tiles(0x11, false, 0);
    assertThatThrownBy(() -> toCome.applyAsDouble(start))
        .hasMessageContaining("only the positions just after a move");
  }

  @Test
  void theLearnedBotScoresTenTimesWhatGreedDoes() {
    var learned = learned();
    long total = 0;
    for (int seed = 1; seed <= 3; seed++) {
      BotRunner bot = BotRunner.of(learned, Parameters.of(learned).with("nodes=4"));
      Referee referee = new TilesGame().newReferee(seed, 1);
      while (!referee.isOver()) {
        referee.answer(bot.answer(Input.of(referee.input()), line -> {}));
      }
      assertThat(referee.failure(0)).isEmpty();
      total += referee.score(0);
    }
    // Greedy play scores about 3,100.
    assertThat(total / 3).isGreaterThan(31_000);
  }
}

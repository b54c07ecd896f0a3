package dev.yomi.templates.turns;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.yomi.bot.BotRunner;
import dev.yomi.bot.Input;
import dev.yomi.bot.Parameters;
import dev.yomi.check.RefereeCheck;
import dev.yomi.game.Referee;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MatchTest {
  private final MyGame game = new MyGame();
  private final FirstBot bot = new FirstBot();

  /** Plays matches twice to see that they repeat, and again with garbage for answers. */
  @Test
  void theRefereeIsSafeToPlay() {
    RefereeCheck.standard().verify(game, bot);
  }

  @Test
  void theRefereeAcceptsEveryAnswerOfTheBot() {
    Parameters quick = Parameters.of(bot).with("nodes", "1000");
    List<BotRunner> seats =
        Stream.generate(() -> BotRunner.of(bot, quick)).limit(game.seats()).toList();
    Referee referee = game.newReferee(1, 1);
    while (!referee.isOver()) {
      referee.answer(seats.get(referee.player()).answer(Input.of(referee.input()), log -> {}));
    }
    for (int seat = 0; seat < game.seats(); seat++) {
      assertEquals(Optional.empty(), referee.failure(seat));
    }
  }
}

package dev.yomi.examples.codealamode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.examples.codealamode.Kitchens.Chef;
import dev.yomi.game.Event;
import dev.yomi.game.Referee;
import dev.yomi.games.codealamode.CodeALaMode;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptedChefTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void makesNoImpossibleMoveBesideItselfOrARandomPartner(int league) {
    for (long seed = 1; seed <= 5; seed++) {
      Referee referee = new CodeALaMode().newReferee(seed, league);
      List<Chef> seats =
          Stream.of("scripted", "scripted", "random")
              .map(name -> Kitchens.chef(name, "", line -> {}))
              .toList();
      while (!referee.isOver()) {
        referee.answer(seats.get(referee.player()).apply(referee.input()));
        assertThat(referee.events()).as("seed %d", seed).noneMatch(Event::isWarning);
      }
    }
  }
}

package dev.yomi.games.witchbrew;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.game.Event;
import dev.yomi.game.Game;
import dev.yomi.game.Referee;
import java.util.ServiceLoader;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RefereeTest {
  @Test
  void isFoundAsAService() {
    assertThat(ServiceLoader.load(Game.class)).extracting(Game::name).contains("witchbrew");
  }

  @Test
  void seedOneDealsTheOfficialCards() {
    Position position = new WitchbrewReferee(1, League.FULL).position();
    assertThat(position.orders()).extracting(Order::id).containsExactly(76, 64, 49, 50, 48);
    assertThat(position.tome())
        .extracting(lesson -> lesson.spell().id())
        .containsExactly(23, 29, 27, 17, 26, 21);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", " WAIT", "WAITING", "CAST", "CAST -1", "BREW 2147483648", "RE\u017FT"})
  void aMalformedAnswerDisqualifiesAfterTheOpponentHasMoved(String answer) {
    Referee referee = afterOneTurn(answer, "CAST 83");
    assertThat(referee.isOver()).isTrue();
    assertThat(referee.failure(0).orElseThrow()).contains("malformed");
    assertThat(referee.score(0)).isEqualTo(-1);
    assertThat(referee.score(1)).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"REST", "CAST 82", "CAST 78 0", "CAST 78 2", "CAST 80", "BREW 76", "LEARN 21"})
  void anImpossibleMoveOnlyDrawsAWarning(String answer) {
    Referee referee = afterOneTurn(answer, "WAIT");
    assertThat(referee.input()).isEqualTo(new Witchbrew().newReferee(1, 4).input());
    assertThat(referee.events()).singleElement().matches(Event::isWarning);
    assertThat(referee.events().get(0).text()).startsWith("cannot " + answer + ": ");
  }

  @Test
  void aLineOfTenThousandBytesIsNoAnswer() {
    String longest = "WAIT " + "\u00e9".repeat(4997);
    Referee referee = afterOneTurn(longest, longest + "!");
    assertThat(referee.failure(0)).isEmpty();
    assertThat(referee.failure(1).orElseThrow()).contains("10,000 bytes");
  }

  @Test
  void repeatsCannotWrapAround() {
    Referee referee = afterOneTurn("LEARN 29", "WAIT");
    referee.answer("CAST 86 2147483647");
    referee.answer("WAIT");
    assertThat(referee.events()).singleElement().matches(Event::isWarning);
  }

  @Test
  void unicodeLineSeparatorsAreMessageText() {
    Referee referee = afterOneTurn("cast\t078 1 a\u0085b\u2028c\u2029", "WAIT \u2028");
    assertThat(referee.isOver()).isFalse();
    assertThat(referee.input()).endsWith("5 0 0 0 0", "3 0 0 0 0");
  }

  @Test
  void aBrewIsAnEvent() {
    var referee = new WitchbrewReferee(1, League.BREWING);
    Order order = referee.position().orders().get(0);
    referee.answer("BREW " + order.id());
    referee.answer("WAIT");
    assertThat(referee.events())
        .extracting(Event::text)
        .containsExactly(
            "brews order " + order.id() + " for " + order.price() + " rupees (potion 1 of 2)");
  }

  @Property(seed = "5", tries = 200)
  void noAnswerThrows(@ForAll String text) {
    Referee referee = afterOneTurn(text, "CAST 82 " + text);
    assertThat(referee.isOver()).isEqualTo(referee.score(0) < 0 || referee.score(1) < 0);
  }

  private static Referee afterOneTurn(String first, String second) {
    Referee referee = new Witchbrew().newReferee(1, 4);
    referee.answer(first);
    referee.answer(second);
    return referee;
  }
}

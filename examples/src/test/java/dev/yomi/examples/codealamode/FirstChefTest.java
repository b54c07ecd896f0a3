package dev.yomi.examples.codealamode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.bot.Input;
import dev.yomi.games.codealamode.CodeALaMode;
import dev.yomi.games.codealamode.Items;
import dev.yomi.games.codealamode.KitchenParser;
import dev.yomi.games.codealamode.KitchenState;
import dev.yomi.search.BreadthFirstSearch;
import org.junit.jupiter.api.Test;

/** The example on the game's page of the manual. */
class FirstChefTest {
  @Test
  void findsTheQuickestWayToPlateIceCream() {
    Input input = Input.of(new CodeALaMode().newReferee(100, 4).input());

    KitchenParser parser = new KitchenParser();
    parser.readOpening(input); // once, in Bot.start
    KitchenState state = parser.readTurn(input, System.err::println); // in each Bot.play

    int wanted = Items.DISH | Items.ICE_CREAM;
    var result = BreadthFirstSearch.create().from(state).until(s -> s.held() == wanted).search();
    String answer = result.path().orElseThrow().actions().get(0).toString();

    assertThat(answer).matches("(MOVE|USE) \\d+ \\d");
    assertThat(result.path().orElseThrow().end().cleanDishes()).isEqualTo(2);
  }
}

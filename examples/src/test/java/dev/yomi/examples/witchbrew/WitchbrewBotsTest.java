package dev.yomi.examples.witchbrew;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.bot.Input;
import dev.yomi.games.witchbrew.Position;
import dev.yomi.games.witchbrew.Workshop;
import dev.yomi.search.BreadthFirstSearch;
import dev.yomi.search.Budget;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WitchbrewBotsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "random:seed=1",
        "bfs:nodes=3000",
        "dijkstra:nodes=3000",
        "lookahead:nodes=3000",
        "lookahead:nodes=1,repeat=true",
        "beam:nodes=1",
        "champion:nodes=1",
        "champion:nodes=4000",
        "champion:nodes=4000,rivalWidth=0,deals=0,depth=2",
        "beam:nodes=3000,width=20",
        "beam:nodes=5000,decks=true,watch=true,learn=true,adaptive=true",
        "beam:nodes=3000,width=20,spells=46"
      })
  void playsEveryLeagueWithNoImpossibleMove(String bot) {
    for (int league = 1; league <= 4; league++) {
      Games.Outcome outcome = Games.play(league, league, bot, "random:seed=2");
      assertThat(outcome.warnings()).isEmpty();
      assertThat(outcome.referee().failure(0)).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {
        "beam:nodes=20000,width=100 dijkstra:nodes=20000",
        "champion:nodes=20000 beam:nodes=20000",
        "bfs:nodes=20000 random:seed=1",
        "lookahead:nodes=3000 random:seed=1"
      })
  void theStrongerBotWinsMostGames(String stronger, String weaker) {
    double points = 0;
    for (int seed = 1; seed <= 12; seed++) {
      points += Games.play(seed, 4, stronger, weaker).points();
    }
    assertThat(points).isGreaterThanOrEqualTo(7);
  }

  @Test
  void beamFinishesItsGamesOnASmallBudget() {
    for (long seed : new long[] {521961, 10, 11, 12}) {
      assertThat(Games.play(seed, 4, "beam:nodes=500", "beam:nodes=500").positions())
          .hasSizeLessThan(70);
    }
  }

  @Test
  void aPastedTurnGetsAMoveAPlanAndTheAssumptions() {
    for (String turn : new BeamBot().warmUpInputs()) {
      List<String> log = new ArrayList<>();
      String move = Games.bot("beam:nodes=50000,width=50").answer(Input.of(turn), log::add);
      assertThat(log.get(0)).contains("assuming");
      assertThat(log.get(1)).startsWith("plan [" + move);
    }
  }

  @Test
  void theLastPotionSearchMatchesABlindOneWithFourteenSpells() {
    NextPotion nextPotion = new NextPotion();
    BreadthFirstSearch blind = BreadthFirstSearch.create();
    int checked = 0;
    for (Position position : Games.play(7, 4, "beam:nodes=9000,width=50", "random:").positions()) {
      if (position.me().spells().size() < 14) {
        continue;
      }
      var plan = nextPotion.search(position, Budget.unlimited()).path().orElseThrow();
      Workshop root = Workshop.of(position).withoutTome();
      int[] fewestTurnsAndMostWealth = {Integer.MAX_VALUE, 0};
      blind
          .from(root)
          .maxDepth(plan.actions().size())
          .explore()
          .forEach(
              (workshop, turns) -> {
                int[] best = fewestTurnsAndMostWealth;
                if (workshop.potionsLeft() < root.potionsLeft() && turns <= best[0]) {
                  best[0] = turns;
                  best[1] = Math.max(best[1], Gain.wealth(workshop));
                }
              });
      assertThat(fewestTurnsAndMostWealth)
          .containsExactly(plan.actions().size(), Gain.wealth(plan.end()));
      checked++;
    }
    assertThat(checked).isGreaterThan(15);
  }
}

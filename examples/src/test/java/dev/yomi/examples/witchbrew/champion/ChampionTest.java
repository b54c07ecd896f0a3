package dev.yomi.examples.witchbrew.champion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.bot.Input;
import dev.yomi.bot.Parameters;
import dev.yomi.examples.witchbrew.Games;
import dev.yomi.games.witchbrew.Cards;
import dev.yomi.games.witchbrew.Inventory;
import dev.yomi.games.witchbrew.League;
import dev.yomi.games.witchbrew.Market;
import dev.yomi.games.witchbrew.Move;
import dev.yomi.games.witchbrew.Order;
import dev.yomi.games.witchbrew.Position;
import dev.yomi.games.witchbrew.Spell;
import dev.yomi.games.witchbrew.Witch;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChampionTest {
  private static final Order CHEAP = Cards.orders().get(0); // 2 2 0 0 for 6
  private static final Order DEAR = Cards.orders().get(23); // 0 0 0 5 for 20

  @Test
  void theForecastTakesItsOrderAndEndsTheRace() {
    Witch me = new Witch(Inventory.of(0, 0, 0, 4), 0, 0, Cards.baseSpells(0));
    Witch rival = new Witch(Inventory.of(1, 1, 0, 5), 50, 5, List.of());
    Position position = position(me, rival);
    Race theirs = Race.of(position.swapped(), new Forecast(me, 2), 0);
    List<Move> moves = new ArrayList<>();
    theirs.forEachAction(moves::add);
    Forecast forecast = new Forecast(rival, theirs, moves.subList(0, 1), new int[3]);

    Race end = Race.of(position, forecast, 0).apply(Move.pass());
    assertThat(end.isOver()).isTrue();
    assertThat(end.rivalScore()).isEqualTo(50 + 20 + 1);
    assertThat(Market.orders(end.market())).isEqualTo(0b01);
  }

  @Test
  void aPileOfTier3GainsOnlyWithASpellThatConsumesIt() {
    int seven = Inventory.of(0, 0, 3, 7);
    int eight = Inventory.of(0, 0, 2, 8);
    assertThat(items().worth(eight)).isLessThan(items().worth(seven));
    InventoryValue consuming = items(41); // 0 0 2 -1
    assertThat(consuming.worth(eight)).isGreaterThan(consuming.worth(seven));
  }

  @Test
  void aPileOfHighTiersIsWorthLessUnlessASpellBringsThemDown() {
    InventoryValue cycling = items(41, 39); // 0 0 2 -1, 0 0 -2 2
    InventoryValue descending = items(41, 19); // 0 2 -1 0
    int pile = Inventory.of(0, 0, 5, 5);
    int few = Inventory.of(2, 2, 3, 3);
    assertThat(cycling.worth(pile)).isLessThan(descending.worth(pile));
    assertThat(cycling.worth(few)).isEqualTo(descending.worth(few));
  }

  @Test
  void aFullInventoryOfHighTiersIsADeadEnd() {
    var deadEnds = new DeadEnds();
    List<Spell> spells = new ArrayList<>(Cards.baseSpells(0));
    spells.add(Cards.tome().get(41)); // 0 0 2 -1, which needs a free slot
    deadEnds.find(spells);
    assertThat(deadEnds.contains(Inventory.of(0, 0, 2, 8))).isTrue();
    assertThat(deadEnds.reaches(Inventory.of(0, 0, 2, 8), DEAR)).isTrue();
    assertThat(deadEnds.reaches(Inventory.of(0, 0, 2, 8), CHEAP)).isFalse();
    assertThat(deadEnds.contains(Inventory.of(3, 0, 0, 0))).isFalse();
  }

  /** Left to its plans, it fills its inventory for good in most of these games. */
  @ParameterizedTest
  @CsvSource({"1, 1", "2, 12", "2, 59", "2, 97", "3, 13", "3, 28", "3, 38", "4, 106", "4, 134"})
  void aSmallBudgetKeepsBrewing(int league, long seed) {
    Games.Outcome outcome = Games.play(seed, league, "champion:nodes=500", "champion:nodes=500");
    assertThat(outcome.warnings()).isEmpty();
    assertThat(outcome.positions()).hasSizeLessThan(65);
    assertThat(outcome.positions().get(outcome.positions().size() - 1).me().potions()).isPositive();
  }

  @Test
  void theWayToTheNearestOrderRestsForAnExhaustedSpell() {
    List<Spell> spells = new ArrayList<>(Cards.baseSpells(0));
    Witch me = new Witch(Inventory.of(3, 1, 0, 0), 0, 0, spells);
    assertThat(NearestOrder.move(position(me, me)).orElseThrow()).hasToString("CAST 79");
    spells.set(1, new Spell(79, spells.get(1).delta(), false, false));
    me = new Witch(me.inventory(), 0, 0, spells);
    assertThat(NearestOrder.move(position(me, me))).contains(Move.rest());
    me = new Witch(Inventory.of(0, 0, 0, 4), 0, 0, List.of());
    assertThat(NearestOrder.move(position(me, me))).isEmpty();
  }

  @Test
  void retiredParametersChangeNothing() {
    String old = "endgame=false,denial=0.2,potionDiscount=0.05,tier0=1.5,coin=1,deckSize=3";
    assertThat(Parameters.of(new ChampionBot()).with(old).changed()).isEmpty();
  }

  @Test
  void aNodesBudgetRepeatsItsGame() {
    String bot = "champion:nodes=5000";
    assertThat(Games.play(3, 4, bot, "beam:nodes=2000").positions())
        .isEqualTo(Games.play(3, 4, bot, "beam:nodes=2000").positions());
  }

  @Test
  void theWarmUpReachesTheDraftAndTheForecast() {
    List<String> log = new ArrayList<>();
    for (String turn : new ChampionBot().warmUpInputs()) {
      Games.bot("champion:nodes=20000").answer(Input.of(turn), log::add);
    }
    assertThat(log).anyMatch(line -> line.endsWith("drafting"));
    assertThat(log).anyMatch(line -> line.startsWith("expecting"));
  }

  private static InventoryValue items(int... lessons) {
    List<Spell> spells = new ArrayList<>(Cards.baseSpells(0));
    for (int lesson : lessons) {
      spells.add(Cards.tome().get(lesson));
    }
    return new InventoryValue(spells, 0.2, 4);
  }

  private static Position position(Witch me, Witch opponent) {
    return new Position(League.FULL, 30, List.of(CHEAP, DEAR), List.of(), me, opponent);
  }
}

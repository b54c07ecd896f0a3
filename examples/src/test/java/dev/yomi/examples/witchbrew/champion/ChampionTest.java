package dev.yomi.examples.witchbrew.champion;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.math.Stats;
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
import dev.yomi.learn.Network;
import dev.yomi.search.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ChampionTest {
  private static final Order CHEAP = Cards.orders().get(0); // 2 2 0 0 for 6
  private static final Order DEAR = Cards.orders().get(23); // 0 0 0 5 for 20

  @Test
  void theEndgameTakesAWinOnlyIfNoReplySpoilsIt() {
    Endgame endgame = new Endgame();
    Witch me = new Witch(Inventory.of(2, 2, 0, 0), 70, 5, List.of());
    Witch poor = new Witch(Inventory.of(0, 0, 0, 4), 60, 3, List.of());
    Witch ready = new Witch(Inventory.of(0, 0, 0, 5), 60, 3, List.of());
    assertThat(endgame.forcedWin(position(me, poor), Budget.unlimited()).orElseThrow())
        .hasToString("BREW 42");
    assertThat(endgame.forcedWin(position(me, ready), Budget.unlimited())).isEmpty();
  }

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
  void aCycleOfSpellsIsWorthMoreThanTwoOfAKind() {
    DeckValue decks = new DeckValue(Parameters.of(new ChampionBot()));
    decks.show(Cards.orders().subList(10, 15));
    long others = 1L << 13 | 1L << 38 | 1L << 40;
    long up = 1L << 39; // 0 0 -2 2
    long alsoUp = 1L << 35; // 0 0 -3 3
    long down = 1L << 41; // 0 0 2 -1
    assertThat(decks.of(others | up | down) - decks.of(others | down))
        .isGreaterThan(decks.of(others | up | alsoUp) - decks.of(others | alsoUp) + 1);
  }

  @Test
  void theShippedNetworkPredictsGamesThatItNeverSaw() {
    var games = LongStream.range(-200, 0).mapToObj(new Solitaire()::play).toList();
    Network shipped = Network.load(Weights.DECKS.defaultValue(), DeckValue.FEATURES);
    double spread =
        Stats.of(games.stream().mapToDouble(Solitaire.Sample::rupees)).sampleStandardDeviation();
    assertThat(Solitaire.error(shipped, games)).isLessThan(0.6 * spread);
  }

  @Test
  void aPileOfTier3GainsOnlyWithASpellThatConsumesIt() {
    List<Spell> spells = new ArrayList<>(Cards.baseSpells(0));
    assertThat(rewardForAnEighthTier3(spells)).isNegative();
    spells.add(Cards.tome().get(41)); // 0 0 2 -1
    assertThat(rewardForAnEighthTier3(spells)).isPositive();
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

  private static double rewardForAnEighthTier3(List<Spell> spells) {
    Witch me = new Witch(Inventory.of(0, 0, 3, 7), 0, 0, spells);
    Position position = position(me, me);
    Evaluation evaluation = new Evaluation(Parameters.of(new ChampionBot()).with("pace=0"), 0);
    evaluation.prepare(position, new DeckValue(Parameters.of(new ChampionBot())));
    Race race = Race.of(position, new Forecast(me, 2), 0);
    List<Move> moves = new ArrayList<>();
    race.forEachAction(moves::add);
    Move cast =
        moves.stream().filter(m -> Inventory.change(m.delta(), 3) == 1).findFirst().orElseThrow();
    return evaluation.step(race, cast, race.apply(cast), 0);
  }

  private static Position position(Witch me, Witch opponent) {
    return new Position(League.FULL, 30, List.of(CHEAP, DEAR), List.of(), me, opponent);
  }
}

package dev.yomi.examples.codealamode.champion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.bot.BotFactory;
import dev.yomi.bot.BotRunner;
import dev.yomi.bot.Input;
import dev.yomi.bot.Parameters;
import dev.yomi.examples.codealamode.Kitchens;
import dev.yomi.examples.codealamode.Kitchens.Chef;
import dev.yomi.games.codealamode.Board;
import dev.yomi.games.codealamode.CodeALaMode;
import dev.yomi.games.codealamode.Command;
import dev.yomi.games.codealamode.Items;
import dev.yomi.games.codealamode.KitchenParser;
import dev.yomi.games.codealamode.KitchenState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ChampionTest {
  private static final String BUDGET = "nodes=4000";

  private final BotFactory factory = new ChampionChef();
  private final Parameters defaults = Parameters.of(factory);
  private final List<String> log = new ArrayList<>();

  @Test
  void judgesEachRoundsPartnerAfresh() {
    Chef copy = Kitchens.chef("champion", BUDGET, line -> {});
    Chef scripted = Kitchens.chef("scripted", "", line -> {});
    Kitchens.play(100, 4, 2, Kitchens.chef("champion", BUDGET, log::add), scripted, copy);
    List<String> verdicts = log.stream().filter(line -> line.startsWith("partner: ")).toList();
    assertThat(Collections.frequency(verdicts.subList(0, 100), "partner: stranger"))
        .isGreaterThan(60);
    assertThat(Collections.frequency(verdicts.subList(100, 200), "partner: teammate"))
        .isGreaterThan(80);
  }

  @Test
  void plansAroundAPartnerThatDoesNothing() {
    Kitchens.play(100, 4, 1, Kitchens.chef("champion", BUDGET, log::add), lines -> "WAIT");
    assertThat(Collections.frequency(log, "partner: idle")).isGreaterThan(80);
  }

  @Test
  void seldomCountsOnAPartnerThatMovesAtRandom() {
    Chef random = Kitchens.chef("random", "", line -> {});
    Kitchens.play(103, 4, 1, Kitchens.chef("champion", BUDGET, log::add), random);
    assertThat(Collections.frequency(log, "partner: teammate")).isLessThan(20);
    assertThat(Collections.frequency(log, "partner: idle")).isGreaterThan(50);
  }

  @Test
  void warmUpReachesBothKindsOfPlan() {
    BotRunner runner = BotRunner.of(factory, defaults.with("nodes=300"));
    Input input = Input.of(WarmUp.input());
    while (input.hasNextLine()) {
      runner.answer(input, log::add);
    }
    assertThat(log).contains("partner: teammate", "partner: stranger");
  }

  @Test
  void regularPausesAreExpectedToGoOn() {
    Gait gait = new Gait(defaults);
    KitchenState state = firstTurn(100).withBothChefs();
    for (int turn = 1; turn <= 13; turn++) {
      gait.observe(state);
      state = state.apply(Command.WAIT);
      state = state.apply(turn % 3 == 0 ? Command.WAIT : firstWalk(state));
    }
    gait.observe(state);
    List<Integer> expected = new ArrayList<>();
    for (int turn = 14; turn <= 21; turn++) {
      state = state.apply(Command.WAIT);
      if (gait.pausesIn(state)) {
        expected.add(turn);
      }
      state = state.apply(Command.WAIT);
    }
    assertThat(expected).containsExactly(15, 18, 21);
  }

  @Test
  void servingAlwaysGainsHoweverTheKitchenIsLaidOut() {
    float[] weights = Weight.together(defaults.with("recipeLength=150,tourLength=150"));
    int served = 0;
    for (int seed : IntStream.range(100, 103).toArray()) {
      KitchenState state = firstTurn(seed).withBothChefs();
      Evaluation evaluation = new Evaluation(state.kitchen(), Board.NOWHERE, weights);
      Stranger chef = new Stranger(state.kitchen(), new Gait(defaults), 0);
      while (state.turn() < 100) {
        KitchenState next = state.apply(chef.predict(state));
        if (next.score() > state.score()) {
          assertThat(evaluation.gain(state, next)).as(Items.name(state.held())).isPositive();
          served++;
        }
        state = next;
      }
    }
    assertThat(served).isPositive();
  }

  private static Command firstWalk(KitchenState state) {
    List<Command> actions = new ArrayList<>();
    state.forEachAction(actions::add);
    return actions.stream().filter(Command::isMove).findFirst().orElseThrow();
  }

  private static KitchenState firstTurn(long seed) {
    Input input = Input.of(new CodeALaMode().newReferee(seed, 4).input());
    KitchenParser parser = new KitchenParser();
    parser.readOpening(input);
    return parser.readTurn(input, line -> {});
  }
}

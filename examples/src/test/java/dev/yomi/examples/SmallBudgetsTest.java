package dev.yomi.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.arena.Catalog;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.BotRunner;
import dev.yomi.bot.Input;
import dev.yomi.bot.Parameters;
import dev.yomi.game.Event;
import dev.yomi.game.Referee;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A small budget plays worse, but it plays. The seeds include hard ones. */
class SmallBudgetsTest {
  private static final Catalog CATALOG = Catalog.load();

  // The last is over before a search has begun.
  private static final List<String> BUDGETS =
      List.of("nodes=1", "nodes=3", "nodes=50", "nodes=500", "ms=0.000001");

  private static Function<Referee, String> bot(String game, String name, String budget) {
    BotFactory factory =
        CATALOG.bots(game).stream().filter(bot -> bot.name().equals(name)).findAny().orElseThrow();
    BotRunner runner = BotRunner.of(factory, Parameters.of(factory).with(budget));
    return referee -> runner.answer(Input.of(referee.input()), line -> {});
  }

  /** Plays a match, or its first round, and returns the answers of seat 0. */
  private static List<String> play(Referee referee, List<Function<Referee, String>> seats) {
    List<String> answers = new ArrayList<>();
    while (!referee.isOver() && referee.rounds().size() <= 1) {
      String answer = seats.get(referee.player()).apply(referee);
      if (referee.player() == 0) {
        answers.add(answer);
      }
      referee.answer(answer);
      assertThat(referee.events()).noneMatch(Event::isWarning);
    }
    assertThat(referee.failure(0)).isEmpty();
    return answers;
  }

  /** The opponent only waits, so it never clears an order that the witch cannot fill. */
  @ParameterizedTest
  @ValueSource(strings = {"bfs", "dijkstra", "lookahead", "beam", "champion"})
  void aWitchBrewsAllHerPotions(String name) {
    for (String budget : BUDGETS) {
      for (int[] leagueAndPotions : new int[][] {{1, 2}, {2, 3}, {4, 6}}) {
        for (long seed : new long[] {13, 20, 27}) {
          int league = leagueAndPotions[0];
          Referee referee = CATALOG.game("witchbrew").newReferee(seed, league);
          assertThat(play(referee, List.of(bot("witchbrew", name, budget), idle -> "WAIT")))
              .filteredOn(answer -> answer.startsWith("BREW"))
              .as("%s, league %d, seed %d", budget, league, seed)
              .hasSize(leagueAndPotions[1]);
        }
      }
    }
  }

  /** In these kitchens, chefs that hold on to their dough let every tart burn. */
  @ParameterizedTest
  @CsvSource({"1, 8", "2, 8", "3, 8", "4, 8", "4, 103", "4, 133"})
  void theChokudaiChefServes(int league, long seed) {
    for (String budget : BUDGETS) {
      Referee referee = CATALOG.game("codealamode").newReferee(seed, league);
      var first = bot("codealamode", "chokudai", budget);
      play(referee, List.of(first, bot("codealamode", "chokudai", budget)));
      assertThat(referee.rounds().get(0).score()).as(budget).isGreaterThan(2000);
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 8", "2, 8", "3, 1", "4, 1", "4, 5"})
  void theChampionChefServes(int league, long seed) {
    for (String budget : BUDGETS) {
      Referee referee = CATALOG.game("codealamode").newReferee(seed, league);
      var first = bot("codealamode", "champion", budget);
      play(referee, List.of(first, bot("codealamode", "champion", budget)));
      assertThat(referee.rounds().get(0).score()).as(budget).isPositive();
    }
  }

  /** Here the narrow beam reaches a position that it rates above all that it can get to. */
  @Test
  void theChampionChefLeavesADeadEndOfItsValue() {
    Referee referee = CATALOG.game("codealamode").newReferee(43, 2);
    var first = bot("codealamode", "champion", "nodes=500");
    play(referee, List.of(first, bot("codealamode", "champion", "nodes=500")));
    assertThat(referee.rounds().get(0).score()).isGreaterThan(4000);
  }

  @Test
  void theCoinBeamTakesEveryStep() {
    for (String budget : BUDGETS) {
      Referee referee = CATALOG.game("coins").newReferee(1, 4);
      assertThat(play(referee, List.of(bot("coins", "beam", budget))).get(0)).hasSize(500);
    }
  }

  @Test
  void annealingScoresAtLeastAsMuchAsGreed() {
    Referee greedy = CATALOG.game("scheduling").newReferee(1, 4);
    play(greedy, List.of(bot("scheduling", "greedy", "")));
    for (String budget : BUDGETS) {
      Referee referee = CATALOG.game("scheduling").newReferee(1, 4);
      play(referee, List.of(bot("scheduling", "anneal", budget)));
      assertThat(referee.score(0)).as(budget).isPositive().isGreaterThanOrEqualTo(greedy.score(0));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "cycles, smitsimax",
    "cycles, duct",
    "cycles, evolution",
    "uttt, uct",
    "uttt, learned"
  })
  void theOthersPlayOnWithLegalMoves(String game, String name) {
    for (String budget : BUDGETS) {
      Referee referee = CATALOG.game(game).newReferee(1, 4, 2);
      var seats = List.of(bot(game, name, budget), bot(game, "random", ""));
      assertThat(play(referee, seats)).as(budget).hasSizeGreaterThan(5);
    }
  }
}

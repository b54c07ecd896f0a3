package dev.yomi.product.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.arena.Catalog;
import dev.yomi.bot.BotFactory;
import dev.yomi.game.Event;
import dev.yomi.game.Referee;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A person in a seat of {@code play}. */
class HumanTest {
  @TempDir Path folder;

  @Test
  void asksAgainAfterAWrongMoveAndRecordsTheMatch() {
    String file = folder.resolve("match.jsonl").toString();
    String typed = "5\r\n5\nten\n\n  1 \n" + "2\n3\n4\n6\n7\n8\n9\n";
    String out =
        Ran.withInput(typed, "play", "tictactoe", "human", "alphabeta", "--record", file)
            .quietOutput();
    assertThat(out)
        .contains("1 2 3\n4 5 6\n7 8 9\nMoves: 1, 2, 3, 4, 5, 6, 7, 8, 9", "human plays 5")
        .contains("\"5\" is not one of the moves", "\"ten\" is not one of the moves")
        .doesNotContain("disqualified", "left the game", "human wins");
    assertThat(Ran.yomi("verify", file).quietOutput()).contains("1 games, 0 differ");
  }

  static Stream<String> games() {
    return Catalog.load().gameNames().stream();
  }

  @ParameterizedTest
  @MethodSource("games")
  void everyGameRefusesNonsenseAndEndsCalmlyWithTheInput(String game) {
    Catalog catalog = Catalog.load();
    String simplest =
        catalog.bots(game).stream()
            .min(Comparator.comparingInt(BotFactory::priority))
            .orElseThrow()
            .name();
    List<String> words = new ArrayList<>(List.of("play", game, "human"));
    words.addAll(Collections.nCopies(catalog.game(game).seats() - 1, simplest + ":nodes=9"));
    assertThat(Ran.withInput("nonsense\n".repeat(400), words.toArray(String[]::new)).quietOutput())
        .containsAnyOf("Try again: ", "is not one of the moves")
        .contains("human: left the game");
  }

  @Test
  void witchbrewListsExactlyThePossibleMoves() {
    var random = new SplittableRandom(1);
    var game = Catalog.load().game("witchbrew");
    for (int league = 1; league <= 3; league++) {
      Referee referee = game.newReferee(league, league);
      Set<String> kinds = new HashSet<>();
      while (!referee.isOver()) {
        List<String> legal = referee.legalAnswers();
        String answer =
            legal.get(legal.get(0).startsWith("BREW") ? 0 : random.nextInt(legal.size()));
        kinds.add(answer.substring(0, 4));
        referee.answer(answer);
        assertThat(referee.events()).noneMatch(Event::isWarning);
        assertThat(Stream.of(0, 1).map(referee::failure)).allMatch(Optional::isEmpty);
      }
      assertThat(kinds).hasSizeGreaterThanOrEqualTo(league + league / 3);
    }
  }

  @Test
  void playsOnlyInPlayAndKeepsJsonClean() throws IOException {
    assertThat(Ran.yomi("arena", "tictactoe", "human", "uct").err()).contains("only in yomi play");
    Ran ran = Ran.withInput("fold\n", "play", "leduc", "human", "random", "--json");
    assertThat(ran.out()).hasLineCount(1).startsWith("{");
    assertThat(ran.err()).contains("You hold").doesNotContain("Cards:");
  }
}

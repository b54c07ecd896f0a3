package dev.yomi.examples.codealamode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.bot.BotFactory;
import dev.yomi.bot.BotRuntime;
import dev.yomi.bot.Parameters;
import dev.yomi.examples.codealamode.Kitchens.Chef;
import dev.yomi.game.Referee;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChefsTest {
  private static final String SMALL = "nodes=2000";

  @ParameterizedTest
  @CsvSource({"scripted, 4000", "chokudai, 6500", "champion, 10500"})
  void cooksWellWithItself(String name, int mean) {
    var scores =
        LongStream.range(100, 104)
            .map(seed -> round(seed, 4, name, chef(name)))
            .summaryStatistics();
    assertThat(scores.getAverage()).isGreaterThan(mean);
    assertThat(scores.getMin()).as("no deadlock").isGreaterThan(2500);
  }

  @ParameterizedTest
  @ValueSource(strings = {"scripted", "chokudai", "champion"})
  void playsEveryLeague(String name) {
    for (int league = 1; league <= 3; league++) {
      assertThat(round(100, league, name, chef(name))).as("league " + league).isGreaterThan(3000);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"scripted", "chokudai", "champion"})
  void carriesOnWhenThePartnerIsGoneIdleOrInTheWay(String name) {
    assertThat(round(100, 4, name, lines -> "QUIT")).isGreaterThan(2000);
    assertThat(round(104, 4, name, lines -> "WAIT")).isGreaterThan(2000);
    assertThat(round(102, 4, name, lines -> "MOVE 5 1")).isGreaterThan(1500);
    assertThat(round(103, 4, name, chef("random"))).isGreaterThan(1000);
  }

  @Test
  void randomChefIsNeverDisqualified() {
    Referee referee = Kitchens.play(100, 4, 3, chef("random"), chef("random"), chef("random"));
    assertThat(List.of(0, 1, 2)).allSatisfy(seat -> assertThat(referee.failure(seat)).isEmpty());
  }

  @ParameterizedTest
  @ValueSource(strings = {"scripted", "chokudai", "champion"})
  void echoedTurnsOfBothRoundsReplayExactly(String name) {
    List<String> log = new ArrayList<>();
    List<String> answers = new ArrayList<>();
    Chef echoing = Kitchens.chef(name, SMALL + ",echo=true", log::add);
    Chef watched =
        lines -> {
          answers.add(echoing.apply(lines));
          return answers.get(answers.size() - 1);
        };
    Kitchens.play(100, 4, 2, watched, chef(name), chef("scripted"));
    List<String> echoes = log.stream().filter(line -> line.contains("yomi-echo")).toList();

    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    BotFactory factory = Kitchens.factory(name);
    BotRuntime.run(
        factory,
        Parameters.of(factory),
        new ByteArrayInputStream(String.join("\n", echoes).getBytes(UTF_8)),
        new PrintStream(out, true, UTF_8),
        new PrintStream(err, true, UTF_8));
    assertThat(out.toString(UTF_8).lines()).hasSize(200).isEqualTo(answers);
    assertThat(err.toString(UTF_8)).contains("plan: ").doesNotContain("assumed");
  }

  private static Chef chef(String name) {
    return Kitchens.chef(name, SMALL, line -> {});
  }

  private static long round(long seed, int league, String name, Chef partner) {
    Referee referee = Kitchens.play(seed, league, 1, chef(name), partner);
    assertThat(referee.failure(0)).isEmpty();
    return referee.rounds().get(0).score();
  }
}

package dev.yomi.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BotRuntimeTest {
  private static final String MATCH = "Zoë\n1\n2\n3\n";
  private static final String QUICK = "nodes=10,warmup=false";

  private final CountingBots bots = new CountingBots();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  private List<String> run(String parameters, byte[] input) {
    var out = new ByteArrayOutputStream();
    err.reset();
    BotRuntime.run(
        bots,
        Parameters.of(bots).with(parameters),
        new ByteArrayInputStream(input),
        new PrintStream(out, true, UTF_8),
        new PrintStream(err, true, UTF_8));
    return out.toString(UTF_8).lines().toList();
  }

  private List<String> run(String parameters, String input) {
    return run(parameters, input.getBytes(UTF_8));
  }

  private List<String> echoed() {
    return err.toString(UTF_8).lines().filter(EchoReplay::isEcho).toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void readsByteOrderMarksAndCrLf(String charset) {
    byte[] input = "\uFEFFZoë\r\n\r\n1\n2 \n3".getBytes(Charset.forName(charset));
    assertThat(run(QUICK, input)).hasSize(3).isEqualTo(run(QUICK, MATCH));
  }

  @Test
  void emptyInputEndsQuietly() {
    assertThat(run("", "")).isEmpty();
  }

  @Test
  void badInputNamesItsLine() {
    assertThatThrownBy(() -> run(QUICK, "Zoë\r\n1\r\n\r\nx\r\n4\r\n"))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("line 4: expected a number");
    assertThatThrownBy(() -> run(QUICK, "x".repeat(LineReader.LONGEST_LINE + 1)))
        .hasMessage("line 1 is too long");
  }

  @Test
  void eachEchoedLineRepeatsItsTimedTurn() {
    List<String> answers = run("ms=2,factor=3,seed=5,echo=true,warmup=false", MATCH);
    List<String> lines = echoed();
    assertThat(lines).hasSize(3);
    for (int turn = 1; turn < 3; turn++) {
      assertThat(run("", lines.get(turn))).containsExactly(answers.get(turn));
      assertThat(err.toString(UTF_8)).doesNotContain("when echoed");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ms=30", "nodes=1000"})
  void eachEchoedLineRepeatsItsPartOfATotalBudget(String budget) {
    bots.limits = TimeLimits.total(2000);
    bots.turns = 3;
    List<String> answers = run(budget + ",echo=true", MATCH);
    List<String> lines = echoed();
    for (int turn = 0; turn < 3; turn++) {
      assertThat(run("", lines.get(turn))).containsExactly(answers.get(turn));
    }
  }

  @Test
  void nodesAreForTheWholeRunUnderATotalLimit() {
    bots.limits = TimeLimits.total(2000);
    bots.turns = 3;
    assertThat(run("nodes=90", MATCH)).hasSize(3).allMatch(answer -> answer.endsWith(" 15 30"));
  }

  @Test
  void aBotMayFinishWithoutAnAnswer() {
    BotFactory untilTold =
        new BotFactory() {
          @Override
          public String game() {
            return "guess";
          }

          @Override
          public String name() {
            return "quiet";
          }

          @Override
          public Bot create(Parameters parameters) {
            return turn -> {
              if (turn.input().nextWord("a reply").equals("done")) {
                turn.finish();
              }
              return "";
            };
          }
        };
    var out = new ByteArrayOutputStream();
    var in = new ByteArrayInputStream("more\ndone\nmore\n".getBytes(UTF_8));
    Parameters quick = Parameters.of(untilTold).with(QUICK);
    BotRuntime.run(untilTold, quick, in, new PrintStream(out), new PrintStream(err));
    assertThat(out.toString(UTF_8)).isEqualTo("\n");

    BotRunner runner = BotRunner.of(untilTold, quick);
    runner.answer(Input.of("done"), line -> {});
    assertThatThrownBy(() -> runner.answer(Input.of("more"), line -> {}))
        .hasMessageContaining("finish() on turn 1");
  }

  @Test
  void allOfStderrRepeatsTheMatch() {
    List<String> answers = run(QUICK + ",echo=true", MATCH);
    String copied = "Standard Error Stream:\n" + err.toString(UTF_8);
    assertThat(run("factor=2", copied)).isEqualTo(answers);
    assertThat(err.toString(UTF_8)).contains("Using the echoed parameters");
  }

  @Test
  void turnThatThrowsIsEchoed() {
    assertThatThrownBy(() -> run(QUICK + ",echo=true", "Zoë\n7\n-1\n")).hasMessage("negative at 7");
    String line = echoed().get(1);
    assertThatThrownBy(() -> run("", line)).hasMessage("negative at 7");
  }

  @Test
  void damagedAndForeignLinesAreRefused() {
    run(QUICK + ",echo=true", MATCH);
    String line = echoed().get(1);
    int word = line.lastIndexOf(' ') + 1;
    for (int at = word; at < line.length() - 4; at++) {
      String cut = line.substring(0, at);
      assertThatThrownBy(() -> run("", cut)).hasMessageContaining("damaged or cut short");
    }
    String changed = line.substring(0, word + 30) + "AAAA" + line.substring(word + 34);
    assertThatThrownBy(() -> run("", changed)).hasMessageContaining("damaged");
    assertThatThrownBy(() -> run("", line.replace("echo/1", "echo/2")))
        .hasMessageContaining("has format 2");
    bots.name = "other";
    assertThatThrownBy(() -> run("", line))
        .hasMessage("line 1: this line was echoed by sums counter, not by sums other");
  }
}

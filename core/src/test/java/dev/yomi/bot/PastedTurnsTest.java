package dev.yomi.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.SequenceInputStream;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Turns and echoed lines as people copy them. */
class PastedTurnsTest {
  private static final String ECHOING = "nodes=10,warmup=false,echo=true";

  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private BotFactory bots = new CountingBots();

  /** Bots that answer with what they read, and with their luck. */
  private record Readers(Function<Input, String> reading) implements BotFactory {
    @Override
    public String game() {
      return "grid";
    }

    @Override
    public String name() {
      return "reader";
    }

    @Override
    public Bot create(Parameters parameters) {
      return turn -> reading.apply(turn.input()) + " " + turn.random().nextInt();
    }
  }

  private static String twoRows(Input input) {
    return "[" + input.nextRawLine("a row") + "|" + input.nextRawLine("a row") + "]";
  }

  private static InputStream stream(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  private List<String> run(String parameters, InputStream in) {
    var out = new ByteArrayOutputStream();
    err.reset();
    BotRuntime.run(
        bots,
        Parameters.of(bots).with(parameters),
        in,
        new PrintStream(out, true, UTF_8),
        new PrintStream(err, true, UTF_8));
    return out.toString(UTF_8).lines().toList();
  }

  private List<String> run(String parameters, String input) {
    return run(parameters, stream(input));
  }

  private List<String> echoed() {
    return err.toString(UTF_8).lines().filter(EchoReplay::isEcho).toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"31\n", "Bob\n31\n", "\uFEFF\n\n", "Bob\nx\n", "31 "})
  void nothingAheadOfAnEchoIsTakenForATurn(String stray) {
    List<String> answers = run(ECHOING, "Ann\n1\n2\n");
    assertThat(run("", stray + String.join("\n", echoed()))).isEqualTo(answers);
  }

  @Test
  void echoThatComesLaterThanAStrayLineIsPlayedToo() {
    List<String> answers = run(ECHOING, "Ann\n1\n2\n");
    var late = new SequenceInputStream(stream("31\n"), stream(String.join("\n", echoed())));
    assertThat(run("", late)).isEqualTo(answers);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\r", "\r\n", "\r\r\n", "\n17\n", "\u2028", " ", ""})
  void everyEchoIsPlayedWhateverStandsBetweenThem(String between) {
    List<String> answers = run(ECHOING, "Ann\n1\n2\n3\n");
    assertThat(run("", String.join(between, echoed()))).hasSize(3).isEqualTo(answers);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void rawLinesSurviveTheStreamAndTheEcho(String end) {
    bots = new Readers(PastedTurnsTest::twoRows);
    String match = "\uFEFF   \n\n  #\n#  \n\n \n\t#\n\n".replace("\n", end);
    List<String> answers = run(ECHOING, match);
    assertThat(answers)
        .map(answer -> answer.substring(0, answer.lastIndexOf(' ')))
        .containsExactly("[   |]", "[  #|#  ]", "[| ]", "[\t#|]");
    assertThat(run("", String.join(end, echoed()))).isEqualTo(answers);
    assertThat(err.toString(UTF_8)).isEmpty();
  }

  @Test
  void blankLinesAtTheEndAreNoTurn() {
    assertThat(run("nodes=1", "\n \n")).isEmpty();
    bots = new Readers(PastedTurnsTest::twoRows);
    assertThat(run("nodes=1", "#\n\n\n")).hasSize(1);
    assertThat(err.toString(UTF_8)).isEmpty();
    assertThatThrownBy(() -> run(ECHOING, "#\n#\n#\n"))
        .hasMessage("line 4: expected a row, but the input ended");
  }

  @Test
  void wordsAreReadOnAStreamAsInTheArena() {
    bots = new Readers(input -> input.nextInt("a number") + input.nextLine("a name"));
    BotRunner runner = BotRunner.of(bots, Parameters.of(bots));
    List<String> turns = List.of("1\n7 dwarfs\n", "2\nAnn\n");
    assertThat(run(ECHOING, String.join("", turns)))
        .isEqualTo(turns.stream().map(turn -> runner.answer(Input.of(turn), line -> {})).toList());
  }

  @Test
  void echoedParameterThatHasBeenRetiredIsNotedOnce() {
    run(ECHOING + ",factor=2", "Ann\n0\n0\n");
    String lines = String.join("\n", echoed());
    var later = new CountingBots();
    later.retired = Map.of("factor", "sums are no longer scaled");
    bots = later;
    assertThat(run("", lines)).hasSize(2);
    assertThat(err.toString(UTF_8))
        .containsOnlyOnce("parameter factor, which is retired: sums are no longer scaled");
  }

  @Test
  void memoryThatTheBotCannotRestoreIsRefused() {
    String line = Echo.line(2, "sums counter", "", 0, "-", "many", "", "Ann", "1");
    assertThatThrownBy(() -> run("", line))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("does not fit this bot", "many");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 3, 4, 7})
  void echoThatUnpacksPastTheLimitIsRefusedUnread(int field) throws IOException {
    var packed = new ByteArrayOutputStream();
    try (var out = new DataOutputStream(new DeflaterOutputStream(packed))) {
      out.writeInt(1);
      for (int i = 0; i < field; i++) {
        out.writeInt(1);
        out.write('1');
      }
      out.writeInt(400_000_000);
      out.write(new byte[9 << 20]);
    }
    String line = "yomi-echo/1 turn 1 " + Base64.getEncoder().encodeToString(packed.toByteArray());
    assertThatThrownBy(() -> run("", line))
        .hasMessageMatching("line 1: .* unpacks to more than the limit of [18] MiB");
  }
}

package dev.yomi.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays on a clock that moves 0.1 ms a reading, in a process that started at 0. */
class SessionTest {
  private final CountingBots bots = new CountingBots();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private final List<Double> answerMillis = new ArrayList<>();
  private final ArrayDeque<Piece> pieces = new ArrayDeque<>();
  private long now;

  private record Piece(long millis, String text) {}

  private boolean fromAFile;
  private LongSupplier processorNanos = () -> 0;
  private LongSupplier queuedNanos = () -> 0;

  private void send(long millis, String text) {
    pieces.add(new Piece(millis, text));
  }

  private long read() {
    now += 100_000;
    return now;
  }

  private InputStream judge() {
    return new InputStream() {
      private int at;

      @Override
      public int available() {
        return !pieces.isEmpty() && pieces.peek().millis() * 1_000_000 <= now ? 1 : 0;
      }

      @Override
      public int read() {
        Piece piece = pieces.peek();
        if (piece == null) {
          return -1;
        }
        now = Math.max(now, piece.millis() * 1_000_000);
        char next = piece.text().charAt(at++);
        if (at == piece.text().length()) {
          pieces.remove();
          at = 0;
        }
        return next;
      }

      @Override
      public int read(byte[] into, int offset, int length) {
        int next = read();
        into[offset] = (byte) next;
        return next < 0 ? -1 : 1;
      }
    };
  }

  private String play(String parameters, long startUpMillis) {
    now = startUpMillis * 1_000_000;
    var out =
        new ByteArrayOutputStream() {
          @Override
          public void flush() {
            answerMillis.add(now / 1e6);
          }
        };
    var watch = new EchoFilter(judge(), this::read);
    var session =
        new Session(
            BotRunner.of(bots, Parameters.of(bots).with(parameters)),
            watch.lines,
            0,
            new PrintStream(err));
    session.processorNanos = processorNanos;
    session.queuedNanos = queuedNanos;
    session.isUntimed = fromAFile;
    session.play(new Input(watch), new PrintStream(out));
    return out.toString(UTF_8);
  }

  @Test
  void aFirstTurnFromAFileThinksForAsLongAsAWarmUpWouldTake() {
    fromAFile = true;
    send(0, "Ann\n1\n");
    play("warmup=false", 0);
    assertThat(answerMillis.get(0)).isBetween(750.0, 790.0);
  }

  @Test
  void startUpCountsTowardsTheFirstAnswer() {
    send(0, "Ann\n1\n");
    play("", 400);
    assertThat(answerMillis.get(0)).isBetween(600.0, 850.0);
    assertThat(bots.created.get()).isGreaterThan(1);
  }

  @ParameterizedTest
  @ValueSource(ints = {700, 760, 900, 995, 1200})
  void firstTurnThatStartsLateStillThinks(int startUp) {
    send(0, "Ann\n1\n");
    play("warmup=false", startUp);
    assertThat(answerMillis.get(0) - startUp).isBetween(100.0, 130.0);
  }

  @Test
  void waitAfterAnOpeningBlankLineIsNotCharged() {
    send(200, "\n");
    send(5000, "Ann\n1\n");
    play("warmup=false", 100);
    assertThat(answerMillis.get(0)).isBetween(5118.0, 5133.0);
  }

  @Test
  void oneShotThatStartsLateThinksForHalfOfWhatIsLeft() {
    bots.limits = TimeLimits.oneShot(2000);
    send(0, "Ann\n1\n");
    play("", 1840);
    assertThat(answerMillis.get(0)).isBetween(1915.0, 1925.0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\r\n", "\n\n"})
  void whatTrailsATurnDoesNotStartTheNextClock(String end) {
    send(0, "Ann" + end + "1" + end);
    send(2000, "2" + end);
    play("", 100);
    assertThat(answerMillis.get(1)).isBetween(2026.0, 2030.0);
  }

  @Test
  void firstInputThatComesLaterGetsTheWholeWarmUp() {
    send(500, "Ann\n1\n");
    play("", 100);
    assertThat(answerMillis.get(0)).isBetween(1100.0, 1350.0);
  }

  @Test
  void clockStartsAtTheFirstByte() {
    send(0, "Ann\n1\n");
    send(2000, "1");
    send(2020, "2\n");
    play("", 100);
    assertThat(answerMillis.get(1)).isBetween(2026.0, 2030.0);
  }

  private double millisOfTurn(int turn) {
    return answerMillis.get(turn - 1) - answerMillis.get(turn - 2);
  }

  @Test
  void marginShrinksWhileNothingPausesTheBot() {
    send(0, "Ann\n" + "1\n".repeat(150));
    play("", 0);
    assertThat(millisOfTurn(2)).isBetween(28.0, 29.0);
    assertThat(millisOfTurn(30)).isBetween(35.0, 36.0);
    assertThat(millisOfTurn(150)).isBetween(35.0, 36.0);
  }

  @Test
  void marginGrowsToCoverAPauseThatKeepsComing() {
    bots.afterThinking = turn -> now += turn.number() % 5 == 0 ? 22_000_000 : 0;
    send(0, "Ann\n" + "1\n".repeat(100));
    play("warmup=false", 0);
    for (int turn = 6; turn <= 100; turn++) {
      assertThat(millisOfTurn(turn)).isBetween(19.0, 45.0);
    }
  }

  @Test
  void waitingForInputIsNoPause() {
    send(0, "Ann\n1\n");
    for (int turn = 2; turn <= 40; turn++) {
      send(1000L * turn, "1\n");
    }
    play("", 0);
    assertThat(answerMillis.get(39)).isBetween(40_035.0, 40_036.0);
  }

  @Test
  void aWaitForTheCoreBeforeTheInputIsSeenCountsTowardsTheTurn() {
    queuedNanos = () -> now < 2_000_000_000 ? 0 : 8_000_000;
    send(0, "Ann\n1\n");
    send(2008, "2\n");
    play("ms=30", 0);
    assertThat(answerMillis.get(1)).isBetween(2030.0, 2031.0);
  }

  @Test
  void aTimeThatIsGivenHasNoMargin() {
    send(0, "Ann\n1\n1\n");
    play("ms=45", 0);
    assertThat(millisOfTurn(2)).isBetween(45.0, 46.0);
  }

  /** The percentages are the processor's time over the wall's, read in ticks as on Linux. */
  @ParameterizedTest
  @CsvSource({"1, 50", "1, 100", "1, 130", "1, 400", "100, 50", "100, 130", "200, 200"})
  void aTotalLimitIsUsedByTheGreaterOfTwoClocks(int turns, int percent) {
    bots.limits = TimeLimits.total(2000);
    bots.turns = turns;
    processorNanos = () -> now * percent / 100 / 10_000_000 * 10_000_000;
    send(0, "Ann\n" + "1\n".repeat(turns));
    play("", 100);
    assertThat(answerMillis).hasSize(turns);
    double charged = answerMillis.get(turns - 1) * Math.max(100, percent) / 100;
    assertThat(charged).isBetween(1780.0, 1900.0);
    if (turns > 1) {
      double half = answerMillis.get(turns / 2) * Math.max(100, percent) / 100;
      assertThat(half).isBetween(850.0, 1250.0);
    }
  }

  @Test
  void waitingForASlowTesterUsesUpTheProcessorsLead() {
    bots.limits = TimeLimits.total(2000);
    bots.turns = 2;
    // Twice the wall time until the first answer, then nothing until the second input.
    processorNanos = () -> now < 1_200_000_000 ? 2 * Math.min(now, 450_000_000) : now - 300_000_000;
    send(0, "Ann\n1\n");
    send(1200, "2\n");
    play("", 0);
    assertThat(answerMillis.get(0)).isBetween(440.0, 470.0);
    assertThat(answerMillis.get(1)).isBetween(1795.0, 1805.0);
  }

  @ParameterizedTest
  @ValueSource(ints = {100, 200})
  void evenSharesLastToTheEndUnderASlowTester(int percent) {
    bots.limits = TimeLimits.total(20_000);
    bots.turns = 500;
    processorNanos = () -> now * percent / 100 / 10_000_000 * 10_000_000;
    // Between turns go 24 of each turn's 36 ms.
    bots.afterThinking = turn -> now += 2_400_000_000L / percent;
    send(0, "Ann\n" + "1\n".repeat(500));
    List<String> answers = play("", 100).lines().toList();
    assertThat(answerMillis.get(499) * percent / 100).isBetween(17_900.0, 18_200.0);
    assertThat(answers).hasSize(500).filteredOn(answer -> answer.endsWith(" 0")).hasSizeLessThan(5);
  }

  @Test
  void aBotThatFinishesDoesNotWaitForMoreInput() {
    bots.afterThinking =
        turn -> {
          if (turn.number() == 2) {
            turn.finish();
          }
        };
    send(0, "Ann\n1\n2\n");
    send(60_000, "3\n");
    assertThat(play("", 0).lines()).hasSize(2);
    assertThat(now).isLessThan(2_000_000_000);
    assertThat(err.toString(UTF_8)).doesNotContain("failed");
  }

  @Test
  void warmingUpChangesNoAnswerAndPrintsNothing() {
    send(0, "Ann\n1\n2\n");
    String warm = play("nodes=50", 0);
    assertThat(bots.created.get()).isGreaterThan(10);
    assertThat(err.toString(UTF_8).lines()).hasSize(2);
    send(0, "Ann\n1\n2\n");
    assertThat(play("nodes=50,warmup=false", 0)).isEqualTo(warm);
  }

  @Test
  void faultyWarmUpInputCostsNoMatch() {
    bots.warmUpInputs = List.of("Bob\n1\nx\n");
    send(0, "Ann\n1\n2\n");
    assertThat(play("", 0).lines()).hasSize(2);
    assertThat(err.toString(UTF_8)).contains("The warm-up failed", "line 3");
  }

  @Test
  void oneShotCountsFromTheStartOfTheProcessAndThenLeaves() {
    bots.limits = TimeLimits.oneShot(2000);
    send(700, "Ann\n1\n");
    send(60_000, "2\n");
    play("", 300);
    assertThat(answerMillis).hasSize(1);
    assertThat(answerMillis.get(0)).isBetween(1780.0, 1810.0);
    assertThat(bots.created).hasValue(1);
  }

  @Test
  void runnerInTheArenaMakesOneBot() {
    BotRunner runner = BotRunner.of(bots, Parameters.of(bots).with("nodes=8"));
    assertThat(runner.answer(Input.of("Ann\n1"), line -> {})).endsWith(" 4 8");
    assertThat(bots.created).hasValue(1);
  }
}

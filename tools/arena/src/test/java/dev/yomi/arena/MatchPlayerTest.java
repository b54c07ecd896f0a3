package dev.yomi.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.yomi.arena.internal.referee.Timeouts;
import dev.yomi.arena.internal.stats.TurnTimer;
import dev.yomi.bot.Bot;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class MatchPlayerTest {
  private static final int PATIENT = 30_000;

  private static PlayedMatch play(Bot bot, String parameters, int grace) throws Exception {
    Catalog catalog = Toy.catalog(new Toy.Factory("duel", "odd", values -> bot));
    Match match = Match.of("duel", 7, Toy.bots("odd:" + parameters, "number:base=2,nodes=1"));
    return new MatchPlayer(catalog, new Timeouts(Duration.ofMillis(1500), Duration.ZERO))
        .record(match.withGraceMillis(grace), event -> {});
  }

  private static Bot sleeper(int millis) {
    return turn -> {
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(millis));
      return "1";
    };
  }

  @Test
  void recordsEveryExchangeWithItsLogAndTime() throws Exception {
    PlayedMatch played = play(turn -> "5", "", PATIENT);
    assertThat(played.recording().scores()).containsExactly(15L, 6L);
    Exchange last = played.recording().exchanges().get(5);
    assertThat(last.input()).containsExactly("7 5");
    assertThat(last.output()).contains("2");
    assertThat(last.log()).isEqualTo("thinking 3");
    assertThat(last.millis()).isPresent();
    assertThat(played.result().toJson())
        .startsWith("{\"format\":1,\"game\":\"duel\",\"seed\":7,\"league\":4,\"scores\":[15,6],")
        .contains("{\"bot\":\"odd:\",\"failure\":null,\"turns\":3,\"late\":");
  }

  @Test
  void inputThatIsLeftUnreadIsNotedOnce() throws Exception {
    List<String> notes = new ArrayList<>();
    Catalog catalog =
        Toy.catalog(new Toy.Factory("duel", "odd", values -> turn -> "5")).withNotes(notes::add);
    MatchPlayer.of(catalog).play(Match.of("duel", 7, Toy.bots("odd:nodes=1", "number:nodes=1")));
    assertThat(notes).singleElement().asString().startsWith("odd left \"7 0\" unread");
  }

  @Test
  void aBotThatThrowsLosesAndTheOtherPlaysOn() throws Exception {
    Bot bot =
        turn -> {
          throw new StackOverflowError("too deep");
        };
    PlayedMatch played = play(bot, "", PATIENT);
    assertThat(played.recording().scores()).containsExactly(-1L, 6L);
    assertThat(played.recording().failure(0).orElseThrow())
        .contains("StackOverflowError: too deep", "MatchPlayerTest.java:");
    assertThat(played.recording().firstDifference(Toy.DUEL)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "nodes=5"})
  void aBotThatHangsIsInterruptedAndAbandoned(String parameters) throws Exception {
    CountDownLatch release = new CountDownLatch(1);
    CompletableFuture<Boolean> interrupted = new CompletableFuture<>();
    Bot bot =
        turn -> {
          Uninterruptibles.awaitUninterruptibly(release);
          interrupted.complete(Thread.currentThread().isInterrupted());
          return "9";
        };
    PlayedMatch played = play(bot, parameters, 300);
    release.countDown();
    assertThat(interrupted.get()).isTrue();
    assertThat(played.recording().scores()).containsExactly(-1L, 6L);
    assertThat(played.recording().failure(0).orElseThrow())
        .contains(parameters.isEmpty() ? "20 ms and 300 ms of grace" : "1500 ms", "abandoned");
  }

  @Test
  void anAnswerWithinTheGraceIsLateButCounts() throws Exception {
    PlayerResult player = play(sleeper(25), "", PATIENT).result().players().get(0);
    assertThat(player.score()).isEqualTo(3);
    assertThat(player.times().late()).isEqualTo(3);
  }

  @Test
  void withoutGraceALateAnswerDisqualifies() throws Exception {
    assertThat(play(sleeper(25), "", 0).recording().failure(0).orElseThrow()).contains("timed out");
  }

  @Test
  void aBotOnNodesIsNeverLate() throws Exception {
    PlayerResult player = play(sleeper(25), "nodes=1", 0).result().players().get(0);
    assertThat(player.failure()).isEmpty();
    assertThat(player.times().late()).isZero();
  }

  @Test
  void turnTimesLeaveTheFirstAnswerOut() {
    TurnTimer timer = new TurnTimer();
    timer.add(900_000_000, false);
    LongStream.rangeClosed(1, 100).forEach(millis -> timer.add(millis * 1_000_000, millis > 50));
    TurnTimes times = timer.times();
    assertThat(
            List.of(
                times.quantileMillis(0.5),
                times.quantileMillis(0.99),
                times.maxMillis(),
                times.firstMillis()))
        .containsExactly(50.0, 99.0, 100.0, 900.0);
    assertThat(times.late()).isEqualTo(50);
  }

  @Test
  void matchesAndResultsSurviveSerialisation() throws Exception {
    MatchPlayer player = MatchPlayer.of(Toy.catalog());
    String bot = "number:noise=50,nodes=1";
    Match match = Match.of("team", Long.MIN_VALUE, Toy.bots(bot, "b=" + bot, bot));
    MatchResult here = player.play(match);
    assertThat(copy(here).toJson()).isEqualTo(here.toJson());
    assertThat(player.play(copy(match)).rounds()).hasSize(3).isEqualTo(here.rounds());
  }

  @SuppressWarnings("unchecked")
  private static <T> T copy(T value) throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(value);
    }
    return (T) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "chess | number | unknown game \"chess\"; known: duel, shot, team, wordy",
        "shot | nobody | unknown bot \"nobody\"; known: number",
        "shot | number:bass=1 | unknown parameter \"bass\"; known: base, noise",
        "shot | number:base=101 | base must be a whole number from -100 to 100",
        "duel | number | duel has 2 seats, not 1",
        "shot | exec:no-such-program-here x | cannot start \"no-such-program-here\""
      })
  void namesWhatIsWrongWithAMatch(String game, String bot, String message) {
    assertThatThrownBy(() -> MatchPlayer.of(Toy.catalog()).check(Match.of(game, 1, Toy.bots(bot))))
        .isInstanceOf(ArenaException.class)
        .hasMessageContaining(message);
  }
}

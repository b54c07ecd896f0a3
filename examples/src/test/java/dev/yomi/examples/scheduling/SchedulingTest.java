package dev.yomi.examples.scheduling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.BotRunner;
import dev.yomi.bot.Input;
import dev.yomi.bot.InputException;
import dev.yomi.bot.Parameters;
import dev.yomi.check.AnnealingCheck;
import dev.yomi.check.RefereeCheck;
import dev.yomi.game.Referee;
import dev.yomi.search.AnnealingSearch;
import dev.yomi.search.Budget;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SchedulingTest {
  private static final List<String> CASE = Problem.generate(1);

  private static List<String> firstDays(int days) {
    List<String> lines = new ArrayList<>(CASE.subList(0, days + 2));
    lines.set(0, Integer.toString(days));
    return lines;
  }

  private static String answer(BotFactory bot, String parameters, List<String> input) {
    return BotRunner.of(bot, Parameters.of(bot).with(parameters))
        .answer(Input.of(input), line -> {});
  }

  private static Referee after(List<String> input, String answer) {
    Referee referee =
        new SchedulingGame().newCaseReferee(String.join("\n", input) + "\n").orElseThrow();
    referee.answer(answer);
    return referee;
  }

  private static long score(BotFactory bot, String parameters) {
    return after(CASE, answer(bot, parameters, CASE)).score(0);
  }

  @Test
  void theScoreFollowsTheRule() {
    List<String> input =
        List.of("2", "3 5" + " 0".repeat(24), "100 ".repeat(26), "7 20" + " 0".repeat(24));
    // Day 1 earns 100 and the second type loses 5; day 2 earns 20 and the first type loses 3.
    assertThat(after(input, "1\n2").score(0)).isEqualTo(1_000_112);
    assertThat(after(input, "1\n1").score(0)).isEqualTo(1_000_000 + 100 - 5 + 7 - 10);
    assertThat(after(CASE, "1\n".repeat(365)).score(0)).isZero();
  }

  @Test
  void aBadAnswerIsNamed() {
    assertThat(after(firstDays(2), "1\n27").failure(0).orElseThrow()).contains("day 2", "1 to 26");
    assertThat(after(firstDays(2), "1").failure(0).orElseThrow()).contains("day 2");
    assertThat(after(firstDays(2), "1 2 3").failure(0)).hasValue("the answer goes on after day 2");
    assertThat(after(firstDays(2), " 1\r\n2 \r\n\r\n").failure(0)).isEmpty();
  }

  @Test
  void aTruncatedCaseIsNamed() {
    assertThatThrownBy(() -> answer(new GreedyBot(), "nodes=1", CASE.subList(0, 100)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("a satisfaction");
  }

  @Test
  void theRefereeIsSafeToPlay() {
    RefereeCheck.standard().matches(1).verify(new SchedulingGame(), new GreedyBot());
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 60})
  void theGainsAreRight(int days) {
    Problem problem = new Problem(Input.of(firstDays(days)));
    AnnealingCheck.standard()
        .verify(
            () -> new Schedule(problem),
            Schedule::score,
            new Moves.Change(),
            new Moves.Swap(),
            new Moves.Rotate());
  }

  @Test
  void annealingAnswersForASingleDay() {
    assertThat(answer(new AnnealBot(), "nodes=5000", firstDays(1)))
        .isEqualTo(answer(new GreedyBot(), "nodes=1", firstDays(1)));
  }

  @Test
  void annealingBeatsGreedAndMeasuredTemperaturesAreAsGoodAsHandSetOnes() {
    long byHand = score(new AnnealBot(), "nodes=10000000");
    assertThat(byHand).isGreaterThan(score(new GreedyBot(), "nodes=1") + 100_000);
    assertThat(score(new AnnealBot(), "nodes=10000000,measure=true"))
        .isGreaterThan(byHand * 99 / 100);
  }

  @Test
  void aStepAllocatesNothing() {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Problem problem = new Problem(Input.of(CASE));
    AnnealBot.anneal(AnnealingSearch.create(), problem, 1, Budget.children(1));
    long before = threads.getCurrentThreadAllocatedBytes();
    AnnealBot.anneal(AnnealingSearch.create(), problem, 1, Budget.children(3_000_000));
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isBetween(1L, 1_000_000L);
  }
}

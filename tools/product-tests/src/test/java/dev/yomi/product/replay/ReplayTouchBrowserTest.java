package dev.yomi.product.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.arena.Catalog;
import dev.yomi.product.replay.Pages.Page;
import dev.yomi.product.replay.Script.Reply;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The page under a finger, on a phone held either way, and what it shows of the smaller games. */
@ExtendWith(SharedBrowser.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("slow")
class ReplayTouchBrowserTest {
  private final Map<String, Page> pages = new HashMap<>();

  @BeforeAll
  void writePages(@TempDir Path folder) throws Exception {
    Catalog catalog = Catalog.load();
    pages.put("witchbrew", Pages.witchbrew(folder));
    pages.put("kitchen", Pages.kitchen(folder));
    pages.put("outside", Pages.outside(folder));
    pages.put("scheduling", Pages.selfPlay(catalog.game("scheduling"), "greedy", folder));
    pages.put("uttt", Pages.selfPlay(catalog.game("uttt"), "uct:nodes=300", folder));
    pages.put("tictactoe", Pages.selfPlay(catalog.game("tictactoe"), "random", folder));
    var cycles = catalog.game("cycles");
    var upwards =
        Script.play(
            cycles,
            1,
            1,
            referee ->
                Reply.of(
                    referee.player() == cycles.seats() - 1 || referee.turnNumber() % 2 == 1
                        ? "UP"
                        : "DOWN"));
    pages.put("cycles", Pages.write(Script.read(upwards, folder), cycles, folder));
    var uttt = catalog.game("uttt");
    var reporting =
        Script.play(
            uttt,
            1,
            1,
            referee -> {
              long free =
                  referee.textFor(0).orElseThrow().chars().filter(cell -> cell == '.').count();
              String value =
                  referee.player() == 1
                      ? "0"
                      : free > 72 ? "0.5" : free > 60 ? "-0.7" : "-Infinity";
              return new Reply(
                  referee.legalAnswers().get(0), 1, "thinking\n[TDATA] value = " + value);
            });
    pages.put("reporting", Pages.write(Script.read(reporting, folder), uttt, folder));
  }

  private Path file(String name) {
    return pages.get(name).file();
  }

  @Test
  void aSwipeUpFromTheChartScrollsAndATapOrADragSeeks(Browser browser) {
    browser.open(390, 720, file("witchbrew"), "#turn=17");
    browser.swipe("#chart", 4, -150);
    browser.await("scrollY > 50");
    assertThat(browser.text("#turn")).isEqualTo("Turn 17 / 100");

    browser.open(390, 720, file("witchbrew"), "#turn=17");
    browser.swipe("#chart", 0, 0);
    assertThat(browser.text("#turn")).matches("Turn [45]\\d / 100");
    browser.swipe("#chart", 100, 5);
    assertThat(browser.text("#turn")).matches("Turn [78]\\d / 100");
  }

  @Test
  void tappingAnEventBringsTheBoardIntoView(Browser browser) {
    browser.open(390, 720, file("witchbrew"), "#turn=90");
    browser.run("document.querySelector('.event').scrollIntoView({block: 'center'})");
    assertThat(browser.inView("#board")).isZero();
    browser.swipe(".event", 0, 0);
    browser.await("byId('turn').textContent !== 'Turn 90 / 100'");
    assertThat(browser.inView("#board")).isOne();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"witchbrew", "kitchen", "scheduling", "uttt", "cycles", "tictactoe", "outside"})
  void heldSidewaysThePositionAndItsControlsStayInView(String name, Browser browser) {
    browser.open(844, 340, file(name), "#turn=1");
    String position = name.equals("outside") ? "#text-view" : "#board";
    for (int scrolled : List.of(0, 10_000)) {
      browser.run("scrollTo(0, " + scrolled + ")");
      assertThat(List.of(position, "#previous", "#play", "#next", "#scrub", "#turn"))
          .allMatch(part -> browser.inView(part) == 1);
    }
    assertThat(browser.number("document.documentElement.scrollWidth")).isLessThanOrEqualTo(844);
  }

  @Test
  void inputOpensOnTheCardWhoseButtonIsPressed(Browser browser) {
    browser.open(Screen.LAPTOP, file("witchbrew"), "#turn=5");
    browser.click(".move:nth-child(2) .show-input");
    assertThat(browser.visibleTexts(".input"))
        .containsExactly(browser.text(".move:nth-child(2) .input"));
    assertThat(browser.inView(".move:nth-child(2) .tools")).isOne();
  }

  @Test
  void aScheduleIsShownDayByDay(Browser browser) {
    browser.open(Screen.LAPTOP, file("scheduling"), "#turn=1&step=40");
    assertThat(browser.texts("#board text"))
        .anyMatch(text -> text.matches("Day 40 holds type \\d+, and earns [-+][\\d,]+"));
    assertThat(browser.texts("#board title")).hasSize(40);
    assertThat(browser.text("#turn")).isEqualTo("Step 40 / 365");
  }

  @Test
  void ultimateFramesTheAnswerAndHasCoordinates(Browser browser) {
    browser.open(Screen.LAPTOP, file("uttt"), "#turn=7");
    String answer = browser.text(".answer");
    String square =
        "[...document.querySelectorAll('#board title')].find(title => title.textContent === '"
            + answer
            + "').parentNode";
    assertThat(browser.texts(".played")).hasSize(1);
    assertThat(
            Math.abs(
                browser.number(
                        "(box => box.x + box.width / 2)(" + square + ".getBoundingClientRect())")
                    - browser.middleX(".played")))
        .isLessThan(1);
    assertThat(browser.texts("#board text")).filteredOn(text -> text.matches("\\d")).hasSize(18);
  }

  @Test
  void everyRidersCardIsInViewAndACrashSaysWhatWasHit(Browser browser) {
    browser.open(Screen.LAPTOP, file("cycles"), "#turn=2");
    assertThat(browser.inView(".move .answer"))
        .isEqualTo(browser.texts(".move").size())
        .isGreaterThan(2);
    assertThat(browser.texts(".event .text")).contains("crashed into its own trail");
  }

  @Test
  void theHigherScoreIsDrawnHigher(Browser browser) {
    browser.open(Screen.LAPTOP, file("kitchen"), "");
    // Each line ends level with its own dot, so no line can be drawn past a close score.
    browser.click("#last");
    for (int seat = 1; seat < 3; seat++) {
      String line = "document.querySelectorAll('.series')[" + seat + "]";
      assertThat(
              browser.number(
                  "(path => path.getPointAtLength(1e9).matrixTransform(path.getCTM()).y)("
                      + line
                      + ") - document.querySelectorAll('#chart circle')["
                      + seat
                      + "].cy.baseVal.value"))
          .isBetween(-0.1, 0.1);
    }
  }

  @Test
  void theAddressFollowsFastPlay(Browser browser) {
    browser.open(Screen.LAPTOP, file("kitchen"), "");
    browser.click("#speed option[value='10']");
    browser.click("#play");
    browser.await("Number(location.hash.slice(6)) > 5");
    assertThat(browser.run("return byId('play').ariaPressed")).isEqualTo("true");
  }

  @Test
  void aReportedFigureIsChartedAndItsLargestFallIsRinged(Browser browser) {
    browser.open(Screen.LAPTOP, file("reporting"), "#turn=1");
    assertThat(browser.text(".figures")).isEqualTo("value 0.5");
    assertThat(browser.text(".log")).isEqualTo("thinking");
    browser.click("#curves button:nth-child(2)");
    assertThat(browser.texts(".drop title"))
        .containsExactly("Turn 11: falls from 0.5 to -0.7 after this move");
  }
}

package dev.yomi.product.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.games.witchbrew.Witchbrew;
import dev.yomi.product.replay.Pages.Page;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;

/** The page can be read and steered on every screen. */
@ExtendWith(SharedBrowser.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("slow")
class ReplayLayoutBrowserTest {
  private Browser browser;
  private Page kitchen;
  private Page witchbrew;
  private Page playedWitchbrew;

  @BeforeAll
  void writePages(@TempDir Path folder) throws Exception {
    kitchen = Pages.kitchen(folder);
    witchbrew = Pages.witchbrew(folder);
    playedWitchbrew =
        Pages.selfPlay(new Witchbrew(), "beam:nodes=500,seed=1234567,warmup=false", folder);
  }

  @BeforeEach
  void takeBrowser(Browser shared) {
    browser = shared;
  }

  @ParameterizedTest
  @EnumSource
  void controlsAndEventsFitTheScreen(Screen screen) {
    for (Page page : List.of(kitchen, witchbrew)) {
      browser.open(screen, page.file(), "#turn=39");

      assertThat(browser.number("document.documentElement.scrollWidth"))
          .isLessThanOrEqualTo(screen.width);
      assertThat(browser.inView("#speed, #play, #scrub, #turn, #chart, #result")).isEqualTo(6);
      if (screen == Screen.PHONE) {
        browser.run("byId('events').scrollIntoView()");
      } else {
        assertThat(browser.inView(".tools")).isEqualTo(browser.texts(".move").size());
      }
      assertThat(browser.inView(".event")).isGreaterThanOrEqualTo(3);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aLongPlanIsCutBetweenLinesAndCanBeReadWhole(Screen screen) {
    browser.open(screen, witchbrew.file(), "");
    String log = "document.querySelector('.log')";
    double line = browser.number("parseFloat(getComputedStyle(" + log + ").lineHeight)");

    double shown = browser.number(log + ".clientHeight") / line;
    assertThat(shown).isEqualTo(Math.floor(shown)).isBetween(2.0, 12.0);
    assertThat(browser.number("byId('moves').scrollHeight - byId('moves').clientHeight")).isZero();

    browser.click(".more");
    assertThat(browser.number(log + ".scrollHeight - " + log + ".clientHeight")).isZero();
    assertThat(browser.number(log + ".clientHeight") / line).isGreaterThanOrEqualTo(40);
  }

  @ParameterizedTest
  @EnumSource
  void keysWorkAfterUsingAControl(Screen screen) {
    browser.open(screen, witchbrew.file(), "");
    for (String control : List.of("#speed option[value='1']", ".copy")) {
      browser.click(control);
      browser.run(
          """
          window.playing = [];
          document.onkeyup = event => event.key === " " && playing.push(byId("play").ariaPressed);
          """);
      browser.press("  ");
      assertThat(browser.run("return playing")).as(control).isEqualTo(List.of("true", "false"));
      browser.click(control);
      browser.press("" + Keys.HOME + Keys.ARROW_RIGHT + Keys.ARROW_RIGHT);
      assertThat(browser.text("#turn")).as(control).isEqualTo("Turn 3 / 100");
    }
    assertThat(browser.number("Number(byId('speed').value)")).isEqualTo(1);
  }

  @ParameterizedTest
  @EnumSource
  void idsAndTwinsCanBeToldApart(Screen screen) {
    browser.open(screen, playedWitchbrew.file(), "#turn=25");
    if (screen == Screen.PHONE) {
      browser.click("#zoom");
      assertThat(browser.number("document.documentElement.scrollWidth"))
          .isLessThanOrEqualTo(screen.width);
    }

    assertThat(
            browser.number(
                """
        Math.min(...[...document.querySelectorAll("#board text")]
          .filter(text => /^#?\\d+$/.test(text.textContent))
          .map(text => text.getAttribute("font-size") * text.getScreenCTM().a))
        """))
        .isBetween(10.0, 40.0);
    assertThat(browser.texts(".player .name"))
        .zipSatisfy(
            List.of(0, 1), (name, seat) -> assertThat(name).endsWith("(seat " + seat + ")"));
    // These names are too long for the board and for the list of events.
    assertThat(browser.texts("#board text"))
        .filteredOn(text -> text.contains("beam"))
        .hasSize(2)
        .doesNotHaveDuplicates();
    assertThat(
            browser.run(
                """
        const names = [...document.querySelectorAll(".event .name")];
        return [...new Set(names.map(name => getComputedStyle(name, "::before").content))].sort();
        """))
        .isEqualTo(List.of("\"0\"", "\"1\""));
  }

  @ParameterizedTest
  @EnumSource
  void futureEventsHaveEnoughContrast(Screen screen) {
    browser.open(screen, kitchen.file(), "");

    assertThat(browser.texts(".event.future")).hasSize(3);
    // The ratio that WCAG defines, for which level AA asks 4.5.
    assertThat(
            (Number)
                browser.run(
                    """
        const channels = color => color.match(/[\\d.]+/g).map(Number);
        const linear = c => c <= 10.3 ? c / 255 / 12.92 : ((c / 255 + 0.055) / 1.055) ** 2.4;
        const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
        const opacity = node => node ? getComputedStyle(node).opacity * opacity(node.parentElement) : 1;
        const card = channels(getComputedStyle(document.querySelector(".events")).backgroundColor);
        return Math.min(...[...document.querySelectorAll(".event.future span")].map(text => {
          const ink = channels(getComputedStyle(text).color);
          const alpha = opacity(text) * (ink[3] ?? 1);
          return light(card.map((c, i) => c + (ink[i] - c) * alpha)) / light(card);
        }));
        """))
        .satisfies(ratio -> assertThat(ratio.doubleValue()).isGreaterThan(4.5));
  }
}

package dev.yomi.product.replay;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.yomi.cli.Yomi;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The page of {@code yomi report --html}, for a chain of versions that each beat the next. */
@ExtendWith(SharedBrowser.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("slow")
class LadderBrowserTest {
  private static final String SEAT =
      "{\"bot\":%s,\"failure\":null,\"turns\":0,\"late\":0,\"firstTurnMs\":0,\"maxTurnMs\":0,\"turnMs\":[]}";

  private final List<String> bots =
      new ArrayList<>(
          List.of(
              "</bdi><img src=x onerror=alert(1)>",
              "a' onmouseover='alert(2)\" &amp; {} {{body}} $1",
              "exec:/" + "a-very-long-path".repeat(8),
              "読み"));
  private Path page;

  @BeforeAll
  void writePage(@TempDir Path folder) throws IOException {
    for (int version = 20; version > 0; version--) {
      bots.add("frozen:v" + version);
    }
    List<String> lines = new ArrayList<>();
    for (int bot = 0; bot + 1 < bots.size(); bot++) {
      for (int seed = 0; seed < 40; seed++) {
        // The first bot wins everything, and each other three games in four.
        lines.add(result(seed, bot, bot == 0 || (seed + bot) % 4 > 0));
      }
    }
    Path results = Files.write(folder.resolve("results.jsonl"), lines);
    page = folder.resolve("ladder.html");
    var said = new PrintStream(new ByteArrayOutputStream(), true, StandardCharsets.UTF_8);
    String[] command = {"report", results.toString(), "--html", page.toString()};
    assertThat(Yomi.run(InputStream.nullInputStream(), said, said, command)).isZero();
  }

  private String result(int seed, int bot, boolean won) throws IOException {
    ObjectMapper json = new ObjectMapper();
    return "{\"game\":\"exec:<b>ref</b>\",\"seed\":%d,\"league\":4,\"scores\":[%d,1],\"players\":[%s,%s]}"
        .formatted(
            seed,
            won ? 2 : 0,
            SEAT.formatted(json.writeValueAsString(bots.get(bot))),
            SEAT.formatted(json.writeValueAsString(bots.get(bot + 1))));
  }

  @Test
  void namesStayTextAndTheMatrixReadsFromEachRow(Browser browser) {
    browser.open(Screen.DESKTOP, page, "");
    assertThat(browser.texts(".name")).isEqualTo(bots);
    assertThat(browser.texts("th bdi")).isEqualTo(bots);
    assertThat(
            browser.run("return [...document.querySelectorAll('th[scope=col]')].map(e => e.title)"))
        .isEqualTo(bots);
    assertThat(browser.text("h1")).startsWith("exec:<b>ref</b>");
    assertThat(browser.texts("script, [onmouseover], [onerror]")).isEmpty();
    assertThat(browser.texts("tr:nth-child(3) td").subList(0, 4))
        .containsExactly("0%40", "", "75%40", "-");
    assertThat(browser.text(".interval")).endsWith("or more");
  }

  @Test
  void aSentenceSaysWhetherTheLeadIsClear(Browser browser) {
    browser.open(Screen.PHONE, page, "");
    assertThat(browser.text(".verdict"))
        .isEqualTo(bots.get(0) + " is clearly ahead of " + bots.get(1) + ".");
    assertThat(browser.inView(".verdict")).isOne();
  }

  @Test
  void sixEvenBotsFitAPhone(Browser browser, @TempDir Path folder) throws IOException {
    List<String> lines = new ArrayList<>();
    for (int seed = 0; seed < 100; seed++) {
      lines.add(result(seed, 1 + seed % 5, seed % 2 == 0));
    }
    Path small = folder.resolve("ladder.html");
    var said = new PrintStream(new ByteArrayOutputStream(), true, StandardCharsets.UTF_8);
    String[] command = {
      "report",
      Files.write(folder.resolve("even.jsonl"), lines).toString(),
      "--html",
      small.toString()
    };
    assertThat(Yomi.run(InputStream.nullInputStream(), said, said, command)).isZero();
    browser.open(Screen.PHONE, small, "");
    assertThat(browser.text(".verdict")).startsWith("It is not clear that");
    assertThat(
            browser.number(
                "(box => box.scrollWidth - box.clientWidth)(document.querySelector('.scroll'))"))
        .isZero();
  }

  @ParameterizedTest
  @EnumSource
  void ratingsAreDrawnInOrderWithinTheirIntervalsAndTheScreen(Screen screen, Browser browser) {
    browser.open(screen, page, "");
    assertThat(browser.number("document.documentElement.scrollWidth"))
        .isLessThanOrEqualTo(screen.width);
    double previous = screen.width;
    for (int row : List.of(1, 2, 3, 12, bots.size())) {
      String rating = ".rating:nth-of-type(" + row + ") ";
      String bar = "document.querySelector('" + rating + ".bar').getBoundingClientRect()";
      double dot = browser.middleX(rating + ".dot");
      assertThat(dot)
          .isLessThan(previous)
          .isStrictlyBetween(browser.number(bar + ".left"), browser.number(bar + ".right"));
      previous = dot;
    }
    browser.run("document.querySelector('.scroll').scrollLeft = 1e4");
    assertThat(browser.middleX("th[scope=row]")).isBetween(0.0, screen.width / 2.0);
    assertThat(browser.middleX("th[scope=col]:last-child")).isLessThan(screen.width);
  }
}

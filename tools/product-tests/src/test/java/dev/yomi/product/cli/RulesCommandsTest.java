package dev.yomi.product.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands on games that have only their rules. */
@Tag("slow")
class RulesCommandsTest {
  @TempDir Path folder;

  @Test
  void cfrLeadsUctAtLeducClearOfTheInterval() throws IOException {
    String out =
        Ran.yomi("arena", "leduc", "cfr", "uct:nodes=1000", "--games", "200").quietOutput();
    assertThat(out).containsPattern("Elo \\+\\S+ \\(95% interval \\+");
  }

  @Test
  void theArenaOpensAtRandomAndPlayDoesNot() {
    assertThat(
            Ran.yomi("arena", "tictactoe", "alphabeta", "uct:nodes=50", "--games", "20")
                .quietOutput())
        .contains("league 2")
        .doesNotContain("every seed");
    assertThat(Ran.yomi("play", "tictactoe", "alphabeta").quietOutput())
        .contains("league 1", "turn   9", "A draw");
  }

  @Test
  void aBotFreezesAndRunsAsAProgramButIsNotBundled() {
    Ran.yomi("freeze", "tictactoe", "alphabeta", "--as", "old", "--into", folder.toString())
        .quietOutput();
    String program =
        "exec:"
            + String.join(" ", Ran.launcher().stream().map(word -> '"' + word + '"').toList())
            + " bot tictactoe alphabeta";
    assertThat(
            Ran.yomi("play", "tictactoe", "frozen:" + folder.resolve("old"), program).quietOutput())
        .contains("A draw");
    assertThat(Ran.yomi("bundle", "tictactoe", "uct", "-o", folder + "/Player.java").err())
        .contains("has no judge");
  }

  @Test
  void checkTakesRulesAndReferees() {
    assertThat(Ran.yomi("check", "leduc").quietOutput()).contains("no fault found in its rules");
    assertThat(Ran.yomi("check", "cycles").quietOutput()).contains("no fault found in its referee");
  }
}

package dev.yomi.arena;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Answers that run to the end of the output. */
@DisabledOnOs(OS.WINDOWS)
class WholeAnswerTest {
  private static PlayedMatch play(String bot, String builtInAnswer) throws InterruptedException {
    var factory = new Toy.Factory("shopping", "fixed", parameters -> turn -> builtInAnswer);
    Catalog catalog = Catalog.of(List.of(new Shopping()), List.of(factory));
    return MatchPlayer.of(catalog).record(Match.of("shopping", 10, Toy.bots(bot)), event -> {});
  }

  @Test
  void aProgramAndABuiltInBotGiveTheRefereeTheSameText() throws InterruptedException {
    for (String printed : List.of("2\n\n3\n4", "2\r\n\r\n3\r\n4\r\n", "2\n\n3\n4\n \n\n")) {
      String program = "exec:sh -c 'cat > /dev/null; printf \"" + printed + "\"'";
      for (String bot : List.of("fixed", program)) {
        PlayedMatch played = play(bot, printed);
        assertThat(played.recording().exchanges().get(0).output()).contains("2\n\n3\n4");
        assertThat(played.result().players().get(0).score()).isEqualTo(70);
      }
    }
  }

  @Test
  void aProgramThatCrashesAfterItsAnswerFails() throws InterruptedException {
    PlayedMatch played = play("exec:sh -c 'echo 1 5; echo broken >&2; exit 3'", "");
    assertThat(played.result().players().get(0).failure())
        .contains("exited with status 3; stderr: broken");
  }
}

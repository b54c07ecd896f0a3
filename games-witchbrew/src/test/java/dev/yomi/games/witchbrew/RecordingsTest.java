package dev.yomi.games.witchbrew;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.yomi.bot.Input;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;

/** Holds the referee, and the reader that follows it, to games of the official referee. */
class RecordingsTest {
  @Test
  void bundledGamesAgree() throws IOException {
    assertThat(replayAll(getClass().getResourceAsStream("official.jsonl.gz"))).isEqualTo(8);
  }

  @Test
  void refereeAndReaderAgreeWithEveryOfficialGame() throws IOException {
    String folder = System.getProperty("yomi.referenceData");
    assumeTrue(folder != null, "no reference data");
    var file = Files.newInputStream(Path.of(folder, "recordings", "witchbrew.jsonl.gz"));
    assertThat(replayAll(file)).isEqualTo(300);
  }

  private static int replayAll(InputStream file) throws IOException {
    var json = new ObjectMapper();
    int games = 0;
    try (var reader = new BufferedReader(new InputStreamReader(new GZIPInputStream(file), UTF_8))) {
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        replay(json.readTree(line), "game " + ++games);
      }
    }
    return games;
  }

  private static void replay(JsonNode game, String name) {
    var referee =
        (WitchbrewReferee)
            new Witchbrew().newReferee(game.get("seed").asLong(), game.get("league").asInt());
    var readers = List.of(new TurnReader(), new TurnReader());
    for (JsonNode exchange : game.get("exchanges")) {
      int player = exchange.get("player").asInt();
      List<String> lines = exchange.get("input").valueStream().map(JsonNode::asText).toList();
      assertThat(referee.isOver()).as(name).isFalse();
      assertThat(referee.player()).as(name).isEqualTo(player);
      assertThat(referee.input()).as(name).isEqualTo(lines);
      Position truth = player == 0 ? referee.position() : referee.position().swapped();
      assertThat(readers.get(player).read(Input.of(lines))).as(name).isEqualTo(truth);
      assertThat(readers.get(player).assumption()).as(name).isEmpty();
      if (exchange.get("output").isNull()) {
        referee.forfeit("no answer");
      } else {
        referee.answer(exchange.get("output").asText());
      }
    }
    assertThat(referee.isOver()).as(name).isTrue();
    for (int seat = 0; seat < 2; seat++) {
      long score = game.get("scores").get(seat).asLong();
      assertThat(referee.score(seat)).as(name).isEqualTo(score);
      assertThat(referee.failure(seat).isPresent()).as(name).isEqualTo(score == -1);
    }
  }
}

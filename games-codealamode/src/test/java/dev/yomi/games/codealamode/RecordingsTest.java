package dev.yomi.games.codealamode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;

/** Holds the referee, and the parser that follows it, to matches of the official referee. */
class RecordingsTest {
  @Test
  void bundledMatchesAgree() throws IOException {
    assertThat(replayAll(getClass().getResourceAsStream("official.jsonl.gz"))).isEqualTo(6);
  }

  @Test
  void allReferenceMatchesAgree() throws IOException {
    String folder = System.getProperty("yomi.referenceData", "");
    assumeTrue(!folder.isEmpty(), "yomi.referenceData is not set");
    Path file = Path.of(folder, "recordings", "codealamode.jsonl.gz");
    assertThat(replayAll(Files.newInputStream(file))).isEqualTo(80);
  }

  private static int replayAll(InputStream gzipped) throws IOException {
    int matches = 0;
    try (var reader =
        new BufferedReader(new InputStreamReader(new GZIPInputStream(gzipped), UTF_8))) {
      ObjectMapper mapper = new ObjectMapper();
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        replay(mapper.readTree(line));
        matches++;
      }
    }
    return matches;
  }

  private static void replay(JsonNode match) {
    var watched = new WatchedMatch(match.get("seed").asLong(), match.get("league").asInt());
    KitchenReferee referee = watched.referee;
    String note = match.get("note").asText();
    for (JsonNode exchange : match.get("exchanges")) {
      List<String> lines = new ArrayList<>();
      exchange.get("input").forEach(line -> lines.add(line.asText()));
      assertThat(referee.player()).as(note).isEqualTo(exchange.get("player").asInt());
      assertThat(referee.input()).as(note).isEqualTo(lines);
      watched.parseTurn();
      if (exchange.get("output").isNull()) {
        referee.forfeit("no answer");
      } else {
        referee.answer(exchange.get("output").asText());
      }
    }
    assertThat(referee.isOver()).as(note).isTrue();
    for (int seat = 0; seat < 3; seat++) {
      assertThat(referee.score(seat)).as(note).isEqualTo(match.get("scores").get(seat).asLong());
    }
  }
}

package dev.yomi.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordingTest {
  private static final String GAME =
      "{\"game\":\"team\",\"seed\":-9007199254740993,\"league\":1.0,\"note\":\"\u00e9\",\"exchanges\":["
          + "{\"player\":0,\"input\":[\"-9007199254740993 0\"],\"output\":\"4\"},"
          + "{\"player\":1,\"input\":[\"-9007199254740993 1\"],\"output\":null},"
          + "{\"player\":2,\"input\":[\"-9007199254740993 2\"],\"output\":\"6\"}],\"scores\":[4,-1,6]}";

  @TempDir Path folder;

  private static List<Recording> read(Path file) {
    try (RecordingReader reader = RecordingReader.open(file)) {
      return Stream.generate(reader::next)
          .takeWhile(Optional::isPresent)
          .map(Optional::get)
          .toList();
    }
  }

  private List<Recording> read(String text) throws IOException {
    return read(Files.writeString(folder.resolve("r.jsonl"), text));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void opensInEveryForm(String charset) throws IOException {
    String text = "\uFEFF" + GAME + "\r\n\r\n  \n" + GAME;
    Path file = Files.writeString(folder.resolve("r.jsonl"), text, Charset.forName(charset));
    assertThat(read(file)).hasSize(2).allMatch(game -> game.firstDifference(Toy.TEAM).isEmpty());
  }

  @Test
  void readsWhatItWroteAndNoticesAShortenedArchive() throws IOException {
    Recording recording = read(GAME).get(0);
    Path file = folder.resolve("r.jsonl.gz");
    recording.write(file);
    assertThat(read(file).get(0).toJson())
        .isEqualTo(recording.toJson())
        .startsWith("{\"format\":1,");
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 100));
    assertThatThrownBy(() -> read(file))
        .hasMessageContaining("r.jsonl.gz, line 1: the file is damaged");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "993 2 | 993 7 | exchange 3 (player 2): input line 1: recorded \"-9007199254740993 7\"",
        "993 2\" | 993 2\",\"x\" | input line 2: recorded \"x\", referee no such line",
        "\"player\":1 | \"player\":2 | the referee asks player 1",
        "[4,-1,6] | [4,0,6] | scores: recorded [4, 0, 6], referee [4, -1, 6]",
        ",{\"player\":2,\"input\":[\"-9007199254740993 2\"],\"output\":\"6\"} | '' | the match goes on",
        "}], | },{\"player\":0,\"input\":[],\"output\":\"1\"}], | already ended"
      })
  void findsTheFirstDifference(String from, String to, String difference) throws IOException {
    assertThat(read(GAME.replace(from, to)).get(0).firstDifference(Toy.TEAM).orElseThrow())
        .contains(difference);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "6]} | 6 | not valid JSON",
        "\"note\" | \"format\":7,\"note\" | format 7 is newer",
        ":-9007199254740993 | :-9007199254740993.0 | \"seed\" must be a whole number",
        "\"player\":2 | \"player\":3 | \"player\" must be from 0 to 2",
        ",\"output\":null | '' | \"output\" must be a string, but is missing"
      })
  void reportsDamageByFileAndLine(String from, String to, String cause) {
    assertThatThrownBy(() -> read(GAME + "\r\n\r\n" + GAME.replace(from, to)))
        .isInstanceOf(ArenaException.class)
        .hasMessageContainingAll("r.jsonl, line 3: ", cause);
  }

  @Test
  void readsRecordingsThatAnEditorSpreadOverManyLines() throws IOException {
    String pretty = new ObjectMapper().readTree(GAME).toPrettyString() + "\n";
    String joined = "// saved\n" + pretty + "\uFEFF" + pretty.replace("\n", "\r\n") + GAME;
    assertThat(read(joined)).hasSize(3).allMatch(game -> game.firstDifference(Toy.TEAM).isEmpty());
    assertThatThrownBy(() -> read("\n" + pretty.replace("\"league\"", "league")))
        .hasMessageContaining("line 2: not valid JSON at line 5, column");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "windows-1252"})
  void opensWithoutAByteOrderMark(String charset) throws IOException {
    assertThat(read(Files.writeString(folder.resolve("r"), GAME, Charset.forName(charset))))
        .hasSize(1);
  }

  @Test
  void readsWhatItWroteForABotThatLogsAllItMay() throws IOException {
    var exchange =
        new Exchange(
            0, List.of(), Optional.of("1"), "\u2588".repeat(16_000), OptionalDouble.empty(), 0);
    var player = new PlayerResult("chatty", 1, null, TurnTimes.NONE);
    Path file = folder.resolve("r.jsonl");
    new Recording(
            "shot", 1, 1, List.of(player), Collections.nCopies(400, exchange), List.of(), false)
        .write(file);
    assertThat(Files.size(file)).isGreaterThan(32 << 20);
    assertThat(read(file).get(0).exchanges())
        .hasSize(400)
        .allMatch(turn -> turn.log().equals(exchange.log()));
  }
}

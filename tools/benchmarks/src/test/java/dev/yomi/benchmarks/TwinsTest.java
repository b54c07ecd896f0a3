package dev.yomi.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.yomi.benchmarks.twins.Four;
import dev.yomi.search.AlphaBetaSearch;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each form of each twin prints the answers of its C++ program, which is compiled and run. */
@Tag("slow")
class TwinsTest {
  /** What the C++ prints, and then what each form of the twin prints. */
  static List<Map<String, Double>> answers(Twin twin, List<String> arguments, String... cppOnly)
      throws Exception {
    String[] path = System.getenv("PATH").split(File.pathSeparator);
    assumeTrue(Stream.of(path).anyMatch(folder -> new File(folder, "g++").canExecute()), "no g++");
    List<Map<String, Double>> answers = new ArrayList<>();
    List<String> cpp = Programs.join(List.of(Programs.compile(twin + ".cpp")), arguments);
    answers.add(Programs.run(Programs.join(cpp, List.of(cppOnly))));
    for (String form : twin.forms()) {
      answers.add(
          Programs.run(
              Programs.join(Programs.twin(twin, "-Donce=true", "-Dform=" + form), arguments)));
    }
    return answers;
  }

  private static void assertSame(List<Map<String, Double>> answers, String... fields) {
    for (String field : fields) {
      assertThat(answers)
          .extracting(answer -> answer.get(field))
          .as(field)
          .doesNotContainNull()
          .containsOnly(answers.get(0).get(field));
    }
  }

  @Test
  void uct() throws Exception {
    var answers = answers(Twin.UCT, List.of("10000", "40"));
    assertSame(answers, "perft");
    var cpp = answers.get(0);
    for (var answer : answers) {
      assertThat(answer.get("value")).isCloseTo(cpp.get("value"), within(0.01));
      assertThat(answer.get("movesPerSimulation") / cpp.get("movesPerSimulation"))
          .isCloseTo(1, within(0.01));
    }
  }

  @Test
  void anneal() throws Exception {
    var answers = answers(Twin.ANNEAL, List.of("1", "20000000"));
    var cpp = answers.get(0);
    assertSame(List.of(cpp, answers.get(answers.size() - 1)), "score");
    for (var answer : answers) {
      assertThat(answer.get("score") / cpp.get("score")).isCloseTo(1, within(0.01));
    }
  }

  @Test
  void walk() throws Exception {
    assertSame(answers(Twin.WALK, List.of("500", "120"), "1"), "best", "route", "children");
  }

  @Test
  void stamp() throws Exception {
    assertSame(answers(Twin.STAMP, List.of("40", "2")), "best", "route", "children");
  }

  @ParameterizedTest
  @CsvSource({
    "bfs, 7fdc3e5809b46a21, 18",
    "astar, fdba03275c84691e, 45",
    "idastar, fdba03275c84691e, 45"
  })
  void puzzle(String search, String board, double length) throws Exception {
    assertThat(answers(Twin.PUZZLE, List.of(search, board)))
        .allSatisfy(answer -> assertThat(answer).containsEntry("length", length));
  }

  /** Late positions of random games, with the values that the plain form finds. */
  @Test
  void alphaBeta(@TempDir Path folder) throws Exception {
    var random = new Random(1);
    var engine = AlphaBetaSearch.create();
    List<String> lines = new ArrayList<>();
    while (lines.size() < 40) {
      String columns = "";
      for (List<Four.Column> safe = new ArrayList<>(); columns.length() < 22; safe.clear()) {
        Four.after(columns).forEachAction(safe::add);
        if (safe.isEmpty()) {
          break;
        }
        columns +=
            1 + Long.numberOfTrailingZeros(safe.get(random.nextInt(safe.size())).cells()) / 7;
      }
      var query = engine.from(Four.after(columns)).maximizing(Four::score).ordering(Four::priority);
      lines.add(columns + " " + (int) query.until(value -> value != 0).search().value());
    }
    Path file = Files.write(folder.resolve("positions"), lines);
    var answers = answers(Twin.ALPHABETA, List.of(file.toString(), "40"));
    assertSame(answers, "wrong", "checksum", "positions");
    assertThat(answers.get(0)).containsEntry("wrong", 0.0).doesNotContainEntry("checksum", 0.0);
  }

  @Test
  void beam() throws Exception {
    var answers = answers(Twin.BEAM, List.of("2000", "20"), "1");
    assertSame(answers, "best");
    double children = answers.get(0).get("children");
    assertThat(answers)
        .allSatisfy(
            answer -> assertThat(answer.get("children") / children).isCloseTo(1, within(0.02)));
  }
}

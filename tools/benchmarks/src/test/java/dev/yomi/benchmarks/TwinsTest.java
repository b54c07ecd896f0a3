package dev.yomi.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each form of each twin prints the answers of its C++ program, which is compiled and run. */
class TwinsTest {
  /** What the C++ prints, and then what each form of the twin prints. */
  static List<Map<String, Double>> answers(
      Yardstick yardstick, List<String> arguments, String... cppOnly) throws Exception {
    String[] path = System.getenv("PATH").split(File.pathSeparator);
    assumeTrue(Stream.of(path).anyMatch(folder -> new File(folder, "g++").canExecute()), "no g++");
    List<Map<String, Double>> answers = new ArrayList<>();
    List<String> cpp = Programs.join(List.of(Programs.compile(yardstick)), arguments);
    answers.add(Programs.run(Programs.join(cpp, List.of(cppOnly))));
    for (String form : List.of("plain", "fast", "hand")) {
      answers.add(
          Programs.run(
              Programs.join(Programs.twin(yardstick, "-Donce=true", "-Dform=" + form), arguments)));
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
    var answers = answers(Yardstick.UCT, List.of("10000", "40"));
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
    var answers = answers(Yardstick.ANNEAL, List.of("1", "20000000"));
    var cpp = answers.get(0);
    assertSame(List.of(cpp, answers.get(answers.size() - 1)), "score");
    for (var answer : answers) {
      assertThat(answer.get("score") / cpp.get("score")).isCloseTo(1, within(0.01));
    }
  }

  @Test
  void beam() throws Exception {
    var answers = answers(Yardstick.BEAM, List.of("2000", "20"), "1");
    assertSame(answers, "best");
    double children = answers.get(0).get("children");
    assertThat(answers)
        .allSatisfy(
            answer -> assertThat(answer.get("children") / children).isCloseTo(1, within(0.02)));
  }
}

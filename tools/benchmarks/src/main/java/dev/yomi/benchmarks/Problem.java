package dev.yomi.benchmarks;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Map;

/** One problem, which a C++ program and each form of its twin solve. */
final class Problem {
  private static final int ROUNDS = 5;
  private static final List<String> ONE_CORE = List.of("taskset", "-c", "0");

  private final String name;
  private final Twin twin;
  private final List<String> arguments;
  private final List<String> repeats;

  /** The arguments go to both sides. Only the C++ takes the repeats, to run for about a second. */
  Problem(String name, Twin twin, List<String> arguments, String... repeats) {
    this.name = name;
    this.twin = twin;
    this.arguments = arguments;
    this.repeats = List.of(repeats);
  }

  /** Runs the sides in turn on one core, so that the machine's changing speed cancels out. */
  Speeds measure() throws IOException, InterruptedException {
    List<String> cpp = List.of(Programs.compile(twin + ".cpp"));
    var speeds = new Speeds(name);
    for (int round = 0; round < ROUNDS; round++) {
      double reference = requireNonNull(run(cpp, repeats).get("perSecond"));
      for (String form : twin.forms()) {
        Map<String, Double> printed = run(Programs.twin(twin, "-Dform=" + form), List.of());
        speeds.warm.put(form, requireNonNull(printed.get("perSecond")) / reference);
        speeds.cold.put(form, requireNonNull(printed.get("coldPerSecond")) / reference);
      }
    }
    return speeds;
  }

  private Map<String, Double> run(List<String> program, List<String> lastArguments)
      throws IOException, InterruptedException {
    return Programs.run(
        Programs.join(Programs.join(ONE_CORE, program), Programs.join(arguments, lastArguments)));
  }
}

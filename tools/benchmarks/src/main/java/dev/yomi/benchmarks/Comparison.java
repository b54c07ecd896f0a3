package dev.yomi.benchmarks;

import com.google.common.math.StatsAccumulator;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs Yomi and its peers in turn, each in a fresh JVM with this one's options, and prints how
 * their speeds compare.
 */
final class Comparison {
  private static final int ROUNDS = 3;
  private static final String PARTS =
      "beam walk stamp puzzle alphabeta uct anneal joint games chokudai bfs maze undo scale deadlines";

  private Comparison() {}

  /** Takes the parts to run; none means all. */
  public static void main(String[] args) throws Exception {
    List<String> all = List.of(PARTS.split(" "));
    if (!all.containsAll(List.of(args))) {
      System.err.println("unknown part among " + List.of(args) + "; known: " + all);
      System.exit(2);
    }
    for (String part : args.length == 0 ? all : List.of(args)) {
      run(part);
    }
  }

  private static void run(String part) throws Exception {
    switch (part) {
      case "beam" -> TwinComparison.run(Twin.BEAM, List.of("2000", "20"), List.of("400"));
      case "walk" -> TwinComparison.run(Twin.WALK, List.of("2000", "200"), List.of("80"));
      case "stamp" -> TwinComparison.run(Twin.STAMP, List.of("300", "1"), List.of());
      case "puzzle" -> {
        TwinComparison.run(Twin.PUZZLE, List.of("bfs", "7fdc3e5809b46a21"), List.of());
        // Korf's 55th and 9th puzzles.
        TwinComparison.run(Twin.PUZZLE, List.of("astar", "b62ca45f70193e8d"), List.of());
        TwinComparison.run(Twin.PUZZLE, List.of("idastar", "0f1a76cd2845b9e3"), List.of());
      }
      case "alphabeta" -> {
        alphaBeta("Test_L2_R1", "1000", "50");
        alphaBeta("Test_L2_R2", "50", "8");
      }
      case "uct" -> TwinComparison.run(Twin.UCT, List.of("50000", "30"), List.of());
      case "anneal" -> TwinComparison.run(Twin.ANNEAL, List.of("1", "5000000"), List.of());
      case "joint" -> compareMethods(JointTurn.class, Map.of(), "bare", "smitsimax", "decoupled");
      case "games" -> compareValues(BeamBenchmark.class, "afterOtherGames", "true", "false");
      case "chokudai" -> {
        for (String children : List.of("200000", "1800000")) {
          compareMethods(ChokudaiBenchmark.class, Map.of("children", children), "yomi", "textbook");
        }
      }
      case "bfs" ->
          compareMethods(
              EightPuzzle.class, Map.of(), "yomi", "guava", "hipster", "yomiKeepingDistances");
      case "maze" -> {
        for (String algorithm : List.of("dijkstra", "astar")) {
          var setting = Map.of("algorithm", algorithm);
          compareMethods(MazeRoutes.class, setting, "yomi", "jgrapht", "jgraphtOnInts", "hipster");
        }
      }
      case "undo" -> {
        compareMethods(LargeBoard.class, Map.of(), "undoing", "copying");
        compareMethods(ScatteredWrites.class, Map.of(), "undoing", "copying");
      }
      case "scale" -> scale("200x500", "2000x500", "200x5000");
      default -> Deadlines.run();
    }
  }

  private static void alphaBeta(String set, String positions, String passes) throws Exception {
    String data = System.getProperty("yomi.referenceData");
    if (data == null) {
      System.out.println("alphabeta needs " + set + ": set YOMI_REFERENCE_DATA");
      return;
    }
    String file = Path.of(data, "known-answers", "connect4", set).toString();
    TwinComparison.run(Twin.ALPHABETA, List.of(file, positions), List.of(passes));
  }

  private static void scale(String... sizes) throws RunnerException {
    compareValues(BeamScale.class, "size", sizes);
    BeamScale.retainedBytes(sizes[0]); // the first reading also sees classes being loaded
    for (String size : sizes) {
      System.out.println("  " + size + " holds " + BeamScale.retainedBytes(size) / 1024 + " KiB");
    }
  }

  /** A benchmark's method, and the values of its JMH parameters. */
  private record Side(String method, Map<String, String> parameters) {}

  private static void compareMethods(
      Class<?> benchmark, Map<String, String> parameters, String... methods)
      throws RunnerException {
    compare(benchmark, Stream.of(methods).map(method -> new Side(method, parameters)).toList());
  }

  /** Compares the method {@code search} at these values of a parameter. */
  private static void compareValues(Class<?> benchmark, String parameter, String... values)
      throws RunnerException {
    compare(
        benchmark, Stream.of(values).map(v -> new Side("search", Map.of(parameter, v))).toList());
  }

  /** Prints each side's time, and that time over the first side's in the same round. */
  private static void compare(Class<?> benchmark, List<Side> sides) throws RunnerException {
    double[][] millis = new double[sides.size()][ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      for (int i = 0; i < sides.size(); i++) {
        millis[i][round] = millis(benchmark, sides.get(i));
      }
    }
    System.out.println(benchmark.getSimpleName() + " (mean and range of " + ROUNDS + " rounds)");
    for (int i = 0; i < sides.size(); i++) {
      Side side = sides.get(i);
      StatsAccumulator ratio = new StatsAccumulator();
      for (int round = 0; round < ROUNDS; round++) {
        ratio.add(millis[i][round] / millis[0][round]);
      }
      System.out.printf(
          Locale.ROOT,
          "  %-34s %9.2f ms  %6.2f times as long (%.2f to %.2f), speed %.2f%n",
          side.method + (side.parameters.isEmpty() ? "" : " " + side.parameters),
          Arrays.stream(millis[i]).average().orElseThrow(),
          ratio.mean(),
          ratio.min(),
          ratio.max(),
          1 / ratio.mean());
    }
  }

  private static double millis(Class<?> benchmark, Side side) throws RunnerException {
    var options =
        new OptionsBuilder()
            .include(Pattern.quote(benchmark.getName() + "." + side.method) + "$")
            .measurementIterations(4)
            .measurementTime(TimeValue.milliseconds(500))
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    side.parameters.forEach(options::param);
    return new Runner(options.build()).runSingle().getPrimaryResult().getScore();
  }
}

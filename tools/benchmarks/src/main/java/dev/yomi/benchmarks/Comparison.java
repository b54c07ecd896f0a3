package dev.yomi.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Runs the twins beside their C++ programs. A run of every part also draws the README's chart. */
final class Comparison {
  private static final List<String> PARTS =
      List.of("beam", "walk", "stamp", "uct", "alphabeta", "anneal", "puzzle", "deadlines");

  private Comparison() {}

  /** Takes the chart's file, and then the parts to run; none means all. */
  public static void main(String[] args) throws Exception {
    List<String> parts = Stream.of(args).skip(1).toList();
    if (!PARTS.containsAll(parts)) {
      System.err.println("unknown part among " + parts + "; known: " + PARTS);
      System.exit(2);
    }
    List<Speeds> measured = new ArrayList<>();
    for (String part : parts.isEmpty() ? PARTS : parts) {
      if (part.equals("deadlines")) {
        Deadlines.run();
        continue;
      }
      for (Problem problem : problems(part)) {
        Speeds speeds = problem.measure();
        System.out.print(speeds);
        measured.add(speeds);
      }
    }
    if (parts.isEmpty()) {
      Files.writeString(Path.of(args[0]), SpeedChart.svg(measured));
    }
  }

  private static List<Problem> problems(String part) {
    return switch (part) {
      case "beam" ->
          List.of(new Problem("Beam, 16-byte state", Twin.BEAM, List.of("2000", "20"), "400"));
      case "walk" ->
          List.of(new Problem("Beam, 120-byte state", Twin.WALK, List.of("2000", "200"), "80"));
      case "stamp" ->
          List.of(new Problem("Beam, thousands of moves", Twin.STAMP, List.of("300", "1")));
      case "uct" -> List.of(new Problem("UCT", Twin.UCT, List.of("50000", "30")));
      case "alphabeta" -> connectFour();
      case "anneal" -> List.of(new Problem("Annealing", Twin.ANNEAL, List.of("1", "5000000")));
      // The boards for A* and IDA* are Korf's 55th and 9th.
      default ->
          List.of(
              new Problem("Breadth-first", Twin.PUZZLE, List.of("bfs", "7fdc3e5809b46a21")),
              new Problem("A*", Twin.PUZZLE, List.of("astar", "b62ca45f70193e8d")),
              new Problem("IDA*", Twin.PUZZLE, List.of("idastar", "0f1a76cd2845b9e3")));
    };
  }

  private static List<Problem> connectFour() {
    String data = System.getProperty("yomi.referenceData");
    if (data == null) {
      System.out.println("alphabeta is skipped: set YOMI_REFERENCE_DATA");
      return List.of();
    }
    String easy = Path.of(data, "known-answers", "connect4", "Test_L2_R1").toString();
    String harder = Path.of(data, "known-answers", "connect4", "Test_L2_R2").toString();
    return List.of(
        new Problem("Alpha-beta, easy", Twin.ALPHABETA, List.of(easy, "1000"), "50"),
        new Problem("Alpha-beta, harder", Twin.ALPHABETA, List.of(harder, "50"), "8"));
  }
}

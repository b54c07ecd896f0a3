package dev.yomi.benchmarks.twins;

import dev.yomi.search.BreadthFirstSearch;
import dev.yomi.search.DijkstraSearch;
import dev.yomi.search.IdaStarSearch;
import dev.yomi.search.PathResult;
import java.util.function.IntSupplier;

/**
 * The twin of {@code puzzle.cpp}. Arguments: {@code bfs|astar|idastar BOARD}. Only IDA* has a fast
 * form, which changes one position in place.
 */
public final class PuzzleTwin {
  private PuzzleTwin() {}

  public static void main(String[] args) {
    if (args.length != 2) {
      throw new IllegalArgumentException("usage: puzzle bfs|astar|idastar BOARD");
    }
    Fifteen root = Fifteen.of(Long.parseUnsignedLong(args[1], 16));
    IntSupplier search =
        Stopwatch.form().equals("hand") ? byHand(args[0], root) : onYomi(args[0], root);
    int[] length = {0};
    String speeds =
        Stopwatch.measure(
            () -> {
              length[0] = search.getAsInt();
              return 1;
            });
    System.out.printf("{\"problem\":\"puzzle\",\"length\":%s,%s}%n", length[0], speeds);
  }

  private static IntSupplier byHand(String search, Fifteen root) {
    var hand = new PuzzleByHand();
    return switch (search) {
      case "bfs" -> () -> hand.breadthFirst(root);
      case "astar" -> () -> hand.aStar(root);
      default -> () -> hand.idaStar(root);
    };
  }

  private static IntSupplier onYomi(String search, Fifteen root) {
    if (search.equals("bfs")) {
      var query = BreadthFirstSearch.create().from(root).until(puzzle -> puzzle.distance() == 0);
      return () -> length(query.search());
    } else if (search.equals("astar")) {
      var query = DijkstraSearch.create().from(root).until(puzzle -> puzzle.distance() == 0);
      return () -> length(query.guidedBy(Fifteen::distance).search());
    } else if (Stopwatch.form().equals("plain")) {
      var query = IdaStarSearch.create().from(root).until(puzzle -> puzzle.distance() == 0);
      return () -> length(query.guidedBy(Fifteen::distance).search());
    }
    var query =
        IdaStarSearch.create().from(new Fifteen.Tray(root)).until(tray -> tray.distance() == 0);
    return () -> length(query.guidedBy(Fifteen.Tray::distance).search());
  }

  private static int length(PathResult<?> result) {
    return result.path().orElseThrow().length();
  }
}

package dev.yomi.search.proving;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** Right answers, by plain methods that share nothing with the searches. See {@link Minimax}. */
final class Oracles {
  private Oracles() {}

  /** The least cost of a path to a goal, by Bellman-Ford; infinite if there is none. */
  static double leastCost(Node root, ToDoubleFunction<Move> cost) {
    Map<Node, Double> costs = new HashMap<>(Map.of(root, 0.0));
    Queue<Node> changed = new ArrayDeque<>(List.of(root));
    double least = Double.POSITIVE_INFINITY;
    for (Node node = changed.poll(); node != null; node = changed.poll()) {
      least = node.isGoal() ? Math.min(least, costs.get(node)) : least;
      for (Move move : node.moves()) {
        double through = costs.get(node) + cost.applyAsDouble(move);
        if (through < costs.getOrDefault(move.to(), least)) {
          costs.put(move.to(), through);
          changed.add(move.to());
        }
      }
    }
    return least;
  }

  /** The best score of a solitaire that is stopped after so many moves, by dynamic programming. */
  static double bestScore(Node root, int moves, Filter filter) {
    Map<Node, Double> layer = Map.of(root, 0.0);
    double best = Double.NEGATIVE_INFINITY;
    for (int made = 0; !layer.isEmpty(); made++) {
      Map<Node, Double> next = new HashMap<>();
      for (Node node : layer.keySet()) {
        if (made == moves || node.isOver()) {
          best = Math.max(best, layer.get(node) + node.payoff(0));
        } else {
          for (Move move : filter.moves(node)) {
            next.merge(move.to(), layer.get(node) + move.weight(), Math::max);
          }
        }
      }
      layer = next;
    }
    return best;
  }

  /**
   * Who may win a game without cycles that has one winner, if each player takes a sure win, and
   * otherwise may play anything.
   */
  static Set<Integer> possibleWinners(Node node, int players, Filter filter) {
    Set<Integer> all = new HashSet<>();
    for (int player = 0; player < players && node.isOver(); player++) {
      if (node.payoff(player) > 0) {
        all.add(player);
      }
    }
    for (Move move : filter.moves(node)) {
      Set<Integer> after = possibleWinners(move.to(), players, filter);
      if (after.equals(Set.of(node.player()))) {
        return after;
      }
      all.addAll(after);
    }
    return all;
  }

  /** What a line of a solitaire scores. */
  static double score(Node root, List<Move> line) {
    return totalWeight(line) + root.after(line).payoff(0);
  }

  static double totalWeight(List<Move> line) {
    return line.stream().mapToDouble(Move::weight).sum();
  }
}

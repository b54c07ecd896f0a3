package dev.yomi.search.proving;

import static dev.yomi.search.TurnBased.CHANCE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Every position's value at every depth, by retrograde analysis without any pruning. Each player
 * maximizes their own payoff, and chance is worth the mean of its outcomes.
 */
final class Minimax {
  // By depth, each node's payoffs. The last entry is the one that more depth no longer changes.
  private final List<Map<Node, List<Double>>> depths = new ArrayList<>();
  private final int players;
  private final Filter filter;

  Minimax(Node root, int players) {
    this(root, players, Filter.NONE);
  }

  Minimax(Node root, int players, Filter filter) {
    this.players = players;
    this.filter = filter;
    List<Node> nodes = root.reachable();
    Map<Node, List<Double>> last = Map.of();
    while (true) {
      Map<Node, List<Double>> next = new HashMap<>();
      for (Node node : nodes) {
        next.put(node, last.isEmpty() || node.isOver() ? payoffs(node) : backUp(node, last));
      }
      if (next.equals(last)) {
        return;
      }
      depths.add(next);
      last = next;
    }
  }

  private List<Double> payoffs(Node node) {
    return IntStream.range(0, players).mapToObj(player -> node.payoff(player) + 0.0).toList();
  }

  private List<Double> backUp(Node node, Map<Node, List<Double>> below) {
    if (node.player() != CHANCE) {
      return filter.moves(node).stream()
          .map(move -> below.get(move.to()))
          .max(Comparator.comparing(payoffs -> payoffs.get(node.player())))
          .orElseThrow();
    }
    double odds = Oracles.totalWeight(node.moves());
    List<Double> means = new ArrayList<>();
    for (int player = 0; player < players; player++) {
      double mean = 0;
      for (Move move : node.moves()) {
        mean += move.weight() / odds * below.get(move.to()).get(player);
      }
      means.add(mean);
    }
    return means;
  }

  double value(Node node, int player) {
    return value(node, player, depths.size());
  }

  double value(Node node, int player, int depth) {
    return depths.get(Math.min(depth, depths.size() - 1)).get(node).get(player);
  }

  /** How much a move gives away, in the problem's unit. */
  double regret(Move move) {
    int player = move.from().player();
    return (value(move.from(), player) - value(move.to(), player)) / move.from().unit();
  }

  /** The moves until a forced win or loss, in a game whose unfinished positions all pay 0. */
  int distance(Node node) {
    int depth = 0;
    while (value(node, 0, depth) != value(node, 0)) {
      depth++;
    }
    return depth;
  }

  /** A perfect move, which wins soonest or loses latest. For chance it is a fair draw. */
  Move reply(Node node, SplittableRandom random) {
    if (node.player() == CHANCE) {
      double left = random.nextDouble() * Oracles.totalWeight(node.moves());
      for (Move outcome : node.moves()) {
        left -= outcome.weight();
        if (left <= 0) {
          return outcome;
        }
      }
    }
    int haste = value(node, node.player()) > 0 ? 1 : -1;
    Comparator<Move> order =
        Comparator.comparingDouble(this::regret).thenComparing(move -> haste * distance(move.to()));
    Move best = node.moves().stream().min(order).orElseThrow();
    List<Move> equals = node.moves().stream().filter(m -> order.compare(m, best) == 0).toList();
    return equals.get(random.nextInt(equals.size()));
  }
}

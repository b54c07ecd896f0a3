package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;

/** A directed graph with cycles, zero costs, dead ends and many tied scores. */
final class RandomGraph {
  final List<List<Edge>> edges = new ArrayList<>();
  final double[] values;
  private final boolean keyed;

  record Edge(int from, int index, int to, double cost, double reward) implements Action {}

  RandomGraph(long seed, int maxNodes, int maxDegree) {
    Random random = new Random(seed);
    int size = 1 + random.nextInt(maxNodes);
    keyed = random.nextBoolean();
    int spread = random.nextBoolean() ? 4 : 1_000_000;
    values = new double[size];
    for (int from = 0; from < size; from++) {
      values[from] = random.nextInt(spread) - spread / 2;
      List<Edge> out = new ArrayList<>();
      for (int i = random.nextInt(maxDegree + 1); i > 0; i--) {
        out.add(
            new Edge(
                from,
                out.size(),
                random.nextInt(size),
                random.nextInt(5),
                random.nextInt(9) / 4.0));
      }
      edges.add(out);
    }
  }

  int size() {
    return values.length;
  }

  Node node(int id) {
    return keyed ? new KeyedNode(this, id) : new Node(this, id);
  }

  /** Bellman-Ford: the cheapest way from each node to a target. */
  double[] costsTo(int target, ToDoubleFunction<Edge> cost) {
    double[] costs = new double[size()];
    Arrays.fill(costs, Double.POSITIVE_INFINITY);
    costs[target] = 0;
    for (int round = 0; round < size(); round++) {
      for (List<Edge> out : edges) {
        for (Edge edge : out) {
          costs[edge.from] = Math.min(costs[edge.from], cost.applyAsDouble(edge) + costs[edge.to]);
        }
      }
    }
    return costs;
  }

  /** Follows a line from node 0, checking each step, and returns where it ends. */
  int replay(List<Edge> line) {
    int at = 0;
    for (Edge edge : line) {
      assertThat(edges.get(at)).contains(edge);
      at = edge.to;
    }
    return at;
  }

  static class Node implements State<Node, Edge> {
    final RandomGraph graph;
    final int id;

    Node(RandomGraph graph, int id) {
      this.graph = graph;
      this.id = id;
    }

    double value() {
      return graph.values[id];
    }

    @Override
    public void forEachAction(Consumer<? super Edge> consumer) {
      graph.edges.get(id).forEach(consumer);
    }

    @Override
    public Node apply(Edge edge) {
      return graph.node(edge.to);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Node node && node.id == id;
    }

    @Override
    public int hashCode() {
      return id % 7 - 3; // collides on purpose
    }

    @Override
    public String toString() {
      return "node " + id;
    }
  }

  private static final class KeyedNode extends Node implements Keyed {
    KeyedNode(RandomGraph graph, int id) {
      super(graph, id);
    }

    @Override
    public long key() {
      return (long) id << 40;
    }
  }

  /** The same graph, walked in place. */
  final class Token implements Reversible<Edge> {
    final ArrayDeque<Edge> played = new ArrayDeque<>();
    int id;

    @Override
    public void forEachAction(Consumer<? super Edge> consumer) {
      edges.get(id).forEach(consumer);
    }

    @Override
    public void perform(Edge edge) {
      if (edge.from != id) {
        throw new AssertionError(edge + " performed at " + id);
      }
      played.push(edge);
      id = edge.to;
    }

    @Override
    public void undo(Edge edge) {
      if (played.pop() != edge) {
        throw new AssertionError(edge + " undone out of turn");
      }
      id = edge.from;
    }

    @Override
    public long key() {
      return id;
    }
  }
}

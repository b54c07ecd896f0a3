package dev.yomi.search.proving;

import dev.yomi.search.Keyed;
import dev.yomi.search.TurnBased;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A position in a problem's graph, which the searches and the oracles share. There is one node for
 * each position, and an illegal move fails the test.
 */
class Node implements TurnBased<Node, Move> {
  private final Position position;
  private final Graph graph;
  private final int id;
  private List<Move> moves;

  private record Graph(Map<Position, Node> nodes, double unit, boolean keyed, long firstKey) {
    Node node(Position position) {
      return nodes.computeIfAbsent(position, p -> keyed ? new WithKey(p, this) : new Node(p, this));
    }
  }

  private static final class WithKey extends Node implements Keyed {
    WithKey(Position position, Graph graph) {
      super(position, graph);
    }

    @Override
    public long key() {
      return super.graph.firstKey + id();
    }
  }

  private Node(Position position, Graph graph) {
    this.position = position;
    this.graph = graph;
    this.id = graph.nodes.size();
  }

  /** The root of a graph of {@link Keyed} nodes. */
  static Node of(Position start) {
    return of(start, 1, true);
  }

  /** The root of a graph whose payoffs, estimates and weights are all multiplied by a unit. */
  static Node of(Position start, double unit, boolean keyed) {
    // An engine may go from one graph to another, so their keys differ.
    long firstKey = (long) start.toString().hashCode() << 32;
    return new Graph(new HashMap<>(), unit, keyed, firstKey).node(start);
  }

  List<Move> moves() {
    if (moves == null) {
      moves = new ArrayList<>();
      position.moves(
          (next, weight) -> moves.add(new Move(this, graph.node(next), weight * unit())));
    }
    return moves;
  }

  /** This node and all that can follow it, the nearest first. */
  List<Node> reachable() {
    List<Node> found = new ArrayList<>(List.of(this));
    Set<Node> seen = new HashSet<>(found);
    for (int i = 0; i < found.size(); i++) {
      found.get(i).moves().stream().map(Move::to).filter(seen::add).forEach(found::add);
    }
    return found;
  }

  Node after(List<Move> line) {
    Node node = this;
    for (Move move : line) {
      node = node.apply(move);
    }
    return node;
  }

  int id() {
    return id;
  }

  double unit() {
    return graph.unit;
  }

  boolean isOver() {
    return moves().isEmpty();
  }

  boolean isGoal() {
    return position.isGoal();
  }

  double estimate() {
    return position.estimate() * unit();
  }

  double payoff(int player) {
    return position.payoff(player) * unit();
  }

  @Override
  public int player() {
    return position.player();
  }

  @Override
  public double chanceWeight(Move outcome) {
    return outcome.weight();
  }

  @Override
  public void forEachAction(Consumer<? super Move> consumer) {
    moves().forEach(consumer);
  }

  @Override
  public Node apply(Move move) {
    if (move.from() != this) {
      throw new AssertionError(move + " is illegal at " + this);
    }
    return move.to();
  }

  @Override
  public boolean equals(Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return id;
  }

  @Override
  public String toString() {
    return position.toString();
  }
}

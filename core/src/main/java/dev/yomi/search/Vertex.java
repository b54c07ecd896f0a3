package dev.yomi.search;

import dev.yomi.search.internal.Require;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;

/**
 * Makes a state out of any value and a function that lists its neighbours, for a one-off puzzle.
 * Two vertices are the same position when their values are equal.
 *
 * <pre>{@code
 * var start = Vertex.of(1, n -> List.of(n + 1, n * 2));
 * var result = BreadthFirstSearch.create().from(start).until(v -> v.value() == 100).search();
 * }</pre>
 */
public final class Vertex<V> implements State<Vertex<V>, Vertex.Step<V>> {
  private final V value;
  private final Function<? super V, ? extends Iterable<? extends V>> neighbours;
  private final ToDoubleBiFunction<? super V, ? super V> cost;

  private Vertex(
      V value,
      Function<? super V, ? extends Iterable<? extends V>> neighbours,
      ToDoubleBiFunction<? super V, ? super V> cost) {
    this.value = value;
    this.neighbours = neighbours;
    this.cost = cost;
  }

  /** The start of a graph whose steps all cost 1. */
  public static <V> Vertex<V> of(
      V start, Function<? super V, ? extends Iterable<? extends V>> neighbours) {
    return of(start, neighbours, (from, to) -> 1);
  }

  /** The start of a graph with a cost for each step, from one value to a neighbour. */
  public static <V> Vertex<V> of(
      V start,
      Function<? super V, ? extends Iterable<? extends V>> neighbours,
      ToDoubleBiFunction<? super V, ? super V> cost) {
    Require.nonNull("start", start);
    Require.nonNull("neighbours", neighbours);
    Require.nonNull("cost", cost);
    return new Vertex<>(start, neighbours, cost);
  }

  public V value() {
    return value;
  }

  @Override
  public void forEachAction(Consumer<? super Step<V>> consumer) {
    Require.nonNull("consumer", consumer);
    for (V to : neighbours.apply(value)) {
      consumer.accept(new Step<>(to, cost.applyAsDouble(value, to)));
    }
  }

  @Override
  public Vertex<V> apply(Step<V> step) {
    return new Vertex<>(step.to, neighbours, cost);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Vertex<?> vertex && value.equals(vertex.value);
  }

  @Override
  public int hashCode() {
    return value.hashCode();
  }

  @Override
  public String toString() {
    return value.toString();
  }

  /** A step to a neighbour. */
  public static final class Step<V> implements Action {
    private final V to;
    private final double cost;

    private Step(V to, double cost) {
      this.to = to;
      this.cost = cost;
    }

    public V to() {
      return to;
    }

    @Override
    public double cost() {
      return cost;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Step<?> step && to.equals(step.to);
    }

    @Override
    public int hashCode() {
      return to.hashCode();
    }

    @Override
    public String toString() {
      return to.toString();
    }
  }
}

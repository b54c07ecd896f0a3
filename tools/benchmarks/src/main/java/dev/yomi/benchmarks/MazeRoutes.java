package dev.yomi.benchmarks;

import dev.yomi.examples.puzzles.Grid;
import dev.yomi.search.BreadthFirstSearch;
import dev.yomi.search.DijkstraSearch;
import es.usc.citius.hipster.algorithm.Hipster;
import es.usc.citius.hipster.model.Transition;
import es.usc.citius.hipster.model.problem.ProblemBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.interfaces.ShortestPathAlgorithm;
import org.jgrapht.alg.shortestpath.AStarShortestPath;
import org.jgrapht.alg.shortestpath.DijkstraShortestPath;
import org.jgrapht.alg.shortestpath.IntVertexDijkstraShortestPath;
import org.jgrapht.alg.util.Triple;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.jgrapht.opt.graph.sparse.SparseIntDirectedWeightedGraph;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One long route through a 512 x 512 maze. Each side returns its cost. */
public class MazeRoutes extends OneCore {
  @Param({"dijkstra", "astar"})
  public String algorithm = "dijkstra";

  private final DijkstraSearch search = DijkstraSearch.create();
  private final Grid grid = Maze.load();
  private final Grid.Cell start = grid.at(1, 1);
  private final Grid.Cell goal = grid.at(Maze.SIDE - 2, Maze.SIDE - 2);

  @Benchmark
  public double yomi() {
    var result =
        guided() ? start.routeTo(goal, search) : search.from(start).until(goal::equals).search();
    return result.path().orElseThrow().score();
  }

  /** The peers' vertex, whose hash code never collides. */
  private record Point(int x, int y) {
    Point(Grid.Cell cell) {
      this(cell.x(), cell.y());
    }

    @Override
    public int hashCode() {
      return y * Maze.SIDE + x;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Point point && point.x == x && point.y == y;
    }
  }

  /** JGraphT's graph, which is built before the clock starts. */
  @State(Scope.Thread)
  public static class Prebuilt {
    private final Graph<Point, DefaultWeightedEdge> graph =
        new SimpleWeightedGraph<>(DefaultWeightedEdge.class);

    @Setup
    public void build() {
      var cells = BreadthFirstSearch.create().from(Maze.load().at(1, 1)).explore();
      Map<Long, Point> points = new TreeMap<>();
      cells.forEach((cell, distance) -> points.put(cell.key(), new Point(cell)));
      points.values().forEach(graph::addVertex);
      cells.forEach(
          (cell, distance) ->
              cell.forEachAction(
                  step -> {
                    var edge =
                        graph.addEdge(points.get(cell.key()), points.get(cell.apply(step).key()));
                    if (edge != null) {
                      graph.setEdgeWeight(edge, step.cost());
                    }
                  }));
    }
  }

  @Benchmark
  public double jgrapht(Prebuilt prebuilt) {
    ShortestPathAlgorithm<Point, DefaultWeightedEdge> paths =
        guided()
            ? new AStarShortestPath<>(prebuilt.graph, (from, to) -> estimate(from))
            : new DijkstraShortestPath<>(prebuilt.graph);
    return paths.getPath(new Point(start), new Point(goal)).getWeight();
  }

  /** JGraphT at its fastest: numbered vertices, in a graph of sparse arrays built beforehand. */
  @State(Scope.Thread)
  public static class Numbered {
    private final List<Point> points = new ArrayList<>();
    private Graph<Integer, Integer> graph =
        new SparseIntDirectedWeightedGraph(1, List.of(Triple.of(0, 0, 0.0)));

    @Setup
    public void build() {
      Prebuilt objects = new Prebuilt();
      objects.build();
      Map<Point, Integer> numbers = new HashMap<>();
      for (Point point : objects.graph.vertexSet()) {
        numbers.put(point, points.size());
        points.add(point);
      }
      List<Triple<Integer, Integer, Double>> edges = new ArrayList<>();
      for (Point from : points) {
        for (var edge : objects.graph.edgesOf(from)) {
          Point to = Graphs.getOppositeVertex(objects.graph, edge, from);
          edges.add(
              Triple.of(numbers.get(from), numbers.get(to), objects.graph.getEdgeWeight(edge)));
        }
      }
      graph = new SparseIntDirectedWeightedGraph(points.size(), edges);
    }
  }

  @Benchmark
  public double jgraphtOnInts(Numbered numbered) {
    ShortestPathAlgorithm<Integer, Integer> paths =
        guided()
            ? new AStarShortestPath<>(
                numbered.graph, (from, to) -> estimate(numbered.points.get(from)))
            : new IntVertexDijkstraShortestPath<>(numbered.graph);
    int from = numbered.points.indexOf(new Point(start));
    return paths.getPath(from, numbered.points.lastIndexOf(new Point(goal))).getWeight();
  }

  @Benchmark
  public double hipster() {
    var problem =
        ProblemBuilder.create()
            .initialState(new Point(start))
            .defineProblemWithExplicitActions()
            .useTransitionFunction(this::transitions)
            .useCostFunction(transition -> transition.getAction().cost())
            .useHeuristicFunction(point -> guided() ? estimate(point) : 0.0)
            .build();
    Point target = new Point(goal);
    for (var node : guided() ? Hipster.createAStar(problem) : Hipster.createDijkstra(problem)) {
      if (node.state().equals(target)) {
        return node.getCost();
      }
    }
    throw new IllegalStateException("Hipster found no route");
  }

  private List<Transition<Grid.Step, Point>> transitions(Point from) {
    Grid.Cell cell = new Grid.Cell(grid, from.x, from.y);
    List<Transition<Grid.Step, Point>> transitions = new ArrayList<>(8);
    cell.forEachAction(
        step -> transitions.add(Transition.create(from, step, new Point(cell.apply(step)))));
    return transitions;
  }

  private double estimate(Point from) {
    return new Grid.Cell(grid, from.x, from.y).distanceTo(goal);
  }

  private boolean guided() {
    return algorithm.equals("astar");
  }
}

package dev.yomi.search.internal.path;

import dev.yomi.search.Action;
import dev.yomi.search.Line;
import dev.yomi.search.Meter;
import dev.yomi.search.PathResult;
import dev.yomi.search.Plan;
import dev.yomi.search.Reversible;
import dev.yomi.search.State;
import dev.yomi.search.internal.Loop;
import dev.yomi.search.internal.NestingGuard;
import dev.yomi.search.internal.StateEquality;
import dev.yomi.search.internal.StateLimit;
import java.util.function.LongSupplier;

/** Starts the path searches, and keeps the buffers of breadth-first search and Dijkstra. */
public final class PathEngine {
  private final NestingGuard guard = new NestingGuard();
  private final int maxStates;
  private VisitedStates visited = new VisitedStates();

  /** One run's task, and where it stores states. An exploration keeps them all for its result. */
  record Run<S, A extends Action>(
      PathTask<S, A> task, VisitedStates visited, StateLimit limit, boolean exploring) {}

  /** One run of IDA*, and the limit on the length of its line. */
  record InPlaceRun<P, A extends Action>(PathTask<P, A> task, StateLimit limit) {}

  /** An engine that stores at most this many states, or {@link StateLimit#WATCH_HEAP}. */
  public PathEngine(int maxStates) {
    this.maxStates = maxStates;
  }

  /** Searches breadth first. After an exploration, {@link #takeVisited} has what it met. */
  public <S extends State<S, A>, A extends Action> PathResult<Plan<S, A>> breadthFirst(
      PathTask<S, A> task, Meter meter, LongSupplier nanosLeft, boolean exploring) {
    StateEquality.check(task.root, task.filter);
    var run = new Run<>(task, visited, new StateLimit(maxStates, nanosLeft), exploring);
    return guard.run(
        Loop.of(
            BreadthFirstLoop.class,
            BreadthFirstLoop<S, A>::new,
            run,
            meter,
            task.inlinedObjects()));
  }

  public <S extends State<S, A>, A extends Action> PathResult<Plan<S, A>> dijkstra(
      PathTask<S, A> task, Meter meter, LongSupplier nanosLeft, boolean exploring) {
    StateEquality.check(task.root, task::allows);
    var run = new Run<>(task, visited, new StateLimit(maxStates, nanosLeft), exploring);
    return guard.run(
        Loop.of(DijkstraLoop.class, DijkstraLoop<S, A>::new, run, meter, task.inlinedObjects()));
  }

  /** Runs IDA*, which needs no buffers that are worth keeping. */
  public static <P extends Reversible<A>, A extends Action> PathResult<Line<A>> idaStar(
      PathTask<P, A> task, Meter meter, LongSupplier nanosLeft) {
    var run = new InPlaceRun<>(task, new StateLimit(StateLimit.WATCH_HEAP, nanosLeft));
    return Loop.of(IdaStarLoop.class, IdaStarLoop<P, A>::new, run, meter, task.inlinedObjects())
        .run();
  }

  public static <S extends State<S, A>, A extends Action> PathResult<Plan<S, A>> idaStarOnStates(
      PathTask<S, A> task, Meter meter, LongSupplier nanosLeft) {
    StateEquality.check(task.root, task::allows);
    var stack = new StateStack<S, A>(task.root, new StateLimit(StateLimit.WATCH_HEAP, nanosLeft));
    PathResult<Line<A>> result = idaStar(onStack(task, stack), meter, nanosLeft);
    Line<A> line = result.closest().orElse(null);
    if (line == null) {
      return PathResult.of(null, result.statistics());
    }
    S end = task.root;
    for (A action : line.actions()) {
      end = end.apply(action);
    }
    return PathResult.of(
        Plan.of(line.actions(), end, line.score(), result.statistics()), result.statistics());
  }

  private static <S extends State<S, A>, A extends Action> PathTask<StateStack<S, A>, A> onStack(
      PathTask<S, A> task, StateStack<S, A> stack) {
    var inPlace = new PathTask<StateStack<S, A>, A>(stack);
    var goal = task.goal;
    if (goal != null) {
      inPlace.goal = path -> goal.test(path.top());
    }
    var heuristic = task.heuristic;
    if (heuristic != null) {
      inPlace.heuristic = path -> heuristic.applyAsDouble(path.top());
    }
    var filter = task.filter;
    if (filter != null) {
      inPlace.filter = (path, action) -> filter.test(path.top(), action);
    }
    var cost = task.cost;
    if (cost != null) {
      inPlace.costBefore = (path, action) -> cost.of(path.top(), action, path.top().apply(action));
    }
    return inPlace;
  }

  /** Hands over the states of the last exploration. */
  public VisitedStates takeVisited() {
    VisitedStates taken = visited;
    visited = new VisitedStates();
    return taken;
  }
}

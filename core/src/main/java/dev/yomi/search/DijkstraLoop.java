package dev.yomi.search;

/** One run of Dijkstra or A*. A node that improves is queued again, and stale entries skipped. */
final class DijkstraLoop<S extends State<S, A>, A extends Action> extends PathWalk<S, A> {
  private final DijkstraSearch.Query<S, A> query;
  private final Frontier frontier;
  // XORed into a node's number in the queue: all ones makes the newest win a tie.
  private final int tieOrder;
  private double parentCost;
  private int childDepth;

  DijkstraLoop(DijkstraSearch.Query<S, A> query) {
    super(query.root, query.engine.visited, query.engine.maxStates);
    this.query = query;
    this.frontier = query.engine.frontier;
    this.tieOrder = query.heuristic == null ? 0 : -1;
  }

  @Override
  Statistics walk() {
    frontier.queue.clear();
    estimate(Trail.ROOT, parent);
    open(Trail.ROOT, 0);
    int deepest = 0;
    while (!frontier.queue.isEmpty() && stopped == null) {
      parentNode = frontier.queue.pop() ^ tieOrder;
      if (frontier.open[parentNode]) {
        deepest = Math.max(deepest, frontier.depths[parentNode]);
        expand();
      }
    }
    return statistics(StopReason.SPACE_EXHAUSTED, deepest);
  }

  private void expand() {
    frontier.open[parentNode] = false;
    parent = visited.state(parentNode);
    if (forgetful) {
      visited.setState(parentNode, null);
    }
    if (query.goal != null && query.goal.test(parent)) {
      reachGoal(parentNode, parent);
    } else if (proceed()) {
      parentCost = frontier.costs[parentNode];
      childDepth = frontier.depths[parentNode] + 1;
      expanded++;
      parent.forEachAction(this);
    }
  }

  @Override
  public void accept(A action) {
    if (stopped != null
        || (query.filter != null && !query.filter.test(parent, action))
        || !spend()) {
      return;
    }
    S child = parent.apply(action);
    double step = query.cost == null ? action.cost() : query.cost.of(parent, action, child);
    if (!(step >= 0)) {
      Require.cost(step, "the cost of " + action, parent);
    } else if (step == Double.POSITIVE_INFINITY) {
      return;
    }
    int node = find(child);
    if (node == KeyTable.ABSENT) {
      node = store(action, child);
      if (node != NONE) {
        estimate(node, child);
        open(node, step);
      }
    } else if (parentCost + step < frontier.costs[node]) {
      visited.trail.set(node, parentNode, action);
      visited.setState(node, child);
      open(node, step);
    }
  }

  private int find(S child) {
    if (child instanceof Keyed keyed) {
      return visited.claim(keyed.key());
    }
    for (long key = child.hashCode(); ; key += Identity.NEXT_KEY) {
      int node = visited.claim(key);
      if (node == KeyTable.ABSENT || child.equals(visited.state(node))) {
        return node;
      }
    }
  }

  private void estimate(int node, S state) {
    frontier.makeRoomFor(node);
    frontier.estimates[node] =
        query.heuristic == null
            ? 0
            : noteEstimate(node, state, query.heuristic.applyAsDouble(state));
  }

  private void open(int node, double step) {
    frontier.costs[node] = parentCost + step;
    frontier.lastSteps[node] = step;
    frontier.depths[node] = childDepth;
    frontier.open[node] = true;
    double total = parentCost + step + frontier.estimates[node];
    if (total < Double.POSITIVE_INFINITY) {
      frontier.queue.push(-total, node ^ tieOrder);
    }
  }

  // A node's own cost is out of date if an ancestor has improved since, so add up the steps.
  @Override
  double costTo(int node, int length) {
    double[] steps = new double[length];
    for (int i = length - 1, at = node; i >= 0; i--, at = visited.trail.parent(at)) {
      steps[i] = frontier.lastSteps[at];
    }
    double cost = 0;
    for (double step : steps) {
      cost += step;
    }
    return cost;
  }
}

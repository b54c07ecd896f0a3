package dev.yomi.search;

/**
 * One breadth-first search. The visited nodes, in the order met, are its queue. A keyed state waits
 * there as (parent, action), and is built again when its turn comes, so the largest layer holds no
 * states and the JIT need not allocate duplicates.
 */
final class BreadthFirstLoop<S extends State<S, A>, A extends Action> extends PathWalk<S, A> {
  private final BreadthFirstSearch.Query<S, A> query;
  private int forgotten;

  BreadthFirstLoop(BreadthFirstSearch.Query<S, A> query) {
    super(query.root, query.engine.visited, query.engine.maxStates);
    this.query = query;
  }

  @Override
  Statistics walk() {
    if (isGoal(Trail.ROOT, parent)) {
      reachGoal(Trail.ROOT, parent);
    }
    int depth = 0;
    while (stopped == null && depth < query.maxDepth) {
      int layerEnd = visited.size();
      for (; parentNode < layerEnd && proceed(); parentNode++) {
        parent = forgetful && depth > 0 ? rebuild(parentNode) : visited.state(parentNode);
        expanded++;
        parent.forEachAction(this);
      }
      if (visited.size() == layerEnd) {
        return statistics(StopReason.SPACE_EXHAUSTED, depth);
      }
      depth++;
    }
    return statistics(StopReason.DEPTH_REACHED, depth);
  }

  private S rebuild(int node) {
    int from = visited.trail.parent(node);
    for (; forgotten < from; forgotten++) {
      visited.setState(forgotten, null);
    }
    S state = visited.<S>state(from).apply(visited.trail.<A>action(node));
    visited.setState(node, state);
    return state;
  }

  @Override
  public void accept(A action) {
    if (stopped != null
        || (query.filter != null && !query.filter.test(parent, action))
        || !spend()) {
      return;
    }
    S child = parent.apply(action);
    if (isNew(child)) {
      int node = forgetful ? store(action, null) : store(action, child);
      if (node != NONE && isGoal(node, child)) {
        reachGoal(node, parent.apply(action));
      }
    }
  }

  private boolean isNew(S child) {
    if (child instanceof Keyed keyed) {
      return visited.claim(keyed.key()) == KeyTable.ABSENT;
    }
    for (long key = child.hashCode(); ; key += Identity.NEXT_KEY) {
      int node = visited.claim(key);
      if (node == KeyTable.ABSENT || child.equals(visited.state(node))) {
        return node == KeyTable.ABSENT;
      }
    }
  }

  private boolean isGoal(int node, S state) {
    if (query.heuristic != null) {
      noteEstimate(node, state, query.heuristic.applyAsDouble(state));
    }
    return query.goal != null && query.goal.test(state);
  }

  @Override
  double costTo(int node, int length) {
    return length;
  }
}

package dev.yomi.search;

/** One breadth-first search. The visited states, in the order met, are its queue. */
final class BreadthFirstLoop<S extends State<S, A>, A extends Action> extends PathWalk<S, A> {
  private final BreadthFirstSearch.Query<S, A> query;

  BreadthFirstLoop(BreadthFirstSearch.Query<S, A> query) {
    super(query.root, query.engine.visited, query.engine.maxStates);
    this.query = query;
  }

  @Override
  Statistics walk() {
    inspect(Trail.ROOT, parent);
    int depth = 0;
    while (stopped == null && depth < query.maxDepth) {
      int layerEnd = visited.size();
      for (; parentNode < layerEnd && proceed(); parentNode++) {
        parent = visited.state(parentNode);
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

  @Override
  public void accept(A action) {
    if (stopped != null
        || (query.filter != null && !query.filter.test(parent, action))
        || !spend()) {
      return;
    }
    S child = parent.apply(action);
    if (isNew(child)) {
      int node = store(action, child);
      if (node != NONE) {
        inspect(node, child);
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

  private void inspect(int node, S state) {
    if (query.goal != null && query.goal.test(state)) {
      reachGoal(node);
    } else if (query.heuristic != null) {
      noteEstimate(node, query.heuristic.applyAsDouble(state));
    }
  }

  @Override
  double costTo(int node, int length) {
    return length;
  }
}

package dev.yomi.search.internal.beam;

import dev.yomi.search.Action;
import dev.yomi.search.Line;
import dev.yomi.search.Meter;
import dev.yomi.search.Reversible;
import dev.yomi.search.internal.ActionList;
import dev.yomi.search.internal.Loop;
import dev.yomi.search.internal.Require;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One beam search over a reversible position. A layer's lines are visited in the order of the tree,
 * so each edge that is still alive is performed and undone once a layer, and the trunk that all
 * lines share is left in place.
 */
final class UndoBeamLoop<P extends Reversible<A>, A extends Action> extends BeamPasses<P, A>
    implements Loop<Line<A>> {
  private final P position;
  private Tour tour = new Tour();

  // The nodes from the root to where the position stands now, by depth.
  private int[] path = new int[64];
  private int standsAt;

  // The actions wait here, since the position must not change while it lists them.
  private final ActionList<A> actions = new ActionList<>();

  UndoBeamLoop(BeamEngine.Run<P, A> run, Meter meter) {
    super(run, meter);
    this.position = task.root;
  }

  @Override
  public Line<A> run() {
    Answer<A> answer = searchAndRewind();
    return Line.of(answer.actions(), answer.score(), statistics());
  }

  @Override
  void rewind() {
    walkToRoot();
    tour = new Tour();
  }

  private void walkToRoot() {
    while (standsAt > 0) {
      position.undo(tree.<A>action(path[standsAt--]));
    }
  }

  @Override
  <T> T atRoot(Supplier<T> work) {
    boolean away = standsAt > 0;
    walkToRoot();
    T result = work.get();
    if (away) {
      walkToLine(0);
    }
    return result;
  }

  @Override
  boolean isInPlace() {
    return true;
  }

  @Override
  BeamPasses<P, A> another(BeamEngine.Run<P, A> run) {
    return new UndoBeamLoop<>(run, meter);
  }

  @Override
  void expandLayer() {
    int stops = placesToExpand;
    selection.unorderedParents = stops;
    if (depth > 0) {
      tour.extend(beam.layer, stops, firstNode);
    }
    // The last layer counts even if it is cut short, so its best line must not come late.
    int firstToVisit = depth > 0 && depth + 1 == beam.depth ? 1 : 0;
    if (firstToVisit > 0 && walkToLine(0)) {
      expand(0);
    }
    for (int stop = 0, done = 0; stop < stops && !isCut() && walkTo(stop); stop++) {
      int place = tour.places[stop];
      if (place >= firstToVisit && place < placesToExpand) {
        expand(place);
        if (narrowing && ++done == reviewAt) {
          placesToExpand = Math.max(1, review(done));
        }
      }
    }
  }

  /** Takes the position to any line of the layer. Returns false if time ran out. */
  private boolean walkToLine(int place) {
    int[] nodes = new int[depth + 1];
    int fork = depth;
    for (int node = firstNode + place; fork > standsAt || path[fork] != node; fork--) {
      nodes[fork] = node;
      node = tree.parent(node);
    }
    while (standsAt > fork && (meter.inTime() || !isTimed())) {
      position.undo(tree.<A>action(path[standsAt--]));
    }
    while (standsAt < depth && (meter.inTime() || !isTimed())) {
      position.perform(tree.<A>action(nodes[standsAt + 1]));
      standsAt++;
      path[standsAt] = nodes[standsAt];
    }
    return path[standsAt] == firstNode + place;
  }

  /** Takes the position to a stop, from the one before. Returns false if time ran out. */
  @SuppressWarnings("unchecked") // the tree holds this search's actions
  private boolean walkTo(int stop) {
    int[] nodes = tour.nodes;
    int next = tour.legEnds[stop];
    int end = tour.legEnds[stop + 1];
    int fork = depth - (end - next);
    // The last layer's last line may share more with this layer's first than all lines do.
    for (; stop == 0 && fork < standsAt && path[fork + 1] == nodes[next]; next++) {
      fork++;
    }
    Object[] moves = tree.actions();
    int[] line = path;
    Meter meter = this.meter;
    P walker = position;
    int at = standsAt;
    try {
      while (at > fork && meter.inTime()) {
        walker.undo((A) moves[line[at--]]);
      }
      for (; next < end && meter.inTime(); next++) {
        int node = nodes[next];
        walker.perform((A) moves[node]);
        line[++at] = node;
      }
    } finally {
      standsAt = at;
    }
    return !meter.isStopped();
  }

  private void expand(int place) {
    beginExpansion(place, position);
    if (task.expander == null) {
      tryActions();
    } else {
      beginOffers();
      task.expander.accept(position, candidates.asChildren());
      endOffers(task.expander, position);
    }
    endExpansion();
  }

  private void tryActions() {
    actions.size = 0;
    position.forEachAction(actions);
    offered = actions.size > 0;
    for (int i = 0; i < actions.size && !isCut(); i++) {
      A action = actions.get(i);
      if ((task.filter == null || filterOff || task.filter.test(position, action))
          && spendOrForce()) {
        position.perform(action);
        try {
          consider(action);
        } finally {
          position.undo(action);
        }
      }
    }
  }

  /** Takes the position, which is the child of this action, as a candidate. */
  private void consider(A action) {
    double rewards =
        task.reward == null
            ? 0
            : candidates.parentRewards + task.reward.of(position, action, position, depth);
    double worth = task.evaluation == null ? 0 : task.evaluation.applyAsDouble(position);
    if (Double.isNaN(worth + rewards)) {
      throw Require.notANumber(position);
    } else if (task.goal != null && task.goal.test(position)) {
      reachGoal(action, worth, rewards);
    }
    if (worth + rewards < candidates.cutoff) {
      return;
    }
    int line = add(action, worth, rewards, position.key());
    if (task.group != null) {
      candidates.groups[line] = task.group.applyAsLong(position);
    }
  }

  @Override
  void inspect(int line, A action) {
    position.perform(action);
    try {
      describe(line, position);
    } finally {
      position.undo(action);
    }
  }

  @Override
  IllegalArgumentException notANumber(A action) {
    position.perform(action);
    try {
      return Require.notANumber(position);
    } finally {
      position.undo(action);
    }
  }

  @Override
  @Nullable P stateAt(int place) {
    return null;
  }

  @Override
  @Nullable P childAt(int place, A action) {
    return null;
  }

  @Override
  boolean endsGame(int place, A action) {
    if (!walkToLine(place)) {
      return false;
    }
    position.perform(action);
    try {
      actions.size = 0;
      position.forEachAction(actions);
      return actions.size == 0;
    } finally {
      position.undo(action);
    }
  }

  @Override
  void layerAdded() {
    if (depth == path.length) {
      path = Arrays.copyOf(path, 2 * depth);
    }
  }

  @Override
  void treeCompacted() {
    tour.renumber(tree);
    for (int i = 1; i <= standsAt; i++) {
      path[i] = tree.movedTo(path[i]);
    }
  }
}

package dev.yomi.search.internal.beam;

import dev.yomi.search.Action;
import dev.yomi.search.Line;
import dev.yomi.search.Meter;
import dev.yomi.search.Plan;
import dev.yomi.search.Reversible;
import dev.yomi.search.State;
import dev.yomi.search.internal.LineTree;
import dev.yomi.search.internal.Loop;
import dev.yomi.search.internal.NestingGuard;
import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.StateEquality;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Beam search: a breadth-first search that keeps only the best few lines at each depth. Invariant:
 * {@link #layer} holds at most {@code width} lines, best first, and by default no two end in the
 * same position. Their children compete for the next layer in {@link Selection}. This class holds
 * the options and the buffers, both for immutable states and for a position that changes in place.
 */
public final class BeamEngine {
  /** Stands for "no width was given". */
  public static final int DEFAULT_WIDTH = 0;

  /** The most lines that a beam keeps when it chooses its own width. */
  static final int MAX_CHOSEN_WIDTH = 100_000;

  final int width;
  public final int depth;
  final boolean lacksDepth;
  final boolean adaptive;
  final boolean distinct;
  final Selection selection = new Selection();
  final LineTree tree = new LineTree();
  private final NestingGuard guard = new NestingGuard();

  /** A second engine for the greedy pass, which runs while this one's buffers are in use. */
  final @Nullable BeamEngine greedy;

  /** The survivors of the last complete layer, best first. */
  final Layer layer = new Layer(256);

  // By line: the immutable states of the layer being expanded, and of the one before.
  Object[] states = {};
  Object[] parentStates = {};

  record Run<S, A extends Action>(BeamEngine engine, LineTask<S, A> task, LongSupplier nanosLeft) {}

  /** Without a width or a depth, the engine needs a {@code greedy} one to estimate the depth. */
  public BeamEngine(
      int width,
      int depth,
      boolean lacksDepth,
      boolean adaptive,
      boolean distinct,
      @Nullable BeamEngine greedy) {
    Require.that(!adaptive || depth < Integer.MAX_VALUE, "an adaptive width needs a depth");
    this.width = width;
    this.depth = depth;
    this.lacksDepth = lacksDepth;
    this.adaptive = adaptive;
    this.distinct = distinct;
    this.greedy = greedy;
  }

  /** The most lines that a search may keep at a depth. */
  int width(boolean isAdaptive) {
    int unlessGiven = isAdaptive ? MAX_CHOSEN_WIDTH : 1000;
    return width == DEFAULT_WIDTH ? unlessGiven : width;
  }

  public <S extends State<S, A>, A extends Action> Plan<S, A> searchStates(
      LineTask<S, A> task, Meter meter, LongSupplier nanosLeft) {
    task.check();
    if (distinct && task.lacksKeys()) {
      StateEquality.check(task.root, task.filter);
    }
    var run = new Run<>(this, task, nanosLeft);
    if (task.recycler != null) {
      Require.that(
          !distinct || !(lacksDepth || task.lacksKeys()),
          "recycling needs a beam with a depth, and keys from Keyed or expanding");
    }
    if (task.duration != null) {
      Require.that(
          task.recycler == null && task.progress == null,
          "lasting cannot be joined with recycling or pacedBy");
      return guard.run(
          Loop.of(TurnBeamLoop.class, TurnBeamLoop<S, A>::new, run, meter, task.inlinedObjects()));
    }
    return guard.run(
        Loop.of(BeamLoop.class, BeamLoop<S, A>::new, run, meter, task.inlinedObjects()));
  }

  public <P extends Reversible<A>, A extends Action> Line<A> searchInPlace(
      LineTask<P, A> task, Meter meter, LongSupplier nanosLeft) {
    task.check();
    task.inPlace = true;
    var run = new Run<>(this, task, nanosLeft);
    return guard.run(
        Loop.of(UndoBeamLoop.class, UndoBeamLoop<P, A>::new, run, meter, task.inlinedObjects()));
  }
}

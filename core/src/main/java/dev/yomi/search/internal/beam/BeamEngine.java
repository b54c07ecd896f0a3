package dev.yomi.search.internal.beam;

import dev.yomi.search.Action;
import dev.yomi.search.Line;
import dev.yomi.search.Meter;
import dev.yomi.search.Plan;
import dev.yomi.search.Reversible;
import dev.yomi.search.State;
import dev.yomi.search.internal.Identity;
import dev.yomi.search.internal.LineTree;
import dev.yomi.search.internal.Loop;
import dev.yomi.search.internal.NestingGuard;
import dev.yomi.search.internal.Require;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The options and buffers of a beam, whether it copies states or undoes actions. */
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

  /** The buffers of a greedy pass, which is made while those of this engine are in use. */
  final @Nullable BeamEngine greedy;

  /** The survivors of the last complete layer, best first. */
  final Layer layer = new Layer(256);

  // A copying beam's states: those of the layer being expanded, and those of the one before.
  Object[] states = {};
  Object[] parentStates = {};

  /** One run's engine and task, and the time that its budget has left. */
  record Run<S, A extends Action>(BeamEngine engine, LineTask<S, A> task, LongSupplier nanosLeft) {}

  /** Makes an engine. One with neither a width nor a depth needs a second like it. */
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
  int width(boolean narrowing) {
    int unlessGiven = narrowing ? MAX_CHOSEN_WIDTH : 1000;
    return width == DEFAULT_WIDTH ? unlessGiven : width;
  }

  /** Searches over immutable states. */
  public <S extends State<S, A>, A extends Action> Plan<S, A> copying(
      LineTask<S, A> task, Meter meter, LongSupplier nanosLeft) {
    task.check();
    if (distinct && task.lacksKeys()) {
      Identity.check(task.root, task.filter);
    }
    return guard.run(
        Loop.<Run<S, A>, Plan<S, A>>of(
            BeamLoop.class, BeamLoop::new, new Run<>(this, task, nanosLeft), meter, task.called()));
  }

  /** Searches over one position that changes in place. */
  public <P extends Reversible<A>, A extends Action> Line<A> undoing(
      LineTask<P, A> task, Meter meter, LongSupplier nanosLeft) {
    task.check();
    return guard.run(
        Loop.<Run<P, A>, Line<A>>of(
            UndoBeamLoop.class,
            UndoBeamLoop::new,
            new Run<>(this, task, nanosLeft),
            meter,
            task.called()));
  }
}

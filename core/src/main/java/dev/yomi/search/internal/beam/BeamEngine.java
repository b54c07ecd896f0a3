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

/** The options and buffers of a beam, whether it copies states or undoes actions. */
public final class BeamEngine {
  /** Stands for "no width was given". */
  public static final int DEFAULT_WIDTH = 0;

  private final int width;
  final int depth;
  final boolean adaptive;
  final boolean distinct;
  final Selection selection = new Selection();
  final LineTree tree = new LineTree();
  private final NestingGuard guard = new NestingGuard();

  /** The survivors of the last complete layer, best first. */
  final Layer layer = new Layer(256);

  // A copying beam's states: those of the layer being expanded, and those of the one before.
  Object[] states = {};
  Object[] parentStates = {};

  /** Makes an engine. */
  public BeamEngine(int width, int depth, boolean adaptive, boolean distinct) {
    Require.that(!adaptive || depth < Integer.MAX_VALUE, "an adaptive width needs a depth");
    this.width = width;
    this.depth = depth;
    this.adaptive = adaptive;
    this.distinct = distinct;
  }

  /** The most lines that a search may keep at a depth. */
  int width(boolean narrowing) {
    int unlessGiven = narrowing ? 100_000 : 1000;
    return width == DEFAULT_WIDTH ? unlessGiven : width;
  }

  /** Searches over immutable states. */
  public <S extends State<S, A>, A extends Action> Plan<S, A> copying(
      LineTask<BeamEngine, S, A> task, Meter meter) {
    task.check();
    if (distinct && task.lacksKeys()) {
      Identity.check(task.root, task.filter);
    }
    return guard.run(
        Loop.<LineTask<BeamEngine, S, A>, Plan<S, A>>of(
            BeamLoop.class, BeamLoop::new, task, meter, task.called()));
  }

  /** Searches over one position that changes in place. */
  public <P extends Reversible<A>, A extends Action> Line<A> undoing(
      LineTask<BeamEngine, P, A> task, Meter meter) {
    task.check();
    return guard.run(
        Loop.<LineTask<BeamEngine, P, A>, Line<A>>of(
            UndoBeamLoop.class, UndoBeamLoop::new, task, meter, task.called()));
  }
}

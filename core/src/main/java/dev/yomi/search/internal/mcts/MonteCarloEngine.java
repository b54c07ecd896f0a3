package dev.yomi.search.internal.mcts;

import dev.yomi.search.Action;
import dev.yomi.search.Decision;
import dev.yomi.search.Meter;
import dev.yomi.search.TurnBased;
import dev.yomi.search.internal.Loop;
import dev.yomi.search.internal.NestingGuard;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The options of a Monte Carlo search, and the memory of its tree. */
public final class MonteCarloEngine {
  final Arms arms;
  final double exploration;
  final int playoutDepth;
  final int depth;
  private final NestingGuard guard = new NestingGuard();
  private @Nullable DynamicBandits dynamicBandits;

  /** How a search of simultaneous moves arranges its bandits. */
  @Nullable JointTree jointTree;

  /** The last search, if its tree is still in {@link #arms} and can be reused. */
  @Nullable Simulations<?, ?> last;

  public MonteCarloEngine(int treeSize, double exploration, int playoutDepth, int depth) {
    this.arms = new Arms(treeSize);
    this.exploration = exploration;
    this.playoutDepth = playoutDepth;
    this.depth = depth;
  }

  public MonteCarloEngine withSharedTree() {
    jointTree = new SharedTree(dynamicBandits());
    return this;
  }

  public MonteCarloEngine withSeparateTrees() {
    jointTree = new SeparateTrees(dynamicBandits());
    return this;
  }

  DynamicBandits dynamicBandits() {
    if (dynamicBandits == null) {
      dynamicBandits = new DynamicBandits(arms);
    }
    return dynamicBandits;
  }

  public <S extends TurnBased<S, A>, A extends Action> Decision<A> uct(
      MonteCarloTask<S, A> task, Meter meter) {
    return guard.run(Loop.of(UctLoop.class, UctLoop<S, A>::new, task, meter, inlinedObjects(task)));
  }

  /** Searches a game with simultaneous moves, and decides for each player. */
  public <S, A extends Action> List<Decision<A>> joint(MonteCarloTask<S, A> task, Meter meter) {
    return guard.run(
        Loop.of(JointLoop.class, JointLoop<S, A>::new, task, meter, inlinedObjects(task)));
  }

  private @Nullable Object[] inlinedObjects(MonteCarloTask<?, ?> task) {
    return new @Nullable Object[] {
      task.root, task.payoff, task.playout, task.draw, task.finish, jointTree
    };
  }
}

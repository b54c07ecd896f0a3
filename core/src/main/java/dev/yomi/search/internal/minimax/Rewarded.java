package dev.yomi.search.internal.minimax;

import dev.yomi.search.Action;
import dev.yomi.search.Keyed;
import dev.yomi.search.Keys;
import dev.yomi.search.Reward;
import dev.yomi.search.TurnBased;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A position of one player or one team, with the rewards on the way to it from a search's root.
 * Every player counts as player 0.
 */
final class Rewarded<S extends TurnBased<S, A>, A extends Action>
    implements TurnBased<Rewarded<S, A>, A> {
  final S state;
  final double rewards;
  private final int depth;
  private final int rootPlayer;
  private final Reward<? super S, ? super A> reward;

  Rewarded(S root, Reward<? super S, ? super A> reward) {
    this(root, 0, 0, root.player(), reward);
  }

  private Rewarded(
      S state, double rewards, int depth, int rootPlayer, Reward<? super S, ? super A> reward) {
    this.state = state;
    this.rewards = rewards;
    this.depth = depth;
    this.rootPlayer = rootPlayer;
    this.reward = reward;
  }

  @Override
  public int player() {
    int player = state.player();
    if (player != CHANCE && player != rootPlayer && !state.isCooperative()) {
      throw new IllegalArgumentException(
          "rewarding is for one player or one team, but player " + player + " moves at " + state);
    }
    return player == CHANCE ? CHANCE : 0;
  }

  @Override
  public double chanceWeight(A outcome) {
    return state.chanceWeight(outcome);
  }

  @Override
  public void forEachAction(Consumer<? super A> consumer) {
    state.forEachAction(consumer);
  }

  @Override
  public Rewarded<S, A> apply(A action) {
    S next = state.apply(action);
    double sum = rewards + reward.of(state, action, next, depth);
    return new Rewarded<>(next, sum, depth + 1, rootPlayer, reward);
  }

  /** The depth counts too, since a reward may depend on it. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rewarded<?, ?> that
        && rewards == that.rewards
        && depth == that.depth
        && (state instanceof Keyed keyed
            ? keyed.key() == ((Keyed) that.state).key()
            : state.equals(that.state));
  }

  @Override
  public int hashCode() {
    int ofState =
        state instanceof Keyed keyed ? Long.hashCode(Keys.mix(keyed.key())) : state.hashCode();
    return 31 * (31 * ofState + Double.hashCode(rewards)) + depth;
  }

  @Override
  public String toString() {
    return state.toString();
  }
}

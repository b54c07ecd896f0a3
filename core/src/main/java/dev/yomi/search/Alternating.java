package dev.yomi.search;

import dev.yomi.search.internal.Require;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A game of two players who move at once, as if they took turns: the first player chooses, the
 * second chooses knowing that, and then both actions are carried out. Minimax searches and
 * self-play can then take a {@link Joint}.
 *
 * <pre>{@code
 * var root = Alternating.of(position, me, turn.random());
 * Decision<Move> decision = bestFirst.from(root).maximizing(payoff).search(turn.budget());
 * }</pre>
 *
 * <p>The first player finds the action that is best whatever the other does. That is sound where
 * seeing an action is worth little, as when the players mostly build side by side. Where they must
 * outguess each other, as in rock, paper, scissors, every action looks lost: use {@link
 * JointSearch}. Chance follows one draw, which the search can foresee.
 */
public final class Alternating<S extends Joint<S, A>, A extends Action>
    implements TurnBased<Alternating<S, A>, A> {
  private final S position;
  private final int first;
  private final long seed;
  private final @Nullable A chosen;
  private final int player;

  private Alternating(S position, int first, long seed, @Nullable A chosen) {
    this.position = position;
    this.first = first;
    this.seed = seed;
    this.chosen = chosen;
    boolean isSecond = chosen != null || (!canAct(first) && canAct(1 - first));
    player = isSecond ? 1 - first : first;
  }

  /**
   * The start of a turn.
   *
   * @param first who chooses first on every turn: in a search, the player that it is for
   * @param random gives the one draw of chance
   * @throws IllegalArgumentException unless the game has two players on two sides
   */
  public static <S extends Joint<S, A>, A extends Action> Alternating<S, A> of(
      S position, int first, RandomGenerator random) {
    Require.nonNull("position", position);
    Require.nonNull("random", random);
    Require.that(
        position.players() == 2 && position.side(0) != position.side(1),
        "only two players on two sides can alternate; use JointSearch");
    Require.that(first == 0 || first == 1, "first must be 0 or 1, but is " + first);
    return new Alternating<>(position, first, random.nextLong(), null);
  }

  /** The game's position at the start of this turn. */
  public S position() {
    return position;
  }

  /** Whether the first player has chosen, and the second has yet to. */
  public boolean isHalfway() {
    return chosen != null;
  }

  /** The same position with a new draw of chance, which no search of this one has foreseen. */
  public Alternating<S, A> redrawn(RandomGenerator random) {
    Require.nonNull("random", random);
    return new Alternating<>(position, first, random.nextLong(), chosen);
  }

  @Override
  public int player() {
    return player;
  }

  @Override
  public void forEachAction(Consumer<? super A> consumer) {
    position.forEachAction(player, consumer);
  }

  @Override
  public Alternating<S, A> apply(A action) {
    if (player == first && canAct(1 - first)) {
      return new Alternating<>(position, first, seed, action);
    }
    var actions = Arrays.<@Nullable A>asList(chosen, chosen);
    actions.set(player, action);
    var chance = new SplittableRandom(seed);
    long nextSeed = chance.nextLong();
    return new Alternating<>(position.apply(actions, chance), first, nextSeed, null);
  }

  private boolean canAct(int who) {
    boolean[] found = {false};
    position.forEachAction(who, action -> found[0] = true);
    return found[0];
  }

  @Override
  public String toString() {
    return position + (chosen == null ? "" : ", after player " + first + " chose " + chosen);
  }
}

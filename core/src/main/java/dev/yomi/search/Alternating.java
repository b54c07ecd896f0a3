package dev.yomi.search;

import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.Seeds;
import java.util.Arrays;
import java.util.Objects;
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
 * var decision = bestFirst.from(root).maximizing(payoff).search(turn.budget());
 * Move move = decision.action().orElseThrow().action();
 * }</pre>
 *
 * <p>The first player finds the action that is best whatever the other does. That is sound where
 * seeing an action is worth little, as when the players mostly build side by side. Where they must
 * outguess each other, as in rock, paper, scissors, every action looks lost: use {@link
 * JointSearch}. If the two actions draw random numbers, chance has a turn of 16 sampled outcomes.
 */
public final class Alternating<S extends Joint<S, A>, A extends Action>
    implements TurnBased<Alternating<S, A>, Alternating.Step<A>>, Keyed {
  private static final int OUTCOMES = 16;

  private final S position;
  private final int first;
  private final long seed;
  private final long key;
  private final boolean hasChanceTurns;

  // What has been chosen in this turn, by the first player and by the second.
  private final @Nullable A firstAction;
  private final @Nullable A secondAction;
  private final int player;

  /** A player's action, or one of chance's outcomes. */
  public static final class Step<A> implements Action {
    private final @Nullable A action;
    private final int outcome;
    private final int index; // among the steps offered

    private Step(@Nullable A action, int outcome, int index) {
      this.index = index;
      this.action = action;
      this.outcome = outcome;
    }

    /**
     * The action in the game itself.
     *
     * @throws IllegalStateException for an outcome of chance
     */
    public A action() {
      if (action == null) {
        throw new IllegalStateException("an outcome of chance is no player's action");
      }
      return action;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Step<?> step
          && outcome == step.outcome
          && Objects.equals(action, step.action);
    }

    @Override
    public int hashCode() {
      return Objects.hashCode(action) + outcome;
    }

    @Override
    public String toString() {
      return action == null ? "outcome " + outcome : action.toString();
    }
  }

  /** The start of a turn. */
  private Alternating(S position, int first, long seed, long key, boolean hasChanceTurns) {
    this.key = key;
    this.position = position;
    this.first = first;
    this.seed = seed;
    this.hasChanceTurns = hasChanceTurns;
    firstAction = null;
    secondAction = null;
    player = !canAct(first) && canAct(1 - first) ? 1 - first : first;
  }

  /** Later in the turn of {@code start}. */
  private Alternating(
      Alternating<S, A> start,
      @Nullable A firstAction,
      @Nullable A secondAction,
      int player,
      long key) {
    this.key = key;
    position = start.position;
    first = start.first;
    seed = start.seed;
    hasChanceTurns = start.hasChanceTurns;
    this.firstAction = firstAction;
    this.secondAction = secondAction;
    this.player = player;
  }

  /**
   * The start of a turn.
   *
   * @param first who chooses first on every turn: in a search, the player that it is for
   * @param random decides which outcomes of chance are sampled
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
    long seed = random.nextLong();
    return new Alternating<>(position, first, seed, seed, true);
  }

  /** The game's position at the start of this turn. */
  public S position() {
    return position;
  }

  /** Whether an action has been chosen that {@link #position} does not show yet. */
  public boolean isHalfway() {
    return firstAction != null || secondAction != null;
  }

  /**
   * The same position in a game with no turns of chance, which follows one new draw. Self-play
   * moves on in this way. A search of it foresees the draw, so a bot must not use it.
   *
   * @hidden
   */
  public Alternating<S, A> withOneDraw(RandomGenerator random) {
    Require.nonNull("random", random);
    Require.that(player != CHANCE, "chance is to move already");
    var start = new Alternating<S, A>(position, first, random.nextLong(), key, false);
    return new Alternating<>(start, firstAction, null, player, start.seed);
  }

  @Override
  public int player() {
    return player;
  }

  @Override
  public void forEachAction(Consumer<? super Step<A>> consumer) {
    if (player != CHANCE) {
      int[] index = {0};
      position.forEachAction(player, action -> consumer.accept(new Step<>(action, 0, index[0]++)));
      return;
    }
    for (int outcome = 0; outcome < OUTCOMES; outcome++) {
      consumer.accept(new Step<>(null, outcome, outcome));
    }
  }

  @Override
  public Alternating<S, A> apply(Step<A> step) {
    long nextKey = Keys.combine(key, step.index);
    if (player == first && canAct(1 - first)) {
      return new Alternating<>(this, step.action, null, 1 - first, nextKey);
    }
    A ofFirst = player == first ? step.action : firstAction;
    A ofSecond = player == 1 - first ? step.action : secondAction;
    var actions = Arrays.<@Nullable A>asList(ofSecond, ofSecond);
    actions.set(first, ofFirst);
    // All actions meet the same outcomes, so that luck does not decide between them.
    long drawn = Seeds.derive(seed, step.outcome);
    var random = new SplittableRandom(drawn);
    S next = position.apply(actions, random);
    boolean usedChance = random.nextLong() != new SplittableRandom(drawn).nextLong();
    return usedChance && hasChanceTurns && player != CHANCE
        ? new Alternating<>(this, ofFirst, ofSecond, CHANCE, nextKey)
        : new Alternating<>(next, first, drawn, nextKey, hasChanceTurns);
  }

  /** A hash of the steps that led here, since the game's own positions need not be comparable. */
  @Override
  public long key() {
    return key;
  }

  private boolean canAct(int who) {
    boolean[] found = {false};
    position.forEachAction(who, action -> found[0] = true);
    return found[0];
  }

  @Override
  public String toString() {
    return position + (isHalfway() ? ", after " + Arrays.asList(firstAction, secondAction) : "");
  }
}

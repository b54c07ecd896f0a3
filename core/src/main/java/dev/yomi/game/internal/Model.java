package dev.yomi.game.internal;

import static com.google.common.base.Preconditions.checkArgument;

import dev.yomi.game.Rules;
import dev.yomi.search.Action;
import dev.yomi.search.Joint;
import dev.yomi.search.State;
import dev.yomi.search.TurnBased;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A game of either kind as a series of <i>steps</i>. In a step every mover's action is applied, and
 * then all that chance does before a player moves again.
 */
@SuppressWarnings("unchecked") // start() has checked the kind of S, which Rules cannot state
record Model<S, A extends Action>(Rules<S, A> rules) {
  /** The first position in which a player moves. */
  S start(RandomGenerator random) {
    S start = rules.start(random);
    checkArgument(
        start instanceof TurnBased || start instanceof Joint,
        "start() must give a position that implements TurnBased or Joint, not %s",
        start);
    return start instanceof Joint ? start : afterChance(start, random, outcome -> {});
  }

  /** The players who must choose; none once the game is over. */
  List<Integer> movers(S position) {
    IntStream players =
        position instanceof Joint<?, ?> joint
            ? IntStream.range(0, joint.players())
            : IntStream.of(((TurnBased<?, ?>) position).player());
    return players.filter(player -> !actions(position, player).isEmpty()).boxed().toList();
  }

  /** The actions of one of the movers. */
  List<A> actions(S position, int player) {
    return position instanceof Joint
        ? Joint.actionsOf((Joint<?, A>) position, player)
        : State.actionsOf((State<?, A>) position);
  }

  /** The position after a step, given each mover's action. */
  S step(S position, Map<Integer, A> chosen, RandomGenerator random) {
    return step(position, chosen, random, outcome -> {});
  }

  /** The same, and tells the outcome of each of chance's turns. */
  S step(S position, Map<Integer, A> chosen, RandomGenerator random, Consumer<A> drawn) {
    if (position instanceof Joint<?, ?> joint) {
      List<@Nullable A> actions = new ArrayList<>(Collections.nCopies(joint.players(), null));
      chosen.forEach(actions::set);
      return (S) ((Joint<?, A>) position).apply(actions, random);
    }
    A action = chosen.values().iterator().next();
    return afterChance((S) ((State<?, A>) position).apply(action), random, drawn);
  }

  /** A random action for each mover, in a new map. */
  Map<Integer, A> randomChoices(S position, RandomGenerator random) {
    Map<Integer, A> chosen = new TreeMap<>();
    for (int player : movers(position)) {
      List<A> actions = actions(position, player);
      chosen.put(player, actions.get(random.nextInt(actions.size())));
    }
    return chosen;
  }

  private <T extends TurnBased<T, A>> S afterChance(
      S position, RandomGenerator random, Consumer<A> drawn) {
    return (S) TurnBased.afterChance(new Watched<>((T) position, drawn), random).position();
  }

  /** A position that tells each action that is applied to it. */
  private record Watched<T extends TurnBased<T, A>, A extends Action>(
      T position, Consumer<A> applied) implements TurnBased<Watched<T, A>, A> {
    @Override
    public int player() {
      return position.player();
    }

    @Override
    public void forEachAction(Consumer<? super A> consumer) {
      position.forEachAction(consumer);
    }

    @Override
    public double chanceWeight(A outcome) {
      return position.chanceWeight(outcome);
    }

    @Override
    public Watched<T, A> apply(A action) {
      applied.accept(action);
      return new Watched<>(position.apply(action), applied);
    }

    @Override
    public String toString() {
      return position.toString();
    }
  }

  boolean hidesSomething() {
    S start = start(new SplittableRandom(0));
    return movers(start).stream().anyMatch(player -> rules.known(start, player).isPresent());
  }

  /** What a player knows, with its line ends as the protocol leaves them. */
  String known(S position, int player) {
    Optional<String> known = rules.known(position, player);
    checkArgument(known.isPresent(), "known() is given at the start, but is empty at %s", position);
    return String.join("\n", known.get().stripTrailing().lines().toList());
  }
}

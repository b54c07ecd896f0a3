package dev.yomi.game.internal;

import dev.yomi.game.Rules;
import dev.yomi.learn.FeatureSink;
import dev.yomi.learn.Features;
import dev.yomi.search.Action;
import dev.yomi.search.Alternating;
import dev.yomi.search.Joint;
import dev.yomi.search.TurnBased;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * A game as minimax takes it: as it is if it has turns, and {@link Alternating} if two players move
 * at once.
 *
 * @param <T> the positions that are searched
 * @param <B> their actions
 */
interface AsTurns<S, A extends Action, T extends TurnBased<T, B>, B extends Action> {
  /** The root of a search for this player. */
  T root(S position, int player, RandomGenerator random);

  S position(T searched);

  A action(B searched);

  /** Features of the searched positions, as their mover sees them. */
  Features<T> features(Features<S> features);

  boolean isOneTeam();

  /** Empty for a game in which more or fewer than two opponents move at once. */
  @SuppressWarnings("unchecked") // T and J are S, with the bounds that Rules cannot state
  static <S, A extends Action, T extends TurnBased<T, A>, J extends Joint<J, A>>
      Optional<AsTurns<S, A, ?, ?>> of(Rules<S, A> rules, S start) {
    AsTurns<?, A, ?, ?> turns;
    if (start instanceof Joint<?, ?> joint) {
      if (joint.players() != 2 || joint.side(0) == joint.side(1)) {
        return Optional.empty();
      }
      turns = new Alternated<J, A>();
    } else {
      turns = new Same<T, A>(rules.seats() == 1 || ((T) start).isCooperative());
    }
    return Optional.of((AsTurns<S, A, ?, ?>) turns);
  }

  /** A game that has turns. */
  record Same<S extends TurnBased<S, A>, A extends Action>(boolean isOneTeam)
      implements AsTurns<S, A, S, A> {
    @Override
    public S root(S position, int player, RandomGenerator random) {
      return position;
    }

    @Override
    public S position(S searched) {
      return searched;
    }

    @Override
    public A action(A searched) {
      return searched;
    }

    @Override
    public Features<S> features(Features<S> features) {
      return features;
    }
  }

  /** Two opponents who move at once. */
  record Alternated<S extends Joint<S, A>, A extends Action>()
      implements AsTurns<S, A, Alternating<S, A>, Alternating.Step<A>> {
    @Override
    public Alternating<S, A> root(S position, int player, RandomGenerator random) {
      return Alternating.of(position, player, random);
    }

    @Override
    public S position(Alternating<S, A> searched) {
      return searched.position();
    }

    @Override
    public A action(Alternating.Step<A> searched) {
      return searched.action();
    }

    /** The game's features do not turn with the mover, so each mover has a copy of them. */
    @Override
    public Features<Alternating<S, A>> features(Features<S> features) {
      int count = features.count();
      return Features.of(
          2 * count + 1,
          (turn, on) -> {
            features.list(turn.position(), new Shifted(on, turn.player() == 1 ? count : 0));
            if (turn.isHalfway()) {
              on.accept(2 * count);
            }
          });
    }

    @Override
    public boolean isOneTeam() {
      return false;
    }
  }

  /** Passes features on under higher numbers. */
  record Shifted(FeatureSink sink, int offset) implements FeatureSink {
    @Override
    public void accept(int feature) {
      sink.accept(offset + feature);
    }

    @Override
    public void accept(int feature, double amount) {
      sink.accept(offset + feature, amount);
    }
  }
}

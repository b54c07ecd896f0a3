package dev.yomi.game.internal;

import static com.google.common.base.Preconditions.checkState;

import dev.yomi.search.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * Finds positions that fit what a player knows, from the game's own guess or else by a particle
 * filter: random games are played on from each of the player's turns to the next, and those in
 * which the player would have seen something else are dropped.
 */
final class Worlds<S, A extends Action> {
  private static final int PARTICLES = 64;
  private static final int FEWEST_PARTICLES = 8;
  private static final int TRIES_PER_PARTICLE = 32;
  private static final int MAX_STEPS = 1_000_000;

  private final Model<S, A> model;
  private final int player;
  private final List<String> history;
  private final String known;
  private int steps;

  /** The history alternates what the player knew and what they played, on their earlier turns. */
  Worlds(Model<S, A> model, int player, List<String> history, String known) {
    this.model = model;
    this.player = player;
    this.history = history;
    this.known = known;
  }

  Function<RandomGenerator, S> sampler(Set<String> moves, RandomGenerator random) {
    Optional<S> guess = model.rules().guess(known, player, random);
    if (guess.isPresent()) {
      String seen = model.known(guess.get(), player);
      checkState(
          seen.equals(known),
          "given \"%s\", guess() made a position in which the player knows \"%s\"",
          known,
          seen);
      requireMoves(guess.get(), moves);
      return each -> model.rules().guess(known, player, each).orElseThrow();
    }
    // A later turn can rule out every particle. Then it starts again with more.
    for (int wanted = PARTICLES; steps < MAX_STEPS; wanted *= 4) {
      List<S> found = filter(wanted, random);
      if (!found.isEmpty()) {
        found.forEach(position -> requireMoves(position, moves));
        return each -> found.get(each.nextInt(found.size()));
      }
    }
    throw new IllegalStateException(
        "too few random games fit what the player knows: override Rules.guess");
  }

  private void requireMoves(S position, Set<String> moves) {
    checkState(
        MoveNames.index(model.actions(position, player)).keySet().equals(moves),
        "known() must hold all that the player has seen, but is the same with other moves at %s",
        position);
  }

  private List<S> filter(int wanted, RandomGenerator random) {
    List<S> particles = keepFitting(() -> model.start(random), knownAt(0), wanted, random);
    for (int at = 2; at <= history.size() && !particles.isEmpty(); at += 2) {
      List<S> before = particles;
      String played = history.get(at - 1);
      List<A> own = before.stream().map(position -> named(played, position)).toList();
      Supplier<S> next =
          () -> {
            int pick = random.nextInt(before.size());
            Map<Integer, A> chosen = model.randomChoices(before.get(pick), random);
            chosen.put(player, own.get(pick));
            return model.step(before.get(pick), chosen, random);
          };
      particles = keepFitting(next, knownAt(at), wanted, random);
    }
    return particles;
  }

  private String knownAt(int at) {
    return at < history.size() ? history.get(at) : known;
  }

  private A named(String move, S position) {
    A action = MoveNames.index(model.actions(position, player)).get(move);
    if (action == null) {
      throw new IllegalStateException(
          "known() must tell apart positions in which the player has other moves, as at "
              + position);
    }
    return action;
  }

  /** Plays positions from a source on to the player's turn. Too few that fit count as none. */
  private List<S> keepFitting(Supplier<S> source, String seen, int wanted, RandomGenerator random) {
    List<S> kept = new ArrayList<>();
    for (int tries = 0; kept.size() < wanted && steps++ < MAX_STEPS; tries++) {
      // Once there are a few, more are not worth a long wait. With none, the source may have none.
      if (tries >= wanted * TRIES_PER_PARTICLE
          && (kept.isEmpty() || kept.size() >= FEWEST_PARTICLES)) {
        break;
      }
      S position = source.get();
      Map<Integer, A> chosen = model.randomChoices(position, random);
      while (!chosen.isEmpty() && !chosen.containsKey(player) && steps++ < MAX_STEPS) {
        position = model.step(position, chosen, random);
        chosen = model.randomChoices(position, random);
      }
      if (chosen.containsKey(player) && model.known(position, player).equals(seen)) {
        kept.add(position);
      }
    }
    return kept.size() < FEWEST_PARTICLES ? List.of() : kept;
  }
}

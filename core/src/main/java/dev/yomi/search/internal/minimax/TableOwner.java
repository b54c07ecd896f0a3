package dev.yomi.search.internal.minimax;

import dev.yomi.search.Keys;
import dev.yomi.search.Payoff;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * What the entries of an engine's table were found for: a kind of position, and a payoff. Payoffs
 * cannot be compared, so a new one must give the same values as the old on a few positions.
 */
final class TableOwner {
  private static final int SAMPLES = 32;

  private record Sample(Object state, int player, double payoff) {}

  private final Class<?> rootClass;
  private final int firstPlayer;
  private final Sample[] samples = new Sample[SAMPLES];
  private long offered;

  TableOwner(Object root, int player) {
    rootClass = root.getClass();
    firstPlayer = player;
  }

  /** A value holds for one root's player alone, so each player's entries have keys of their own. */
  long salt(int player) {
    return player == firstPlayer ? 0 : Keys.mix(player + 1L);
  }

  void sample(Object state, int player, double payoff) {
    samples[(int) (offered++ % SAMPLES)] = new Sample(state, player, payoff);
  }

  @SuppressWarnings("unchecked") // the roots are of one class
  <S> boolean fits(S root, Payoff<? super S> payoff) {
    return root.getClass().equals(rootClass)
        && Stream.of(samples)
            .filter(Objects::nonNull)
            .allMatch(old -> payoff.of((S) old.state, old.player) == old.payoff);
  }
}

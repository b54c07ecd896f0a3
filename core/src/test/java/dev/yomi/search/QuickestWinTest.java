package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.search.RandomGame.Branch;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * Games in which lines of unequal length meet, so that the table knows more than a line's depth.
 */
class QuickestWinTest {
  private static final int NODES = 24;
  private static final int NEVER = 1000;

  /** Each step goes on by 1, 3 or 5. The last node is player 0's win, and the one before a loss. */
  private static class Race implements TurnBased<Race, Branch> {
    final long seed;
    final int at;
    private final int[] knownPlies;

    Race(long seed, int at, int[] knownPlies) {
      this.seed = seed;
      this.at = at;
      this.knownPlies = knownPlies;
    }

    List<Branch> steps() {
      return IntStream.of(1, 5, 3)
          .filter(by -> at < NODES - 2 && at + by < NODES + 1)
          .filter(
              by -> Keys.combine(seed, 10L * at + by) % 3 != 0 || by == 1 && at % 4 != 0 || at == 0)
          .mapToObj(Branch::new)
          .toList();
    }

    @Override
    public void forEachAction(Consumer<? super Branch> consumer) {
      steps().forEach(consumer);
    }

    @Override
    public Race apply(Branch branch) {
      int to = at + branch.index();
      return this instanceof Keyed
          ? new KeyedRace(seed, to, knownPlies)
          : new Race(seed, to, knownPlies);
    }

    @Override
    public int player() {
      return at & 1;
    }

    boolean isWon() {
      return steps().isEmpty() && at != NODES - 2;
    }

    /** The plies in which player 0 can force a win. */
    int plies() {
      if (knownPlies[at] == 0) {
        var after = steps().stream().mapToInt(step -> 1 + apply(step).plies());
        knownPlies[at] = (player() == 0 ? after.min() : after.max()).orElse(isWon() ? 0 : NEVER);
      }
      return knownPlies[at];
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Race race && race.at == at;
    }

    @Override
    public int hashCode() {
      return at;
    }
  }

  private static final class KeyedRace extends Race implements Keyed {
    KeyedRace(long seed, int at, int[] knownPlies) {
      super(seed, at, knownPlies);
    }

    @Override
    public long key() {
      return at;
    }
  }

  @Property(seed = "1", tries = 600)
  void takesTheQuickestOfEqualWins(
      @ForAll long seed,
      @ForAll boolean keyed,
      @ForAll boolean infinite,
      @ForAll boolean stopsAtAWin) {
    Race root =
        keyed
            ? new KeyedRace(Keys.mix(seed), 0, new int[NODES + 1])
            : new Race(Keys.mix(seed), 0, new int[NODES + 1]);
    double win = infinite ? Double.POSITIVE_INFINITY : 1;
    var query = AlphaBetaSearch.builder().tableSize(256).build().from(root);
    query
        .maximizing((race, player) -> race.isWon() ? win : 0)
        .until(value -> stopsAtAWin && value > 0);
    var decision = query.search();
    int plies = root.plies();
    assertThat(decision.value()).isEqualTo(plies < NEVER ? win : 0);
    if (plies < NEVER) {
      assertThat(1 + root.apply(decision.action().orElseThrow()).plies()).isEqualTo(plies);
    }
  }
}

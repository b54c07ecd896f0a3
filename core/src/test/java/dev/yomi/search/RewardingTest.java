package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Alpha-beta for the most rewards, against plain expectimax. */
class RewardingTest {
  record Way(int number) implements Action {}

  /** A walk on a few cells, where lines merge, chance often moves, and some cells end the game. */
  record Walk(long seed, int cell, int player) implements TurnBased<Walk, Way> {
    int draw(int salt, int bound) {
      return Math.floorMod(
          Keys.mix(Keys.combine(seed + salt, 2L * cell + (player == 0 ? 0 : 1))), bound);
    }

    @Override
    public void forEachAction(Consumer<? super Way> consumer) {
      for (int way = 0; way < (cell == 7 ? 0 : 1 + draw(0, 3)); way++) {
        consumer.accept(new Way(way));
      }
    }

    @Override
    public double chanceWeight(Way outcome) {
      return 1 + outcome.number();
    }

    @Override
    public Walk apply(Way way) {
      boolean toChance = player == 0 && draw(10 + way.number(), 4) > 0;
      return new Walk(seed, draw(20 + way.number(), 8), toChance ? CHANCE : 0);
    }

    static double reward(Walk from, Way way, Walk to, int depth) {
      return from.draw(30 + way.number(), 5) - depth;
    }

    double toCome() {
      return draw(40, 9);
    }
  }

  private static double expectimax(Walk walk, int moves, int depth) {
    List<Way> ways = new ArrayList<>();
    walk.forEachAction(ways::add);
    if (moves == 0 || ways.isEmpty()) {
      return walk.toCome();
    }
    double best = Double.NEGATIVE_INFINITY;
    double sum = 0;
    for (Way way : ways) {
      Walk next = walk.apply(way);
      int left = walk.player() == 0 ? moves - 1 : moves;
      double value = Walk.reward(walk, way, next, depth) + expectimax(next, left, depth + 1);
      best = Math.max(best, value);
      sum += walk.chanceWeight(way) * value;
    }
    return walk.player() == 0 ? best : sum / (ways.size() * (ways.size() + 1) / 2.0);
  }

  @Property(tries = 200, seed = "1")
  void agreesWithExpectimaxOverThePlayersMoves(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 5) int moves) {
    var root = new Walk(seed, 0, 0);
    var search = AlphaBetaSearch.builder().depth(moves).tableSize(1024).build();
    assertThat(search.from(root).rewarding(Walk::reward).maximizing(Walk::toCome).search().value())
        .isCloseTo(expectimax(root, moves, 0), within(1e-9));
  }

  record Duel(int player) implements TurnBased<Duel, Way> {
    @Override
    public void forEachAction(Consumer<? super Way> consumer) {
      consumer.accept(new Way(0));
    }

    @Override
    public Duel apply(Way way) {
      return new Duel(1 - player);
    }
  }

  @Test
  void refusesAnOpponent() {
    var query = AlphaBetaSearch.create().from(new Duel(0)).rewarding((from, way, to, depth) -> 1);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> query.search(Budget.children(100)))
        .withMessageContaining("one player or one team");
  }
}

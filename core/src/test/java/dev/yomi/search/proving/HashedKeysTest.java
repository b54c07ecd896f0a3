package dev.yomi.search.proving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import dev.yomi.search.Action;
import dev.yomi.search.BreadthFirstSearch;
import dev.yomi.search.Keyed;
import dev.yomi.search.Keys;
import dev.yomi.search.State;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongBinaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** However a game builds its key from {@link Keys}, a search tells its positions apart. */
class HashedKeysTest {
  private record Turn(int first, int second) implements Action {}

  /** A lock with two dials of 40 marks. */
  private record Lock(int first, int second, LongBinaryOperator hash)
      implements State<Lock, Turn>, Keyed {
    @Override
    public void forEachAction(Consumer<? super Turn> consumer) {
      List.of(new Turn(1, 0), new Turn(0, 1)).forEach(consumer);
    }

    @Override
    public Lock apply(Turn turn) {
      return new Lock((first + turn.first) % 40, (second + turn.second) % 40, hash);
    }

    @Override
    public long key() {
      return hash.applyAsLong(first, second);
    }
  }

  static Stream<Named<LongBinaryOperator>> everyPositionIsFound() {
    return Stream.of(
        named("plain", Keys::combine),
        named("the first mixed", (a, b) -> Keys.combine(Keys.mix(a), b)),
        named("the second mixed", (a, b) -> Keys.combine(a, Keys.mix(b))),
        named("both mixed", (a, b) -> Keys.combine(Keys.mix(a), Keys.mix(b))),
        named("the second mixed twice", (a, b) -> Keys.combine(a, Keys.mix(Keys.mix(b)))),
        named("chained", (a, b) -> Keys.combine(Keys.combine(0, a), b)),
        named("nested", (a, b) -> Keys.combine(a, Keys.combine(0, b))),
        named("both nested", (a, b) -> Keys.combine(Keys.combine(0, a), Keys.combine(0, b))));
  }

  @ParameterizedTest
  @MethodSource
  void everyPositionIsFound(LongBinaryOperator hash) {
    var distances = BreadthFirstSearch.create().from(new Lock(0, 0, hash)).explore();

    assertThat(distances.size()).isEqualTo(40 * 40);
  }
}

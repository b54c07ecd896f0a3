package dev.yomi.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PredictionCheckTest {
  record Order(String dish, int price) {}

  record World(int[] stock, List<Order> orders, Order opponent) {
    static World of(int stock, int price, int opponent) {
      List<Order> orders = List.of(new Order("tart", 5), new Order("pie", price));
      return new World(new int[] {1, stock}, orders, new Order("ice", opponent));
    }
  }

  static class Piece {
    private int x;
  }

  static final class Knight extends Piece {
    private final List<Knight> friends = new ArrayList<>(List.of(this));
    private transient int cache;
  }

  @Test
  void namesTheFirstDifference() {
    assertThat(compare(World.of(1, 2, 3), World.of(1, 2, 3))).isEmpty();
    assertThat(compare(World.of(1, 2, 3), World.of(1, 7, 8)))
        .contains("prediction failed at orders[1].price: expected 2, but found 7");
    assertThat(compare(World.of(1, 2, 3), World.of(6, 7, 8)))
        .contains("prediction failed at stock[1]: expected 1, but found 6");
  }

  @Test
  void skipsWhatIsUnknownAndNothingElse() {
    World expected = World.of(1, 2, 3);
    assertThat(compare(expected, World.of(1, 7, 8), "opponent", "orders[*].price")).isEmpty();
    assertThat(compare(expected, World.of(1, 7, 3), "orders[0]", "order", "price")).isPresent();
    assertThat(compare(List.of(1, 2), List.of(1, 3, 4), "[1]", "[2]")).isEmpty();
  }

  @Test
  void anExpectationAndItsUnknownsLastOneTurn() {
    PredictionCheck<World> check = PredictionCheck.ignoring();
    assertThat(check.compare(World.of(1, 2, 3))).isEmpty();
    check.expect(World.of(1, 2, 3), "opponent");
    assertThat(check.compare(World.of(1, 2, 8))).isEmpty();
    check.expect(World.of(1, 2, 3));
    assertThat(check.compare(World.of(1, 2, 8))).isPresent();
    assertThat(check.compare(World.of(1, 2, 8))).isEmpty();
  }

  @Test
  void noticesMissingAndExtraElements() {
    assertThat(compare(List.of("a"), List.of("a", "b")))
        .contains("prediction failed at [1]: expected nothing, but found \"b\"");
    assertThat(compare(Map.of("gold", 1, "wood", 2), Map.of("wood", 2)))
        .contains("prediction failed at [gold]: expected 1, but found nothing");
    assertThat(compare(Set.of(1, 2, 3), Set.of(3, 2, 1))).isEmpty();
    assertThat(compare(Optional.of(new Order("pie", 1)), Optional.empty()))
        .contains("prediction failed: expected Order, but found null");
  }

  @Test
  void readsAPlainClassAsItWasWhenExpected() {
    PredictionCheck<Knight> check = PredictionCheck.ignoring();
    var knight = new Knight();
    check.expect(knight);
    knight.cache = 9;
    ((Piece) knight).x = 4;
    assertThat(check.compare(knight)).contains("prediction failed at x: expected 0, but found 4");
  }

  private static Optional<String> compare(Object expected, Object parsed, String... unknown) {
    PredictionCheck<Object> check = PredictionCheck.ignoring(unknown);
    check.expect(expected);
    return check.compare(parsed);
  }
}

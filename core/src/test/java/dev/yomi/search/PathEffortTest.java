package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A* and IDA* do no needless work where totals tie, costs are real or lines merge. */
class PathEffortTest {
  private record Step(int by, double cost) implements Action {}

  /** An open square, walked from its first corner. A step costs its length times a cell's toll. */
  private static final class Field implements State<Field, Step>, Reversible<Step> {
    private final int side;
    private final IntToDoubleFunction toll;
    private int cell;

    Field(int side, IntToDoubleFunction toll, int cell) {
      this.side = side;
      this.toll = toll;
      this.cell = cell;
    }

    @Override
    public void forEachAction(Consumer<? super Step> consumer) {
      for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
          int x = cell % side + dx;
          int y = cell / side + dy;
          if ((dx != 0 || dy != 0) && Math.min(x, y) >= 0 && Math.max(x, y) < side) {
            double cost = Math.hypot(dx, dy) * toll.applyAsDouble(y * side + x);
            consumer.accept(new Step(dy * side + dx, cost));
          }
        }
      }
    }

    @Override
    public Field apply(Step step) {
      return new Field(side, toll, cell + step.by);
    }

    @Override
    public void perform(Step step) {
      cell += step.by;
    }

    @Override
    public void undo(Step step) {
      cell -= step.by;
    }

    @Override
    public long key() {
      return cell;
    }

    /** The length of the way to the middle of the far edge. */
    double distance() {
      int dx = Math.abs(side / 2 - cell % side);
      int dy = side - 1 - cell / side;
      return Math.abs(dx - dy) + Math.sqrt(2) * Math.min(dx, dy);
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 0.1, 1e-200, 1e9 / 7})
  void anExactEstimateLeadsStraightToTheGoal(double toll) {
    var root = new Field(200, cell -> toll, 0);
    var aStar = DijkstraSearch.create().from(root).until(at -> at.distance() == 0);
    var ida = IdaStarSearch.create().from(root).until(at -> at.distance() == 0);
    for (var result :
        List.of(
            aStar.guidedBy(at -> toll * at.distance()).search(),
            ida.guidedBy(at -> toll * at.distance()).search(Budget.children(10_000)))) {
      assertThat(result.path().orElseThrow().length()).isEqualTo(199);
      assertThat(result.statistics().expanded()).isEqualTo(199);
    }
  }

  @Test
  void ofEqualTotalsTheLowerEstimateGoesFirstWhateverTheOrder() {
    for (var offered : List.of(List.of(1, 2, 3), List.of(3, 2, 1), List.of(2, 3, 1))) {
      var result =
          DijkstraSearch.create()
              .from(Vertex.of(0, at -> at == 0 ? offered : List.of(3)))
              .until(at -> at.value() == 3)
              .costing((from, step, to) -> to.value() - from.value())
              .guidedBy(at -> 3 - at.value())
              .search();
      assertThat(result.statistics().expanded()).isEqualTo(1);
    }
  }

  @Test
  void endlessFreeStepsDoNotHideAGoal() {
    for (int goal : new int[] {-5, 5}) {
      var result =
          DijkstraSearch.create()
              .from(Vertex.of(0, at -> List.of(at - 1, at + 1)))
              .until(at -> at.value() == goal)
              .costing((from, step, to) -> 0)
              .guidedBy(at -> 0)
              .search(Budget.children(100));
      assertThat(result.path().orElseThrow().length()).isEqualTo(5);
    }
  }

  /** After Martelli: each node improves all below it, and the estimates put the lowest first. */
  @Test
  void anInconsistentEstimateTakesAtMostQuadraticWork() {
    int top = 30;
    var result =
        DijkstraSearch.create()
            .from(Vertex.of(top, at -> IntStream.range(at == 1 ? 0 : 1, at).boxed().toList()))
            .until(at -> at.value() == 0)
            .costing(
                (from, step, to) ->
                    to.value() == 0 ? 1L << 40 : (1L << from.value()) - (2L << to.value()) + 1)
            .guidedBy(at -> at.value() == 0 ? 0 : 4L << at.value())
            .search(Budget.children(100_000));
    assertThat(result.path().orElseThrow().score()).isEqualTo((1L << 40) + top - 1);
    assertThat(result.statistics().expanded()).isLessThan(top * top);
  }

  @Property(seed = "1", tries = 30)
  void idaStarTakesFewPassesOverRealCosts(@ForAll long seed, @ForAll boolean guided) {
    var root = new Field(20, cell -> 1 + (Keys.combine(seed, cell) >>> 11) * 0x1p-52, 0);
    var cheapest = DijkstraSearch.create().from(root).until(at -> at.distance() == 0).search();
    var result =
        IdaStarSearch.create()
            .from(root)
            .until(at -> at.distance() == 0)
            .guidedBy(at -> guided ? at.distance() : 0)
            .search(Budget.children(40 * cheapest.statistics().children()));
    assertThat(result.path().orElseThrow().score())
        .isCloseTo(cheapest.path().orElseThrow().score(), within(1e-11));
  }

  @Test
  void idaStarProvesThatThereIsNoPath() {
    var query = IdaStarSearch.create().from(new Field(20, cell -> 1, 0)).until(at -> false);
    assertThat(query.search(Budget.children(200_000)).statistics().stopReason())
        .isEqualTo(StopReason.SPACE_EXHAUSTED);
  }
}

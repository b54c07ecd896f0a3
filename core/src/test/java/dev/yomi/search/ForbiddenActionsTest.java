package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** No search applies an action that its filter or an infinite cost forbids. */
class ForbiddenActionsTest {
  private record Step(int by, double cost) implements Action {}

  private static final List<Step> STEPS =
      List.of(new Step(-1, Double.POSITIVE_INFINITY), new Step(1, 1));
  private static final BiPredicate<Object, Step> FORWARDS = (state, step) -> step.by > 0;

  /** Has no key, so its {@code equals} is tried at the root. */
  private record Corridor(int at) implements TurnBased<Corridor, Step> {
    @Override
    public void forEachAction(Consumer<? super Step> consumer) {
      if (at < 3) {
        STEPS.forEach(consumer);
      }
    }

    @Override
    public Corridor apply(Step step) {
      assertThat(step.by).as("the step applied").isPositive();
      return new Corridor(at + step.by);
    }

    @Override
    public int player() {
      return at % 2;
    }

    @Override
    public boolean isCooperative() {
      return true;
    }
  }

  private static final class Walker implements Reversible<Step> {
    Corridor now = new Corridor(0);

    @Override
    public void forEachAction(Consumer<? super Step> consumer) {
      now.forEachAction(consumer);
    }

    @Override
    public void perform(Step step) {
      now = now.apply(step);
    }

    @Override
    public void undo(Step step) {
      now = new Corridor(now.at - step.by);
    }

    @Override
    public long key() {
      return now.at;
    }
  }

  private final Corridor root = new Corridor(0);

  @Test
  void aFilteredActionIsNeverApplied() {
    List<Line<Step>> lines =
        List.of(
            BreadthFirstSearch.create()
                .from(root)
                .filtering(FORWARDS)
                .until(s -> s.at == 3)
                .search()
                .path()
                .orElseThrow(),
            DijkstraSearch.create()
                .from(root)
                .filtering(FORWARDS)
                .costing((from, step, to) -> 1)
                .until(s -> s.at == 3)
                .search()
                .path()
                .orElseThrow(),
            BeamSearch.create().from(root).filtering(FORWARDS).maximizing(Corridor::at).search(),
            ChokudaiSearch.create()
                .from(root)
                .filtering(FORWARDS)
                .maximizing(Corridor::at)
                .search(),
            UndoBeamSearch.create()
                .from(new Walker())
                .filtering(FORWARDS)
                .maximizing(Walker::key)
                .search());
    assertThat(lines).extracting(Line::length).containsOnly(3);
    var alphaBeta = AlphaBetaSearch.create();
    assertThat(
            alphaBeta
                .from(root)
                .filtering(FORWARDS)
                .maximizing((s, p) -> s.at)
                .search()
                .principalVariation())
        .hasSize(3);
    var inPlace = alphaBeta.from(new Walker(), walker -> walker.now.player()).filtering(FORWARDS);
    assertThat(inPlace.maximizing((w, p) -> w.key()).solve(0, 9, Budget.unlimited()).value())
        .isEqualTo(3);
  }

  @Test
  void anActionOfInfiniteCostIsNeverApplied() {
    assertThat(DijkstraSearch.create().from(root).explore().size()).isEqualTo(4);
    var query = IdaStarSearch.create().from(new Walker()).until(walker -> walker.key() == 3);
    assertThat(query.search().path().orElseThrow().score()).isEqualTo(3);
    query.costing((walker, step) -> step.cost * (1 + walker.key()));
    assertThat(query.search().path().orElseThrow().score()).isEqualTo(1 + 2 + 3);
  }
}

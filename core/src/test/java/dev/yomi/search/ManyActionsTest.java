package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/**
 * A state with half a million actions. Work that grew with their square would take minutes, so the
 * time limit only keeps such a search from hanging the build.
 */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ManyActionsTest {
  private static final int ACTIONS = 500_000;

  private record Pick(int index) implements Action {}

  private record Choice(long key) implements TurnBased<Choice, Pick>, Keyed {
    @Override
    public void forEachAction(Consumer<? super Pick> consumer) {
      for (int index = 0; key < 0 && index < ACTIONS; index++) {
        consumer.accept(new Pick(index));
      }
    }

    @Override
    public Choice apply(Pick pick) {
      return new Choice(pick.index);
    }

    @Override
    public int player() {
      return 0;
    }

    /** A permutation of the indices, whose greatest value is ACTIONS - 1. */
    double worth() {
      return key * 7919 % ACTIONS;
    }
  }

  private final Choice root = new Choice(-1);

  @Test
  void theBeamsTakeThemAll() {
    assertThat(BeamSearch.create().from(root).maximizing(Choice::worth).search().score())
        .isEqualTo(ACTIONS - 1);
    var plan = ChokudaiSearch.create().from(root).maximizing(Choice::worth).search();
    assertThat(plan.score()).isEqualTo(ACTIONS - 1);
    assertThat(plan.statistics().expanded()).isEqualTo(ACTIONS + 1);
  }

  @Test
  void alphaBetaOrdersThemAll() {
    var query = AlphaBetaSearch.create().from(root).maximizing((state, player) -> state.worth());
    query.ordering((state, pick) -> pick.index % 1000);
    assertThat(query.search().value()).isEqualTo(ACTIONS - 1);
    assertThat(query.solve(ACTIONS - 2, ACTIONS, Budget.unlimited()).value())
        .isEqualTo(ACTIONS - 1);
  }
}

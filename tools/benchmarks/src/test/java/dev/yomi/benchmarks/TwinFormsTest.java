package dev.yomi.benchmarks;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yomi.benchmarks.twins.Brewing;
import dev.yomi.benchmarks.twins.CoinWalk;
import dev.yomi.benchmarks.twins.Four;
import dev.yomi.check.StateCheck;
import dev.yomi.search.AlphaBetaSearch;
import dev.yomi.search.BeamSearch;
import org.junit.jupiter.api.Test;

/** The twins' fast forms, held to their plain ones. */
class TwinFormsTest {
  private final StateCheck check = StateCheck.standard().playouts(50);

  @Test
  void coinWalk() {
    var query = BeamSearch.create().from(CoinWalk.start()).maximizing(CoinWalk::coins);
    check.verify(query.expanding(CoinWalk::expand).recycling(CoinWalk::start, CoinWalk::applyInto));
  }

  @Test
  void brewing() {
    var query = BeamSearch.create().from(Brewing.START).maximizing(Brewing::worth);
    check.verify(query.rewarding(Brewing::reward).expanding(Brewing::expand));
  }

  @Test
  void four() {
    var query = AlphaBetaSearch.create().from(Four.after("")).maximizing(Four::score);
    check.verify(query.bounding(Four::most));
    query.bounding((four, player) -> four.most(player) - (four.safe() == 0 ? 0 : 1));
    assertThatThrownBy(() -> check.verify(query))
        .hasMessageStartingWith("a player got more than bounding allowed");
  }
}

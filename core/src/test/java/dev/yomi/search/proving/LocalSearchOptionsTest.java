package dev.yomi.search.proving;

import static dev.yomi.search.Neighborhood.REFUSED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.yomi.search.AnnealingSearch;
import dev.yomi.search.Budget;
import dev.yomi.search.EvolutionSearch;
import dev.yomi.search.proving.Control.Cart;
import dev.yomi.search.proving.Control.Push;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The options of annealing and evolution, in any combination and on any budget. */
@DrawsOptions
class LocalSearchOptionsTest {
  @Property(seed = "1")
  void annealing(@ForAll Options options) {
    Landscape traps = Landscape.traps();
    var builder = AnnealingSearch.builder();
    double cold = options.has("falling to 0") ? 0 : 0.5;
    options.maybe("temperatures", () -> builder.temperatures(3, cold));
    var query = builder.build().from(traps.start().clone()).maximizing(traps::score);
    query.trying(1, traps.neighborhood()).seed(options.seed());
    query.trying(options.has("a second neighbourhood") ? 5 : 0, traps.neighborhood());
    query.trying(options.has("a useless neighbourhood") ? 9 : 0, (bits, random, least) -> REFUSED);
    Budget budget = options.budget(3000);

    var result = query.search(double[]::clone, budget);

    assertThat(result.score())
        .isCloseTo(traps.score(result.best()), within(0.0))
        .isGreaterThanOrEqualTo(result.scoreAt(0.5))
        .isGreaterThanOrEqualTo(traps.score(traps.start()));
    assertThat(budget.isSpent()).isTrue();
    assertThat(result.tried(0) + result.tried(1) + result.tried(2))
        .isEqualTo(budget.childrenSpent());
  }

  @Property(seed = "2")
  void evolution(@ForAll Options options) {
    Control start = new Cart(1, 0, 0, 0);
    Control world = options.has("sampling") ? new Cart(1, 0, 2, 0) : start;
    List<Double> wind = options.has("facing") ? List.of(0.5, -0.25, 0.5) : List.of();
    double fuelPrice = options.has("rewarding") ? 0.1 : 0;
    var builder = EvolutionSearch.builder();
    options.maybe("depth", () -> builder.depth(4));
    options.maybe("temperatures", () -> builder.temperatures(1, 0));
    var query = builder.build().from(start, Control::apply).drawing(Push::any).seed(options.seed());
    query.maximizing(Control::score);
    options.maybe("mutating", () -> query.mutating(Push::near));
    options.maybe("endingWhen", () -> query.endingWhen(Control::isOver));
    options.maybe("startingFrom", () -> query.startingFrom(Collections.nCopies(6, new Push(0.2))));
    options.maybe("sampling", () -> query.sampling(2, random -> world));
    options.maybe("facing", () -> query.facing(wind, LocalSearchOptionsTest::blown));
    options.maybe("rewarding", () -> query.rewarding((from, push, to, d) -> -0.1 * push.force()));

    var plan = query.search(options.budget(1000));

    Control end = world;
    double fuel = 0;
    for (int turn = 0; turn < plan.length(); turn++) {
      Push push = plan.actions().get(turn);
      end = blown(end, push, turn < wind.size() ? wind.get(turn) : 0);
      fuel += push.force();
    }
    assertThat(plan.length())
        .isBetween(1, options.has("depth") ? 4 : options.has("endingWhen") ? 8 : 10);
    assertThat(plan.end()).isEqualTo(end);
    assertThat(plan.score()).isCloseTo(end.score() - fuelPrice * fuel, within(1e-9));
  }

  private static Control blown(Control cart, Push push, double wind) {
    return cart.apply(new Push(push.force() + wind));
  }
}

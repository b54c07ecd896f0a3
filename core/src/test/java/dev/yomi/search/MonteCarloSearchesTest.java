package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.yomi.search.OpponentSearchContractTest.Endless;
import dev.yomi.search.RandomGame.Branch;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class MonteCarloSearchesTest {
  private final MonteCarloTreeSearch uct = MonteCarloTreeSearch.create();
  private final JointSearch duct = JointSearch.decoupled().build();

  /** Both players pick from {@code size} actions, {@code rounds} times. Picks are kept in turn. */
  record Picks(int size, int rounds, List<Integer> picks) implements Joint<Picks, Branch> {
    @Override
    public int players() {
      return 2;
    }

    @Override
    public void forEachAction(int player, Consumer<? super Branch> consumer) {
      for (int index = 0; index < size && picks.size() < 2 * rounds; index++) {
        consumer.accept(new Branch(index));
      }
    }

    @Override
    public Picks apply(List<Branch> both, RandomGenerator chance) {
      List<Integer> longer = new ArrayList<>(picks);
      both.forEach(pick -> longer.add(pick.index()));
      return new Picks(size, rounds, longer);
    }
  }

  @Property(seed = "2", tries = 500)
  void decoupledUctFindsTheDominantMove(
      @ForAll long seed,
      @ForAll @IntRange(min = 2, max = 7) int size,
      @ForAll @IntRange(max = 1) int me,
      @ForAll boolean zeroSum) {
    var random = new SplittableRandom(seed);
    int dominant = random.nextInt(size);
    double[][] mine = new double[size][size];
    double[][] theirs = new double[size][size];
    for (int reply = 0; reply < size; reply++) {
      double best = 0;
      for (int pick = 0; pick < size; pick++) {
        mine[pick][reply] = random.nextDouble(100);
        theirs[pick][reply] = random.nextDouble(100);
        best = pick == dominant ? best : Math.max(best, mine[pick][reply]);
      }
      mine[dominant][reply] = best + random.nextDouble(5, 20);
    }
    Payoff<Picks> payoff =
        (end, player) -> {
          int pick = end.picks().get(me);
          int reply = end.picks().get(1 - me);
          double own = mine[pick][reply];
          return player == me ? own : zeroSum ? -own : theirs[pick][reply];
        };
    var query = duct.from(new Picks(size, 1, List.of())).maximizing(payoff).seed(seed);
    assertThat(query.search(Budget.children(5000)).get(me).action()).contains(new Branch(dominant));
  }

  @Test
  void decoupledUctMixesRockPaperScissors() {
    Payoff<Picks> payoff =
        (end, p) -> Math.floorMod(end.picks().get(p) - end.picks().get(1 - p) + 1, 3) - 1;
    var query = duct.from(new Picks(3, 1, List.of())).maximizing(payoff);
    // UCB1's shares circle round the equilibrium, so only their mean over seeds is a third.
    int seeds = 50;
    double[] means = new double[3];
    for (int seed = 0; seed < seeds; seed++) {
      var decision = query.seed(seed).search(Budget.children(5_000)).get(0);
      for (int index = 0; index < 3; index++) {
        double share = decision.share(new Branch(index));
        assertThat(share).as("seed %d", seed).isBetween(0.1, 0.6);
        means[index] += share / seeds;
      }
    }
    assertThat(means).containsExactly(new double[] {1 / 3.0, 1 / 3.0, 1 / 3.0}, within(0.04));
  }

  @Test
  void decoupledUctLooksPastWhatRandomPlayoutsSay() {
    // Opening with 0 is a safe 0.6. Opening with 1 pays 1, but only if both later picks are 2.
    Payoff<Picks> payoff =
        (end, player) -> {
          List<Integer> picks = end.picks();
          boolean found = picks.get(0) == 1 && picks.get(2) == 2 && picks.get(4) == 2;
          double score = picks.get(0) == 0 ? 0.6 : found ? 1 : 0.3;
          return player == 0 ? score : -score;
        };
    var query = duct.from(new Picks(3, 3, List.of())).maximizing(payoff);
    assertThat(query.search(Budget.children(200_000)).get(0).action()).contains(new Branch(1));
  }

  @Property(seed = "3", tries = 100)
  void uctFindsAMinimaxMoveWhenPlayersMoveTwiceInARow(@ForAll long seed) {
    var root = new RandomGame(seed, 2, Long.MAX_VALUE, 4, 0);
    Payoff<RandomGame> result = (state, player) -> Math.signum(state.score(player));
    var exact = AlphaBetaSearch.builder().tableSize(64).build();
    int me = root.player();
    uct.from(root)
        .maximizing(result)
        .search(Budget.children(20_000))
        .action()
        .map(root::apply)
        .ifPresent(
            child -> {
              double value = exact.from(child).maximizing(result).search().value();
              assertThat((child.player() == me ? value : -value) + 0.0)
                  .isEqualTo(exact.from(root).maximizing(result).search().value());
            });
  }

  @Test
  void theSeedDecidesAndTheUnitOfThePayoffDoesNot() {
    assertThat(centreShare(1, 1)).isEqualTo(centreShare(1, 1024)).isNotEqualTo(centreShare(2, 1));
  }

  @Test
  void playoutsFollowThePolicyForTheirDepth() {
    List<Integer> movers = new ArrayList<>();
    var query = MonteCarloTreeSearch.builder().playoutDepth(3).build().from(ConnectFour.after(""));
    query.playingOut(
        (board, player, drops, random) -> {
          movers.add(player);
          return new ConnectFour.Drop(0);
        });
    query.maximizing((board, player) -> Long.bitCount(board.stones() & 7));
    assertThat(query.search(Budget.children(4)).value()).isEqualTo(3);
    assertThat(movers).containsExactly(1, 0, 1);
  }

  @Test
  void refusesWhatCannotWork() {
    var query = uct.from(Endless.of(2)).maximizing((state, player) -> Double.POSITIVE_INFINITY);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> query.search(Budget.children(5000)))
        .withMessageContaining("finite");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> JointSearch.decoupled().exploration(Double.NaN))
        .withMessageContaining("exploration");
  }

  private double centreShare(long seed, double unit) {
    return uct.from(ConnectFour.after(""))
        .maximizing((board, player) -> unit * board.score(player))
        .seed(seed)
        .search(Budget.children(50_000))
        .share(new ConnectFour.Drop(3));
  }
}

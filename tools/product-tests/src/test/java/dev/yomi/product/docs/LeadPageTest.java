package dev.yomi.product.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.learn.Features;
import dev.yomi.learn.Network;
import dev.yomi.learn.SelfPlay;
import dev.yomi.learn.Training;
import dev.yomi.search.Action;
import dev.yomi.search.Alternating;
import dev.yomi.search.BestFirstMinimaxSearch;
import dev.yomi.search.Budget;
import dev.yomi.search.Joint;
import dev.yomi.search.Payoff;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

/** The manual's example of a lead, learned on a game of simultaneous moves. */
class LeadPageTest {
  enum Work implements Action {
    HARVEST,
    PLANT
  }

  /** Two farmers at once harvest a coin from each of their trees, or plant another. */
  record Farms(int turnsLeft, int[] trees, int[] coins) implements Joint<Farms, Work> {
    static final Farms START = new Farms(10, new int[] {1, 1}, new int[2]);

    @Override
    public int players() {
      return 2;
    }

    @Override
    public void forEachAction(int player, Consumer<? super Work> consumer) {
      if (turnsLeft > 0) {
        List.of(Work.values()).forEach(consumer);
      }
    }

    @Override
    public Farms apply(List<Work> works, RandomGenerator chance) {
      var next = new Farms(turnsLeft - 1, trees.clone(), coins.clone());
      for (int farmer = 0; farmer < 2; farmer++) {
        next.trees[farmer] += works.get(farmer) == Work.PLANT ? 1 : 0;
        next.coins[farmer] += works.get(farmer) == Work.PLANT ? 0 : trees[farmer];
      }
      return next;
    }

    int lead(int farmer) {
      return coins[farmer] - coins[1 - farmer];
    }
  }

  @Test
  void theFarmerLearnsToPlantFirst() {
    Features<Alternating<Farms, Work>> features =
        Features.of(
            13,
            (turn, on) -> {
              on.accept(turn.position().turnsLeft());
              on.accept(11, turn.position().trees()[turn.player()]);
              on.accept(12, turn.position().trees()[1 - turn.player()]);
            });
    Payoff<Alternating<Farms, Work>> lead = (turn, player) -> turn.position().lead(player);
    var selfPlay =
        SelfPlay.toLead(features, random -> Alternating.of(Farms.START, 0, random), lead);

    Training training = selfPlay.withUnits(8).start(1);
    training.play(2000, Duration.ofDays(1), 1);
    assertThat(training.findWeakness()).isEmpty();
    Network network = training.network();
    var bestFirst = BestFirstMinimaxSearch.create();
    Farms farms = Farms.START;
    int me = 1;
    var random = new SplittableRandom(1);
    Budget budget = Budget.children(2);

    var payoff = network.lead(features, lead);
    var decision =
        bestFirst.from(Alternating.of(farms, me, random)).maximizing(payoff).search(budget);
    Work work = decision.action().orElseThrow().action();
    assertThat(work).isEqualTo(Work.PLANT);
  }
}

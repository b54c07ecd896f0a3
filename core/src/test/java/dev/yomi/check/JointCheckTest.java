package dev.yomi.check;

import static dev.yomi.check.StateCheckTest.assertBreaks;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.yomi.check.internal.Rule;
import dev.yomi.search.Action;
import dev.yomi.search.Joint;
import dev.yomi.search.JointSearch;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Three players add to a pot, in a game that is broken on purpose in one way at a time. */
class JointCheckTest {
  private static final int TURNS = 5;
  private final StateCheck check = StateCheck.standard().playouts(40);

  record Bid(int coins) implements Action {}

  /** An action with equals, and the hash code of its address. */
  record Unhashed(Object identity) implements Action {
    @Override
    public boolean equals(Object other) {
      return other instanceof Unhashed;
    }

    @Override
    public int hashCode() {
      return identity.hashCode();
    }
  }

  /** Player 2 is out from turn 1. The fault shows on turn 2. It has no working equals. */
  record Pot(Rule fault, SplittableRandom own, int turn, int[] coins, List<Action> last)
      implements Joint<Pot, Action> {
    static Pot start(Rule fault) {
      return new Pot(fault, new SplittableRandom(1), 0, new int[1], List.of());
    }

    private boolean shows(Rule rule) {
      return fault == rule && turn == 2;
    }

    @Override
    public int players() {
      return shows(Rule.SIDES_CHANGE) ? 2 : 3;
    }

    @Override
    public int side(int player) {
      return shows(Rule.BAD_SIDES) ? -1 : player % 2;
    }

    @Override
    public void forEachAction(int player, Consumer<? super Action> consumer) {
      if (turn < (player == 2 ? 1 : TURNS)) {
        consumer.accept(new Bid(0));
        consumer.accept(new Bid(shows(Rule.DUPLICATE_ACTION) ? 0 : player + 1));
        if (shows(Rule.UNSTABLE)) {
          consumer.accept(new Action() {});
        } else if (shows(Rule.ACTION_HASH_CODES_DIFFER)) {
          consumer.accept(new Unhashed(new Object()));
        }
      }
    }

    @Override
    public Pot apply(List<Action> bids, RandomGenerator chance) {
      assertThat(bids.get(2) == null).as("player 2 is out").isEqualTo(turn >= 1);
      int[] next = shows(Rule.MUTATES) ? coins : coins.clone();
      next[0] += 1 + (shows(Rule.UNREPEATABLE) ? own : chance).nextInt(2);
      for (Action bid : bids) {
        next[0] += bid == null ? 0 : ((Bid) bid).coins;
      }
      if (shows(Rule.LIST_CHANGED)) {
        bids.set(0, null);
      }
      return new Pot(fault, own, turn + 1, next, shows(Rule.LIST_KEPT) ? bids : List.of());
    }

    double share(int side) {
      return side == 0 ? coins[0] : -coins[0];
    }

    Action any(int player, SplittableRandom random) {
      List<Action> bids = Joint.actionsOf(this, player);
      return bids.isEmpty() ? null : bids.get(random.nextInt(bids.size()));
    }

    Pot finish(SplittableRandom random, int turns) {
      Pot pot = this;
      while (pot.turn < turns) {
        pot =
            pot.apply(
                Arrays.asList(pot.any(0, random), pot.any(1, random), pot.any(2, random)), random);
      }
      return pot;
    }
  }

  private static JointSearch.Query<Pot, Action> query(Rule fault) {
    return JointSearch.smitsimax().build().from(Pot.start(fault)).maximizing(Pot::share);
  }

  @Test
  void aSoundGamePassesAloneAndInQueries() {
    check.verify(Pot.start(null));
    check.uniform(true).verify(query(null).drawing(Pot::any));
    check.verify(query(null).finishing((pot, random) -> pot.finish(random, TURNS)));
    check.verify(JointSearch.decoupled().build().from(Pot.start(null)).drawing(Pot::any));
  }

  @ParameterizedTest
  @EnumSource(
      names = {
        "SIDES_CHANGE",
        "BAD_SIDES",
        "DUPLICATE_ACTION",
        "UNSTABLE",
        "ACTION_HASH_CODES_DIFFER",
        "MUTATES",
        "UNREPEATABLE",
        "LIST_CHANGED",
        "LIST_KEPT"
      })
  void catchesEachFault(Rule fault) {
    assertBreaks(fault, () -> check.verify(Pot.start(fault)))
        .hasMessageContaining("null] with new SplittableRandom(");
    assertBreaks(fault, () -> check.verify(query(fault)));
  }

  @Test
  void perftRefusesChance() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Perft.lines(Pot.start(null), 1))
        .withMessageContaining("chance");
  }

  @Test
  void perftCountsEveryCombinationOfThoseWhoAreStillIn() {
    // Player p has p + 2 bids, and plays p + 1 turns.
    record Sum(int turn, int coins) implements Joint<Sum, Bid> {
      @Override
      public int players() {
        return 3;
      }

      @Override
      public void forEachAction(int player, Consumer<? super Bid> consumer) {
        for (int bid = 0; bid < player + 2 && turn <= player; bid++) {
          consumer.accept(new Bid(bid));
        }
      }

      @Override
      public Sum apply(List<Bid> bids, RandomGenerator chance) {
        assertThat(bids.subList(0, turn)).allMatch(bid -> bid == null);
        return new Sum(turn + 1, coins + bids.stream().skip(turn).mapToInt(Bid::coins).sum());
      }
    }
    assertThat(Perft.lines(new Sum(0, 0), 4)).containsExactly(1L, 24L, 24L * 12, 24L * 12 * 4, 0L);
    assertThat(Perft.positions(new Sum(0, 0), 4)).containsExactly(1L, 7L, 12L, 15L, 0L);
  }

  @Test
  void catchesADrawForAPlayerWhoIsOut() {
    assertBreaks(
            Rule.ILLEGAL_DRAW,
            () ->
                check.verify(
                    query(null)
                        .drawing((pot, player, random) -> pot.turn < TURNS ? new Bid(0) : null)))
        .hasMessageContaining("gave player 2 Bid[coins=0]");
  }

  @Test
  void catchesAPlayoutThatStopsEarly() {
    assertBreaks(
        Rule.SKEWED_PAYOFFS,
        () -> check.verify(query(null).finishing((pot, random) -> pot.finish(random, TURNS - 1))));
  }

  @Test
  void catchesAnotherGeneratorByEqualsWhereThereIsNoToString() {
    var own = new SplittableRandom(1);
    final class Sealed implements Joint<Sealed, Bid> {
      private final int coins;

      Sealed(int coins) {
        this.coins = coins;
      }

      @Override
      public int players() {
        return 1;
      }

      @Override
      public void forEachAction(int player, Consumer<? super Bid> consumer) {
        consumer.accept(new Bid(0));
      }

      @Override
      public Sealed apply(List<Bid> bids, RandomGenerator chance) {
        return new Sealed(coins + own.nextInt(2));
      }

      @Override
      public boolean equals(Object other) {
        return other instanceof Sealed pot && coins == pot.coins;
      }

      @Override
      public int hashCode() {
        return coins;
      }
    }
    assertBreaks(Rule.UNREPEATABLE, () -> check.verify(new Sealed(0)));
  }
}

package dev.yomi.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.yomi.learn.Games.Dice;
import dev.yomi.learn.Games.Nim;
import dev.yomi.learn.Games.Pick;
import dev.yomi.learn.internal.Weights;
import dev.yomi.search.Alternating;
import dev.yomi.search.BestFirstMinimaxSearch;
import dev.yomi.search.Budget;
import dev.yomi.search.Joint;
import dev.yomi.search.Payoff;
import dev.yomi.search.TurnBased;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Self-play for a lead, with simultaneous moves and on a table; and how it finds that it failed.
 */
class KindsOfGameTest {
  private static final Duration FOREVER = Duration.ofDays(1);

  @TempDir Path folder;

  /** Take 1 to 3 of the counters; whoever takes the last earns 10, and each move costs nothing. */
  record Race(int left, int player, int lead) implements TurnBased<Race, Pick> {
    static final Features<Race> FEATURES = Features.of(21, (race, on) -> on.accept(race.left));
    static final Payoff<Race> LEAD = (race, asked) -> asked == 0 ? race.lead : -race.lead;

    @Override
    public void forEachAction(Consumer<? super Pick> consumer) {
      new Nim(left, player).forEachAction(consumer);
    }

    @Override
    public Race apply(Pick take) {
      int earned = take.number() < left ? 0 : player == 0 ? 10 : -10;
      return new Race(left - take.number(), 1 - player, lead + earned);
    }
  }

  /** Both at once harvest 1 for each of their fields, or add a field. Early on it pays to add. */
  record Fields(int turnsLeft, List<Integer> fields, List<Integer> crops)
      implements Joint<Fields, Pick> {
    static final Fields START = new Fields(8, List.of(1, 1), List.of(0, 0));

    @Override
    public int players() {
      return 2;
    }

    @Override
    public void forEachAction(int player, Consumer<? super Pick> consumer) {
      for (int adds = 0; adds < 2 && turnsLeft > 0; adds++) {
        consumer.accept(new Pick(adds));
      }
    }

    @Override
    public Fields apply(List<Pick> picks, RandomGenerator chance) {
      int first = picks.get(0).number();
      int second = picks.get(1).number();
      return new Fields(
          turnsLeft - 1,
          List.of(fields.get(0) + first, fields.get(1) + second),
          List.of(
              crops.get(0) + (1 - first) * fields.get(0),
              crops.get(1) + (1 - second) * fields.get(1)));
    }
  }

  private static Training trained(SelfPlay selfPlay, int games) {
    Training training = selfPlay.start(1);
    training.play(games, FOREVER, 2);
    return training;
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void learnsTheLeadStillToCome(boolean table) {
    var selfPlay = SelfPlay.toLead(Race.FEATURES, random -> new Race(20, 0, 0), Race.LEAD);
    Training training = trained(table ? selfPlay.withTable() : selfPlay.withUnits(16), 4000);
    var lead = training.network().lead(Race.FEATURES, Race.LEAD);
    for (int left = 1; left <= 16; left++) {
      var race = new Race(left, 1, 3);
      assertThat(lead.of(race, 1))
          .isCloseTo(left % 4 == 0 ? -13 : 7, within(4.0))
          .isEqualTo(-lead.of(race, 0));
    }
    assertThat(lead.of(new Race(0, 1, 3), 0)).isEqualTo(3);
    assertThatThrownBy(() -> training.network().payoff(Race.FEATURES, Race.LEAD))
        .hasMessageContaining("trained for points");
    assertThat(training.findSilence()).isEmpty();
    assertThat(training.findWeakness()).isEmpty();
  }

  @Test
  void learnsASimultaneousGameFromFeaturesThatShowNoAction() {
    Features<Alternating<Fields, Pick>> features =
        Features.of(
            11,
            (turn, on) -> {
              on.accept(turn.position().turnsLeft());
              on.accept(9, turn.position().fields().get(turn.player()));
              on.accept(10, turn.position().fields().get(1 - turn.player()));
            });
    Payoff<Alternating<Fields, Pick>> lead =
        (turn, player) ->
            turn.position().crops().get(player) - turn.position().crops().get(1 - player);
    var selfPlay =
        SelfPlay.toLead(features, random -> Alternating.of(Fields.START, 0, random), lead);
    var payoff = trained(selfPlay.withUnits(16), 6000).network().lead(features, lead);
    Fields game = Fields.START;
    var random = new SplittableRandom(1);
    var search = BestFirstMinimaxSearch.create();
    while (game.turnsLeft() > 0) {
      var decision =
          search
              .from(Alternating.of(game, 1, random))
              .maximizing(payoff)
              .search(Budget.children(2));
      game = game.apply(List.of(new Pick(0), decision.action().orElseThrow().action()), random);
    }
    // Three or four fields more, and then harvests, are best.
    assertThat(game.crops().get(1)).isGreaterThanOrEqualTo(18);
  }

  /** Both at once take 4 for sure, or 8 one time in four. */
  record Mine(int turnsLeft, int lead) implements Joint<Mine, Pick> {
    @Override
    public int players() {
      return 2;
    }

    @Override
    public void forEachAction(int player, Consumer<? super Pick> consumer) {
      for (int gambles = 0; gambles < 2 && turnsLeft > 0; gambles++) {
        consumer.accept(new Pick(gambles));
      }
    }

    @Override
    public Mine apply(List<Pick> picks, RandomGenerator chance) {
      return new Mine(turnsLeft - 1, lead + ore(picks.get(0), chance) - ore(picks.get(1), chance));
    }

    private static int ore(Pick pick, RandomGenerator chance) {
      return pick.number() == 0 ? 4 : chance.nextInt(4) == 0 ? 8 : 0;
    }
  }

  @Test
  void aSearchOfSimultaneousMovesDoesNotForeseeChance() {
    Features<Alternating<Mine, Pick>> features =
        Features.of(4, (turn, on) -> on.accept(turn.position().turnsLeft()));
    Payoff<Alternating<Mine, Pick>> lead =
        (turn, player) -> (1 - 2 * player) * turn.position().lead();
    var selfPlay =
        SelfPlay.toLead(features, random -> Alternating.of(new Mine(3, 0), 0, random), lead);
    var payoff = trained(selfPlay.withUnits(4), 128).network().lead(features, lead);
    var random = new SplittableRandom(1);
    var search = BestFirstMinimaxSearch.create();
    int gambles = 0;
    for (int i = 0; i < 200; i++) {
      var query = search.from(Alternating.of(new Mine(2, 0), i % 2, random)).maximizing(payoff);
      gambles += query.search(Budget.children(30)).action().orElseThrow().action().number();
    }
    // With foresight it gambles one time in four.
    assertThat(gambles).isLessThan(20);
  }

  @Test
  void aTableLearnsWhereChanceIsToMoveAndResumesExactly() throws IOException {
    Features<Dice> wide =
        Features.of(
            2_000_000,
            (dice, on) -> on.accept(70_000 * (2 * dice.turnsLeft() + (dice.rolling() ? 1 : 0))));
    var selfPlay =
        SelfPlay.toScore(
            wide, random -> new Dice(12, false), (from, pick, to, depth) -> pick.number());
    Training straight = trained(selfPlay.withTable(), 4096);
    var toCome = straight.network().scoreToCome(wide);
    for (int turns = 1; turns <= 8; turns++) {
      assertThat(toCome.applyAsDouble(new Dice(turns, true))).isCloseTo(2 * turns, within(1.5));
    }

    trained(selfPlay.withTable(), 1024).save(folder.resolve("state"));
    Training resumed = selfPlay.withTable().start(1);
    resumed.restore(folder.resolve("state"));
    resumed.play(4096, FOREVER, 1);
    resumed.network().write(folder.resolve("resumed"));
    straight.network().write(folder.resolve("straight"));
    assertThat(folder.resolve("resumed")).hasSameBinaryContentAs(folder.resolve("straight"));
    assertThatIOException()
        .isThrownBy(() -> Nim.selfPlay().start(1).restore(folder.resolve("state")))
        .withMessageContaining("a run with n-tuples, not 16");
  }

  @Test
  void aNetworkThatIsDeadForHalfTheGameIsFound() {
    Weights weights = new Weights(Nim.MOST + 1, 2);
    Arrays.fill(weights.outputs(), 1);
    Arrays.fill(weights.biases(), -1);
    for (int left = 0; left <= Nim.MOST / 3; left++) {
      weights.rows[left][0] = 2;
    }
    Network dead = Network.rounded(weights, Weights.FINE);
    assertThat(new Diagnosis<>(Nim.selfPlay().objective, dead).silence().orElseThrow())
        .matches("no unit is active in [3-6]\\d% of positions");
  }

  @Test
  void featuresThatTellNothingAreFound() {
    Features<Nim> blind = Features.of(1, (nim, on) -> on.accept(0));
    var selfPlay = SelfPlay.toWin(blind, random -> new Nim(Nim.MOST, 0), Nim::result);
    assertThat(trained(selfPlay.withUnits(4), 640).findWeakness().orElseThrow())
        .contains("no better than without a network");
    assertThat(trained(Nim.selfPlay(), 2000).findWeakness()).isEmpty();
  }
}

package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class EvolutionSearchTest {
  private record Digit(int value) implements Action {}

  /** A position whose worth is a hash of the digits played. About one in nine ends the game. */
  private record Hash(long key) {
    Hash apply(Digit digit) {
      return new Hash(Keys.combine(key, digit.value));
    }

    double worth() {
      return key & 0xFFFF;
    }

    boolean isOver() {
      return key % 9 == 0;
    }
  }

  private static final Reward<Hash, Digit> REWARD =
      (from, digit, to, depth) -> (from.key & 0xFF) + digit.value * depth - (to.key & 0xF);

  private static EvolutionSearch depth(int depth) {
    return EvolutionSearch.builder().depth(depth).build();
  }

  private static EvolutionSearch.Query<Hash, Digit> hashes(EvolutionSearch search, long key) {
    return search
        .from(new Hash(key), Hash::apply)
        .drawing((hash, random) -> new Digit(random.nextInt(3)))
        .maximizing(Hash::worth);
  }

  /** Adds up digits from 0 to 9. */
  private static EvolutionSearch.Query<Integer, Digit> sums(int depth) {
    return depth(depth)
        .from(0, (Integer sum, Digit digit) -> sum + digit.value)
        .drawing((sum, random) -> new Digit(random.nextInt(10)))
        .maximizing(sum -> sum);
  }

  private static List<Digit> digits(int... values) {
    return IntStream.of(values).mapToObj(Digit::new).toList();
  }

  @Property(seed = "1", tries = 400)
  void thePlanScoresWhatPlayingItInEveryWorldScores(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 12) int depth,
      @ForAll @IntRange(min = 1, max = 4) int worlds,
      @ForAll @IntRange(max = 1500) int children) {
    List<Hash> roots = new ArrayList<>();
    List<Digit> theirs = digits(7, 8, 9);
    var plan =
        hashes(depth(depth), 1)
            .mutating((hash, digit, random) -> new Digit((digit.value + 1) % 3))
            .rewarding(REWARD)
            .endingWhen(Hash::isOver)
            .facing(theirs, (hash, ours, other) -> hash.apply(ours).apply(other))
            .sampling(
                worlds,
                random -> {
                  roots.add(new Hash(random.nextLong()));
                  return roots.get(roots.size() - 1);
                })
            .seed(seed)
            .search(Budget.children(children));
    double sum = 0;
    int longest = 0;
    List<Hash> ends = new ArrayList<>();
    for (Hash root : roots) {
      Hash hash = root;
      int turn = 0;
      for (; turn < plan.length() && !hash.isOver(); turn++) {
        Digit digit = plan.actions().get(turn);
        Hash next = turn < 3 ? hash.apply(digit).apply(theirs.get(turn)) : hash.apply(digit);
        sum += REWARD.of(hash, digit, next, turn);
        hash = next;
      }
      sum += hash.worth();
      longest = Math.max(longest, turn);
      ends.add(hash);
    }
    assertThat(roots).hasSize(worlds);
    assertThat(plan.score()).isEqualTo(sum / worlds);
    assertThat(plan.end()).isEqualTo(ends.get(0));
    assertThat(plan.length()).isEqualTo(longest).isLessThanOrEqualTo(depth);
    assertThat(plan.first().isEmpty()).isEqualTo(roots.stream().allMatch(Hash::isOver));
  }

  @Property(seed = "2", tries = 100)
  void thePlanIsTheBestLinePlayed(@ForAll long seed, @ForAll boolean hot) {
    List<Double> scores = new ArrayList<>();
    var search = hot ? EvolutionSearch.builder().temperatures(1e5, 1e4).build() : depth(10);
    var plan =
        hashes(search, seed)
            .maximizing(
                hash -> {
                  scores.add(hash.worth());
                  return hash.worth();
                })
            .search(Budget.children(1000));
    assertThat(plan.score()).isEqualTo(Collections.max(scores));
    assertThat(plan.statistics().simulations()).isEqualTo(scores.size() - 1);
  }

  @Test
  void onlyThePartAfterAChangeIsPlayedAgain() {
    Statistics statistics = hashes(depth(20), 1).search(Budget.children(100_000)).statistics();
    assertThat(100_000.0 / statistics.simulations()).isBetween(10.0, 11.0);
  }

  @Test
  void aStartingLineIsCompletedOrCutAndNeverLost() {
    assertThat(sums(4).startingFrom(digits(50, 60)).search(Budget.children(5000)).score())
        .isGreaterThanOrEqualTo(128);
    var plan = sums(2).startingFrom(digits(1, 2, 3)).search(Budget.children(2));
    assertThat(plan.actions()).isEqualTo(digits(1, 2));
    assertThat(plan.rest()).isEqualTo(digits(2));
  }

  @Test
  void aSpentBudgetStillGivesAMoveAndAnEndedRootGivesNone() {
    assertThat(sums(5).startingFrom(digits(4, 2)).search(Budget.millis(0)).actions())
        .isEqualTo(digits(4));
    var none = sums(5).endingWhen(sum -> true).search(Budget.children(100));
    assertThat(none.actions()).isEmpty();
    assertThat(none.rest()).isEmpty();
    assertThat(none.statistics().stopReason()).isEqualTo(StopReason.SPACE_EXHAUSTED);
  }

  @Test
  void itAnswersAPredictedLineAndPlaysOnAlone() {
    var plan =
        sums(5)
            .facing(List.of(3, 1, 4), (sum, ours, theirs) -> ours.value == theirs ? sum + 1 : sum)
            .search(Budget.children(10_000));
    assertThat(plan.actions()).isEqualTo(digits(3, 1, 4, 9, 9));
  }

  @Test
  void itFindsTheLineThatIsBestOnAverageAndInNoOneWorld() {
    AtomicInteger drawn = new AtomicInteger();
    var plan =
        sums(1)
            .sampling(2, random -> drawn.getAndIncrement() == 0 ? -2 : -8)
            .maximizing(sum -> -sum * sum)
            .search(Budget.children(1000));
    assertThat(plan.actions()).isEqualTo(digits(5));
    assertThat(plan.score()).isEqualTo(-9);
  }

  @Test
  void aScoreOfMinusInfinityIsJustVeryBad() {
    var plan =
        sums(3)
            .maximizing(sum -> sum > 5 ? Double.NEGATIVE_INFINITY : sum)
            .search(Budget.children(5000));
    assertThat(plan.score()).isEqualTo(5);
  }

  @Test
  void aTimedSearchIsRepeatedLineForLine() {
    AtomicLong clock = new AtomicLong();
    Budget timed = Budget.millis(9, () -> clock.addAndGet(20_000 + Keys.mix(clock.get()) % 9000));
    var first = hashes(depth(15), 1).rewarding(REWARD).search(timed);
    var again = hashes(depth(15), 1).rewarding(REWARD).search(Budget.replay(timed.trace()));
    assertThat(first.statistics().simulations()).isGreaterThan(100);
    assertThat(again).hasToString(first.toString());
    assertThat(again.statistics()).hasToString(first.statistics().toString());
  }

  @Test
  void misuseIsNamed() {
    Budget budget = Budget.children(100);
    var bare = depth(3).from(new Hash(1), Hash::apply);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> bare.search(budget))
        .withMessageContaining("drawing");
    bare.drawing((hash, random) -> new Digit(1));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> bare.search(budget))
        .withMessageContaining("maximizing");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> sums(3).search(Budget.unlimited()))
        .withMessageContaining("limited");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> sums(Integer.MAX_VALUE).search(budget))
        .withMessageContaining("depth");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> hashes(depth(1), 1).maximizing(hash -> Double.NaN).search(budget))
        .withMessageContaining("NaN at Hash[key=");
    assertThatNullPointerException()
        .isThrownBy(() -> sums(3).drawing((sum, random) -> null).search(budget))
        .withMessage("a drawn action is null");
  }
}

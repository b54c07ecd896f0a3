package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Annealing and evolution keep a deadline when a few of the user's calls are far slower. */
class LocalSearchDeadlineTest {
  private static final long FAST = 100;
  private static final long SLOW = 2_000_000;

  private record Digit(int value) implements Action {}

  private static AnnealingSearch annealing(boolean measured) {
    return measured
        ? AnnealingSearch.create()
        : AnnealingSearch.builder().temperatures(10, 1).build();
  }

  private static Neighborhood<Object> taking(long nanos, AtomicLong clock) {
    return (state, random, threshold) -> {
      clock.addAndGet(nanos);
      return Neighborhood.REFUSED;
    };
  }

  @Property(seed = "1", tries = 60)
  void aSlowNeighborhoodOfAnyWeight(
      @ForAll long seed, @ForAll @IntRange(max = 14) int rarity, @ForAll boolean measured) {
    AtomicLong clock = new AtomicLong();
    annealing(measured)
        .from("state")
        .maximizing(state -> 0)
        .trying(1 << rarity, taking(FAST, clock))
        .trying(1, taking(SLOW, clock))
        .seed(seed)
        .search(String::length, Budget.millis(200, clock::get));
    assertThat(clock.get()).isBetween(200_000_000L, 200_000_000 + 2 * SLOW);
  }

  /** The score is level at first, and then sets records all the time. */
  @Property(seed = "2", tries = 30)
  void aSlowCopy(@ForAll long seed, @ForAll boolean measured) {
    AtomicLong clock = new AtomicLong();
    Neighborhood<AtomicLong> drifting =
        new Neighborhood<>() {
          private long gain;

          @Override
          public double propose(AtomicLong score, SplittableRandom random, double threshold) {
            gain = clock.addAndGet(FAST) < 15_000_000 ? 0 : random.nextInt(-1, 9);
            return (double) gain;
          }

          @Override
          public void accept(AtomicLong score) {
            score.addAndGet(gain);
          }
        };
    annealing(measured)
        .from(new AtomicLong())
        .maximizing(AtomicLong::doubleValue)
        .trying(1, drifting)
        .seed(seed)
        .search(score -> clock.addAndGet(SLOW), Budget.millis(20, clock::get));
    assertThat(clock.get()).isBetween(20_000_000L, 20_000_000 + 2 * SLOW);
  }

  /** The slow action may be held for many turns; if it pays, every later trial plays it too. */
  @Property(seed = "3", tries = 100)
  void aRareSlowAction(@ForAll long seed, @ForAll boolean pays) {
    AtomicLong clock = new AtomicLong();
    EvolutionSearch.builder()
        .depth(40)
        .build()
        .from(
            0,
            (Integer sum, Digit digit) -> {
              clock.addAndGet(digit.value == 0 ? SLOW : FAST);
              return sum + (digit.value != 0 ? digit.value % 7 : pays ? 100 : -100);
            })
        .drawing((sum, random) -> new Digit(random.nextInt(3000)))
        .startingFrom(Collections.nCopies(40, new Digit(1)))
        .maximizing(sum -> sum)
        .seed(seed)
        .search(Budget.millis(10, clock::get));
    assertThat(clock.get()).isBetween(10_000_000L, 10_000_000 + 5 * SLOW);
  }

  @Property(seed = "4", tries = 100)
  void aRareSlowMutation(@ForAll long seed, @ForAll @IntRange(min = 1, max = 12) int rarity) {
    AtomicLong clock = new AtomicLong();
    EvolutionSearch.create()
        .from(0, (Integer sum, Digit digit) -> sum + digit.value)
        .drawing((sum, random) -> new Digit(random.nextInt(1000)))
        .mutating(
            (sum, digit, random) -> {
              clock.addAndGet(random.nextInt(1 << rarity) == 0 ? SLOW : FAST);
              return new Digit(random.nextInt(1000));
            })
        .maximizing(sum -> sum)
        .seed(seed)
        .search(Budget.millis(10, clock::get));
    assertThat(clock.get()).isBetween(10_000_000L, 10_000_000 + 5 * SLOW);
  }
}

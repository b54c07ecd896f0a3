package dev.yomi.check;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yomi.search.Neighborhood;
import dev.yomi.search.Tour;
import java.util.SplittableRandom;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.Test;

class AnnealingCheckTest {
  private static AbstractThrowableAssert<?, ?> failureOf(Neighborhood<Tour> faulty) {
    return assertThatThrownBy(
            () ->
                AnnealingCheck.standard()
                    .verify(() -> Tour.random(1, 20), Tour::score, new Tour.Reverse(), faulty))
        .isInstanceOf(AssertionError.class)
        .hasMessageStartingWith("neighbourhood 1");
  }

  @Test
  void bothStylesPassAndSoDoesOneWithRandomnessOfItsOwn() {
    var own =
        new Tour.Reverse() {
          private final SplittableRandom mine = new SplittableRandom(1);

          @Override
          public double propose(Tour tour, SplittableRandom random, double threshold) {
            return super.propose(tour, mine, threshold);
          }
        };
    assertThatCode(
            () ->
                AnnealingCheck.standard()
                    .verify(
                        () -> Tour.random(1, 20),
                        Tour::score,
                        new Tour.Reverse(),
                        new Tour.ReverseAndSee(),
                        own))
        .doesNotThrowAnyException();
  }

  private static final class WrongAtTheEnd extends Tour.Reverse {
    @Override
    public double propose(Tour tour, SplittableRandom random, double threshold) {
      double gain = super.propose(tour, random, threshold);
      return last == tour.order.length - 1 ? gain + 1 : gain;
    }
  }

  @Test
  void aWrongGainIsFound() {
    failureOf(new WrongAtTheEnd())
        .hasMessageContainingAll(
            "(WrongAtTheEnd)", "accepting it changed the score by", "seed 1, step ");
  }

  @Test
  void aChangeThatIsNotTakenBackIsFound() {
    failureOf(
            new Tour.ReverseAndSee() {
              @Override
              public void reject(Tour tour) {}
            })
        .hasMessageContaining("after a change was rejected");
  }

  @Test
  void givingUpTooSoonIsFound() {
    failureOf(
            new Tour.Reverse() {
              @Override
              public double propose(Tour tour, SplittableRandom random, double threshold) {
                return super.propose(tour, random, threshold + 300);
              }
            })
        .hasMessageContaining("when the threshold was");
  }

  @Test
  void nanAnExceptionAndSilenceAreFound() {
    failureOf((tour, random, threshold) -> Double.NaN).hasMessageContaining("NaN");
    failureOf((tour, random, threshold) -> tour.order[99])
        .hasCauseInstanceOf(ArrayIndexOutOfBoundsException.class);
    failureOf((tour, random, threshold) -> Neighborhood.REFUSED)
        .hasMessageContaining("refused every change");
  }

  /** A number that is its own score, and a table that should hold the same. */
  private static final class Cached {
    int value;
    int table;
  }

  private static final class Forgetful implements Neighborhood<Cached> {
    @Override
    public double propose(Cached state, SplittableRandom random, double threshold) {
      return 1;
    }

    @Override
    public void accept(Cached state) {
      state.value++;
    }
  }

  private static final class Reset implements Neighborhood<Cached> {
    @Override
    public double propose(Cached state, SplittableRandom random, double threshold) {
      return -state.table;
    }

    @Override
    public void accept(Cached state) {
      state.value = 0;
      state.table = 0;
    }
  }

  @Test
  void oneThatSpoilsATableIsNamedBesideTheOneThatReadsIt() {
    assertThatThrownBy(
            () ->
                AnnealingCheck.standard()
                    .verify(
                        Cached::new,
                        state -> state.value,
                        new Reset(),
                        new Reset(),
                        new Forgetful()))
        .hasMessageStartingWith("neighbourhood 0 (Reset)")
        .hasMessageContaining("fails together with neighbourhood 2 (Forgetful):");
  }
}

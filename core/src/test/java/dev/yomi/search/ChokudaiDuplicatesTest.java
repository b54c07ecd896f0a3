package dev.yomi.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;

/** Only keyed children are screened, so a search by {@code equals} is the reference. */
class ChokudaiDuplicatesTest {
  private static final List<Step> STEPS =
      List.of(new Step(0), new Step(1), new Step(-1), new Step(2), new Step(40), new Step(-40));
  private static long applied;

  record Step(int by) implements Action {}

  record Plain(int at) implements State<Plain, Step> {
    @Override
    public void forEachAction(Consumer<? super Step> consumer) {
      STEPS.forEach(consumer);
    }

    @Override
    public Plain apply(Step step) {
      applied++;
      return new Plain(at + 1_000 + step.by());
    }
  }

  record Hashed(int at) implements State<Hashed, Step>, Keyed {
    @Override
    public void forEachAction(Consumer<? super Step> consumer) {
      STEPS.forEach(consumer);
    }

    @Override
    public Hashed apply(Step step) {
      applied++;
      return new Hashed(at + 1_000 + step.by());
    }

    @Override
    public long key() {
      return at;
    }
  }

  private static <S extends State<S, Step>> Plan<S, Step> plan(
      S root, ToIntFunction<S> place, int seed, Budget budget) {
    applied = 0;
    return query(root, place, seed).search(budget);
  }

  private static <S extends State<S, Step>> ChokudaiSearch.Query<S, Step> query(
      S root, ToIntFunction<S> place, int seed) {
    return ChokudaiSearch.builder()
        .depth(14)
        .build()
        .from(root)
        .rewarding((from, step, to, depth) -> Keys.combine(seed, place.applyAsInt(to)) & 7);
  }

  @Test
  void screeningChangesNeitherThePlanNorTheChildrenMade() {
    for (int seed = 0; seed < 20; seed++) {
      for (int children : new int[] {500, 2_000, 8_000, 1_000_000}) {
        var plain = plan(new Plain(0), Plain::at, seed, Budget.children(children));
        var hashed = plan(new Hashed(0), Hashed::at, seed, Budget.children(children));
        assertEquals(plain.actions(), hashed.actions());
        assertEquals(plain.score(), hashed.score());
        assertEquals(plain.statistics().children(), hashed.statistics().children());
      }
    }
  }

  @Test
  void aDuplicateOfADroppedLineIsNeverThePlan() {
    for (int seed = 0; seed < 40; seed++) {
      for (int children = 500; children < 3_000; children += 167) {
        var plain = fenced(new Plain(0), Plain::at, seed, children);
        assertEquals(plain.actions(), fenced(new Hashed(0), Hashed::at, seed, children).actions());
      }
    }
  }

  /** Every step leads on by 1,000, and the filter ends each line after eight. */
  private static <S extends State<S, Step>> Plan<S, Step> fenced(
      S root, ToIntFunction<S> place, int seed, int children) {
    return query(root, place, seed)
        .filtering((state, step) -> place.applyAsInt(state) < 7_500)
        .search(Budget.children(children));
  }

  @Test
  void aScreenedDuplicateIsNotBuiltASecondTime() {
    plan(new Plain(0), Plain::at, 1, Budget.unlimited());
    long unscreened = applied;
    plan(new Hashed(0), Hashed::at, 1, Budget.unlimited());
    assertTrue(applied < unscreened, applied + " of " + unscreened);
  }
}

package dev.yomi.search.proving;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.search.Budget;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import net.jqwik.api.statistics.Statistics;

/**
 * What a property draws: a coin for each option, a seed and a budget. A failure shrinks to the
 * fewest options that cause it.
 */
final class Options {
  private final Iterator<Boolean> coins;
  private final long seed;
  private final int percent;
  private final Map<String, Boolean> isSet = new LinkedHashMap<>();

  Options(List<Boolean> coins, long seed, int percent) {
    this.coins = coins.iterator();
    this.seed = Seeds.random(seed).nextLong();
    this.percent = percent;
  }

  long seed() {
    return seed;
  }

  /** A fresh budget of at most so many children, and often of very few. */
  Budget budget(int most) {
    return Budget.children((long) most * percent * percent / 10_000);
  }

  /** Whether an option, named after its method, is set. The first call for a name decides. */
  boolean has(String option) {
    return isSet.computeIfAbsent(option, name -> coins.next());
  }

  void maybe(String option, Runnable setting) {
    if (has(option)) {
      setting.run();
    }
  }

  Filter filter() {
    return has("filtering") ? Filter.NO_THIRD_MOVE : Filter.NONE;
  }

  List<String> names() {
    return isSet.keySet().stream().filter(isSet::get).toList();
  }

  /**
   * The search's answer, or nothing if it refuses with a message that names one of the options.
   * Over a whole property, most searches must answer.
   */
  <T> Optional<T> unlessRefused(Supplier<T> search) {
    Optional<T> answer = Optional.empty();
    try {
      answer = Optional.of(search.get());
    } catch (IllegalArgumentException | IllegalStateException refusal) {
      assertThat(names())
          .as("the options that this names: %s", refusal)
          .anyMatch(name -> squeezed(refusal.getMessage()).contains(squeezed(name)));
    }
    Statistics.collect(answer.isPresent());
    Statistics.coverage(answers -> answers.check(true).percentage(share -> share > 50));
    return answer;
  }

  private static String squeezed(String text) {
    return text.replace(" ", "").toLowerCase(Locale.ROOT);
  }

  @Override
  public String toString() {
    return "seed " + seed + ", budget size " + percent;
  }
}

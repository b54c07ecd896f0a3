package dev.yomi.benchmarks;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.math.Quantiles;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** For each form of a twin, its speed in each round, as a fraction of the C++ program's. */
final class Speeds {
  final String problem;
  final ListMultimap<String, Double> warm = LinkedListMultimap.create();
  final ListMultimap<String, Double> cold = LinkedListMultimap.create();

  Speeds(String problem) {
    this.problem = problem;
  }

  @Override
  public String toString() {
    var text = new StringBuilder(problem + " (C++ = 1; the rounds' median and range)\n");
    for (String form : warm.keySet()) {
      text.append(
          "  %-6s warm %s  cold %s\n"
              .formatted(form, summary(warm.get(form)), summary(cold.get(form))));
    }
    return text.toString();
  }

  private static String summary(List<Double> rounds) {
    return String.format(
        Locale.ROOT,
        "%.2f (%.2f to %.2f)",
        Quantiles.median().compute(rounds),
        Collections.min(rounds),
        Collections.max(rounds));
  }
}

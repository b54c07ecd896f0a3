package dev.yomi.benchmarks.twins;

import dev.yomi.search.BeamSearch;
import java.util.function.LongSupplier;

/** The twin of {@code walk.cpp}. Arguments: {@code [WIDTH [STEPS]]}. */
public final class WalkTwin {
  private long children;
  private int best;
  private int route;

  private WalkTwin() {}

  public static void main(String[] args) {
    int width = args.length > 0 ? Integer.parseInt(args[0]) : 2000;
    int steps = args.length > 1 ? Integer.parseInt(args[1]) : 200;
    var twin = new WalkTwin();
    String speeds = Stopwatch.measure(twin.work(width, steps));
    System.out.printf(
        "{\"problem\":\"walk\",\"width\":%s,\"steps\":%s,\"children\":%s,\"best\":%s,"
            + "\"route\":%s,%s}%n",
        width, steps, twin.children, twin.best, Integer.toUnsignedString(twin.route), speeds);
  }

  private LongSupplier work(int width, int steps) {
    if (Stopwatch.form().equals("hand")) {
      var beam = new WalkByHand(width, steps);
      return () -> {
        children = beam.search();
        best = beam.best();
        route = beam.route();
        return children;
      };
    }
    var beam = BeamSearch.builder().width(width).depth(steps).build();
    var query = beam.from(CoinWalk.start()).maximizing(CoinWalk::coins);
    if (Stopwatch.form().equals("fast")) {
      query.expanding(CoinWalk::expand);
      query.recycling(CoinWalk::start, CoinWalk::applyInto);
    }
    return () -> {
      var plan = query.search();
      best = (int) plan.score();
      route = 0;
      for (CoinWalk.Step step : plan.actions()) {
        route = 31 * route + step.direction();
      }
      children = plan.statistics().children();
      return children;
    };
  }
}

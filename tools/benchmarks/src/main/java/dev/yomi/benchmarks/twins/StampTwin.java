package dev.yomi.benchmarks.twins;

import dev.yomi.search.BeamSearch;
import java.util.function.LongSupplier;

/** The twin of {@code stamp.cpp}. Arguments: {@code [WIDTH [SEED]]}. It has no form by hand. */
public final class StampTwin {
  private long children;
  private long best;
  private int route;

  private StampTwin() {}

  public static void main(String[] args) {
    int width = args.length > 0 ? Integer.parseInt(args[0]) : 300;
    long seed = args.length > 1 ? Long.parseLong(args[1]) : 1;
    var twin = new StampTwin();
    String speeds = Stopwatch.measure(twin.work(width, seed));
    System.out.printf(
        "{\"problem\":\"stamp\",\"width\":%s,\"children\":%s,\"best\":%s,\"route\":%s,%s}%n",
        width, twin.children, twin.best, Integer.toUnsignedString(twin.route), speeds);
  }

  private LongSupplier work(int width, long seed) {
    if (Stopwatch.form().equals("hand")) {
      throw new IllegalArgumentException("stamp has no form by hand");
    }
    var beam = BeamSearch.builder().width(width).depth(Stamps.STEPS).removeDuplicates(false);
    var query = beam.build().from(StampBoard.start(seed)).maximizing(StampBoard::worth);
    if (Stopwatch.form().equals("fast")) {
      query.expanding(StampBoard::expand);
    }
    return () -> {
      var plan = query.search();
      best = (long) plan.score();
      route = 0;
      for (StampBoard.Press press : plan.actions()) {
        route = 31 * route + press.number();
      }
      children = plan.statistics().children();
      return children;
    };
  }
}

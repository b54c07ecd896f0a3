package dev.yomi.search;

/**
 * Not API. Gives {@code dev.yomi.check} the task that a query has filled in, as an opaque object.
 * It is public only because that is another package, and separate so that queries gain no method.
 *
 * @hidden
 */
public final class QueryTasks {
  private QueryTasks() {}

  public static Object of(LineQuery<?, ?, ?> query) {
    return query.task;
  }

  public static Object of(SimulationQuery<?, ?, ?> query) {
    return query.task;
  }

  public static Object of(AlphaBetaSearch.Query<?, ?> query) {
    return query.task;
  }

  public static Object of(EvolutionSearch.Query<?, ?> query) {
    return query.task;
  }
}

package dev.yomi.spark;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.Match;
import dev.yomi.arena.MatchRunner;
import dev.yomi.arena.internal.io.Text;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.apache.spark.FutureAction;
import org.apache.spark.api.java.JavaSparkContext;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;

/**
 * Plays each match as one Spark task. A result reaches the listener as soon as its task ends, and
 * only once, however often Spark had to run the task.
 */
public final class SparkRunner implements MatchRunner {
  // A job must fit the driver's memory, and cores idle while its last matches end.
  private static final int MATCHES_PER_JOB = 5000;
  private static final int POLL_MILLIS = 100;

  private final JavaSparkContext spark;
  private final int matchesPerJob;

  private record Arrival(int index, PlayMatch.Reply reply) {}

  SparkRunner(JavaSparkContext spark, int matchesPerJob) {
    this.spark = spark;
    this.matchesPerJob = matchesPerJob;
  }

  /** A runner on this context, whose workers must have the games and bots among their jars. */
  public static SparkRunner on(JavaSparkContext spark) {
    return new SparkRunner(spark, MATCHES_PER_JOB);
  }

  @Override
  public void run(List<Match> matches, Listener listener) throws InterruptedException {
    int first = 0;
    while (first < matches.size()) {
      int count = Math.min(matchesPerJob, matches.size() - first);
      if (!runJob(List.copyOf(matches.subList(first, first + count)), first, listener)) {
        return;
      }
      first += count;
    }
  }

  /** Returns whether the listener wants more. */
  private boolean runJob(List<Match> matches, int firstIndex, Listener listener)
      throws InterruptedException {
    BlockingQueue<Arrival> arrivals = new LinkedBlockingQueue<>();
    List<Object> partitions = IntStream.range(0, matches.size()).<Object>mapToObj(i -> i).toList();
    spark.setInterruptOnCancel(true);
    // Of Spark's ways to run a job, only this one hands over results before the job has ended.
    FutureAction<BoxedUnit> job =
        spark
            .sc()
            .submitJob(
                spark.parallelize(matches, matches.size()).rdd(),
                new PlayMatch(),
                CollectionConverters.asScala(partitions).toSeq(),
                (partition, reply) -> {
                  arrivals.add(new Arrival(firstIndex + (Integer) partition, reply));
                  return BoxedUnit.UNIT;
                },
                () -> BoxedUnit.UNIT);
    try {
      for (int done = 0; done < matches.size(); done++) {
        Arrival next = await(arrivals, job);
        if (next.reply() instanceof PlayMatch.Refused refused) {
          throw new ArenaException("on a Spark worker: " + refused.cause());
        }
        if (!listener.finished(next.index(), ((PlayMatch.Played) next.reply()).result())) {
          return false;
        }
      }
      return true;
    } finally {
      if (!job.isCompleted()) {
        job.cancel();
      }
    }
  }

  private static Arrival await(BlockingQueue<Arrival> arrivals, FutureAction<BoxedUnit> job)
      throws InterruptedException {
    while (true) {
      // Asked before the wait: results that came in ahead of a failure still count, and Ctrl-C,
      // which also stops Spark, gets the time to arrive as an interrupt.
      boolean failed = job.isCompleted() && job.value().get().isFailure();
      Arrival next = arrivals.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
      if (next != null) {
        return next;
      }
      if (failed) {
        Throwable cause = job.value().get().failed().get();
        throw new ArenaException(
            "Spark gave up: " + Text.shorten(String.valueOf(cause.getMessage()), 400), cause);
      }
    }
  }
}

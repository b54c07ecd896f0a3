package dev.yomi.arena.internal.referee;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.Match;
import dev.yomi.arena.PlayerResult;
import dev.yomi.arena.internal.bots.Seat;
import dev.yomi.bot.TimeLimits;
import dev.yomi.game.Referee;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A match in progress. One thread, the driver, runs the referee and calls the bots directly, so a
 * turn costs no hand-off. The caller's thread is the watchdog. When an answer is overdue it takes
 * the question away from the driver, abandons that thread and starts another, which plays on.
 */
public final class RunningMatch {
  /** Follows {@link #timedOut} if only the processor time was too long. */
  public static final String BY_PROCESSOR_TIME = ", counting the processor time of all its threads";

  private static final int MAX_EXCHANGES = 10_000_000;

  private final Match match;
  private final List<Seat> seats;
  private final Executor threads;
  private final long untimedNanos;
  private final MatchLog log;
  private final boolean[] askedBefore;
  private final boolean[] outputEnded;
  private final long[] nanosUsed;
  private final TimeLimits limits;

  // Whoever swaps a question for null owns the referee until the next one is posted.
  private final AtomicReference<@Nullable Question> pending = new AtomicReference<>();
  private final CountDownLatch finished = new CountDownLatch(1);
  private volatile boolean cancelled;
  private volatile @Nullable Throwable crash;
  private int exchanges;

  /**
   * A question that a bot is answering. Times are in nanoseconds.
   *
   * @param limit after which the answer is late
   * @param allowed the limit plus the grace, after which the bot is disqualified
   */
  private record Question(
      Referee referee,
      int seat,
      List<String> input,
      Thread asker,
      long asked,
      long limit,
      long allowed) {}

  public RunningMatch(
      Match match, TimeLimits limits, List<Seat> seats, MatchLog log, MatchContext context) {
    this.match = match;
    this.seats = seats;
    boolean asOnAtCoder = limits.isTotal() || match.spec().hasCases();
    this.threads = asOnAtCoder ? context.deepThreads() : context.threads();
    this.untimedNanos = context.timeouts().untimedAnswer().toNanos();
    this.log = log;
    this.askedBefore = new boolean[seats.size()];
    this.outputEnded = new boolean[seats.size()];
    this.nanosUsed = new long[seats.size()];
    this.limits = limits;
  }

  /** Plays to the end, and reports to the log from the driver's thread. */
  public void play(Supplier<Referee> refereeSource) throws InterruptedException {
    try {
      drive(refereeSource);
      long pause = 0;
      while (!finished.await(pause, NANOSECONDS)) {
        pause = watch();
      }
    } finally {
      cancelled = true;
      Question question = pending.getAndSet(null);
      if (question != null) {
        question.asker().interrupt();
      }
      seats.forEach(Seat::close);
    }
    Throwable cause = crash;
    if (cause instanceof ArenaException known) {
      throw known;
    }
    if (cause != null) {
      String where = cause.getStackTrace().length == 0 ? "" : " at " + cause.getStackTrace()[0];
      throw new ArenaException("the referee failed in " + match + ": " + cause + where, cause);
    }
  }

  /** Drains stderr, times out an overdue bot, and returns the nanoseconds until the next check. */
  private long watch() {
    // No question that is posted after this check can fall due sooner.
    long pause =
        MILLISECONDS.toNanos(
            Math.min(limits.firstMillis(), limits.laterMillis()) + (long) match.graceMillis());
    for (Seat seat : seats) {
      pause = Math.min(pause, seat.drainStderr());
    }
    Question question = pending.get();
    if (question == null) {
      return pause;
    }
    long waited = System.nanoTime() - question.asked();
    if (waited <= question.allowed()) {
      return Math.min(pause, question.allowed() - waited + 1);
    }
    if (pending.compareAndSet(question, null)) {
      String reason =
          timedOut(question) + seats.get(question.seat()).describeTimeout(question.asker());
      question.asker().interrupt();
      drive(() -> applyAnswer(question, waited, null, reason));
    }
    return pause;
  }

  private void drive(Supplier<Referee> refereeSource) {
    threads.execute(
        () -> {
          try {
            playToEnd(refereeSource.get());
          } catch (Throwable e) {
            crash = e;
            finished.countDown();
          }
        });
  }

  private void playToEnd(Referee referee) {
    while (!referee.isOver()) {
      if (!exchange(referee)) {
        return;
      }
    }
    for (int seat = 0; seat < seats.size(); seat++) {
      String failure = referee.failure(seat).orElse(null);
      log.scored(seat, failure == null ? referee.score(seat) : PlayerResult.FAILED_SCORE, failure);
    }
    log.playedRounds(referee.rounds());
    finished.countDown();
  }

  /** Asks one question, and returns whether this thread is still the driver. */
  private boolean exchange(Referee referee) {
    if (++exchanges > MAX_EXCHANGES) {
      throw new ArenaException(match + " has not ended after " + MAX_EXCHANGES + " answers");
    }
    int lines = referee.answerLines();
    boolean toEnd = referee.answerRunsToEnd();
    Question question = nextQuestion(referee);
    pending.set(question);
    if (cancelled) {
      return false;
    }
    String answer = null;
    String reason = "";
    try {
      answer = ask(question, lines, toEnd);
    } catch (Seat.NoAnswer e) {
      reason = String.valueOf(e.getMessage());
    }
    long took = System.nanoTime() - question.asked();
    if (!pending.compareAndSet(question, null)) {
      return false;
    }
    // A bot that interrupted its own thread must not cut short the next bot's search.
    Thread.interrupted();
    if (answer != null && took > question.allowed()) {
      answer = null;
      reason = timedOut(question);
    } else if (answer != null
        && processorExcess(question.seat()) > MILLISECONDS.toNanos(match.graceMillis())) {
      answer = null;
      reason = timedOut(question) + BY_PROCESSOR_TIME;
    }
    applyAnswer(question, took, answer, reason);
    return true;
  }

  private String ask(Question question, int lines, boolean toEnd) throws Seat.NoAnswer {
    Seat seat = seats.get(question.seat());
    if (outputEnded[question.seat()]) {
      throw new Seat.NoAnswer("was asked again after an answer that ran to the end of its output");
    }
    if (!toEnd) {
      return seat.ask(question.input(), limits.isOneShot(), lines);
    }
    outputEnded[question.seat()] = true;
    List<String> all = seat.askForAll(question.input()).lines().toList();
    int end = all.size();
    while (end > 0 && all.get(end - 1).isBlank()) {
      end--;
    }
    return String.join("\n", all.subList(0, end));
  }

  private Question nextQuestion(Referee referee) {
    int seat = referee.player();
    List<String> input = referee.input();
    long limit = seats.get(seat).isHuman() ? Long.MAX_VALUE / 2 : untimedNanos;
    long allowed = limit;
    if (seats.get(seat).isTimed()) {
      limit = MILLISECONDS.toNanos(askedBefore[seat] ? limits.laterMillis() : limits.firstMillis());
      limit -= limits.isTotal() ? nanosUsed[seat] : 0;
      allowed = limit + MILLISECONDS.toNanos(match.graceMillis());
    }
    return new Question(
        referee, seat, input, Thread.currentThread(), System.nanoTime(), limit, allowed);
  }

  private Referee applyAnswer(
      Question question, long took, @Nullable String answer, String reason) {
    Seat seat = seats.get(question.seat());
    Referee referee = question.referee();
    askedBefore[question.seat()] = true;
    nanosUsed[question.seat()] += took;
    boolean late = took > question.limit() || processorExcess(question.seat()) > 0;
    log.timed(question.seat(), took, seat.isTimed() && late);
    log.usedProcessor(question.seat(), seat.processorNanos());
    log.exchanged(question.seat(), question.input(), answer, seat.takeLog(), OptionalLong.of(took));
    if (answer == null) {
      referee.forfeit(reason);
    } else {
      referee.answer(answer);
    }
    if (answer == null || referee.failure(question.seat()).isPresent()) {
      seat.close();
    }
    referee.events().forEach(log::happened);
    seats.forEach(each -> each.hear(answer));
    return referee;
  }

  /** By how many nanoseconds a seat's processor time is past a total limit. */
  private long processorExcess(int seat) {
    return limits.isTotal()
        ? seats.get(seat).processorNanos() - MILLISECONDS.toNanos(limits.firstMillis())
        : 0;
  }

  private String timedOut(Question question) {
    boolean isTotal = limits.isTotal() && seats.get(question.seat()).isTimed();
    long limit = isTotal ? limits.firstMillis() : NANOSECONDS.toMillis(question.limit());
    long grace = NANOSECONDS.toMillis(question.allowed() - question.limit());
    return timedOut(limit, grace) + (isTotal && !limits.isOneShot() ? " for all its turns" : "");
  }

  /** The reason for a bot that passed this limit and grace, both in milliseconds. */
  public static String timedOut(long limit, long grace) {
    return "timed out: no answer in " + allowance(limit, grace);
  }

  /** A limit and a grace in words. */
  public static String allowance(long limit, long grace) {
    return limit + " ms" + (grace > 0 ? " and " + grace + " ms of grace" : "");
  }
}

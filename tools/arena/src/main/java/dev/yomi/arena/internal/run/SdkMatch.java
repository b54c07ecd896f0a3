package dev.yomi.arena.internal.run;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.common.base.Splitter;
import com.google.common.base.Throwables;
import dev.yomi.arena.Match;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.arena.internal.run.SdkEngine.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A match under CodinGame's engine: puts the engine's questions to the bots, and times them. */
final class SdkMatch {
  private static final Splitter LINES = Splitter.onPattern("\r\n|\r|\n");

  /** A bot, and what the match has to remember of it. */
  private static final class Player {
    final Seat seat;
    final List<String> unsent = new ArrayList<>();
    boolean asked;
    long firstLimitMillis;
    @Nullable String failure;

    Player(Seat seat) {
      this.seat = seat;
    }
  }

  /** The answer, or else why there is none. */
  private record Reply(@Nullable String answer, String failure, long nanos) {}

  private final GameKinds kinds;
  private final Match match;
  private final RefereeProcess process;
  private final SdkRemarks remarks;
  private final MatchLog log;
  private final SdkEngine engine;
  private final List<Player> players;

  SdkMatch(GameKinds kinds, Match match, RefereeProcess process, SdkRemarks remarks, MatchLog log) {
    this.kinds = kinds;
    this.match = match;
    this.process = process;
    this.remarks = remarks;
    this.log = log;
    this.engine = new SdkEngine(process, match, remarks, kinds.patience().outsideMatch());
    this.players =
        match.bots().stream()
            .map(bot -> new Player(kinds.seat(match.game(), bot, log.isRecording())))
            .toList();
  }

  void play() throws InterruptedException {
    try {
      for (var question = engine.next(); question.isPresent(); question = engine.next()) {
        put(question.get());
      }
    } finally {
      players.forEach(player -> player.seat.close());
    }
    if (players.stream().noneMatch(player -> player.asked)) {
      // Many games catch what their set-up throws, and end at once with no points for anyone.
      String table = Text.count(players.size(), "seat") + ", league " + match.league();
      throw process.failure(
          "ended the match without asking any bot (" + table + ")" + process.stderrSummary());
    }
    List<Long> scores = engine.scores();
    for (int seat = 0; seat < players.size(); seat++) {
      log.scored(seat, scores.get(seat), failure(seat, scores));
    }
  }

  private void put(Question question) throws InterruptedException {
    Player player = players.get(question.seat());
    player.unsent.addAll(question.input());
    // A bot starts when it first has to answer, so that is when it needs a first turn's time.
    player.firstLimitMillis = Math.max(player.firstLimitMillis, question.limitMillis());
    if (question.lines() <= 0) {
      engine.answer(List.of(), 0);
      return;
    }
    List<String> input = List.copyOf(player.unsent);
    player.unsent.clear();
    if (player.failure != null) {
      engine.timeOut();
      return;
    }
    boolean timed = player.seat.isTimed();
    long limit = player.asked ? question.limitMillis() : player.firstLimitMillis;
    player.asked = true;
    Reply reply = ask(player.seat, input, question.lines(), limit + question.leewayMillis());
    log.timed(question.seat(), reply.nanos(), timed && reply.nanos() > MILLISECONDS.toNanos(limit));
    log.exchanged(
        question.seat(),
        input,
        reply.answer(),
        player.seat.takeLog(),
        OptionalLong.of(reply.nanos()));
    remarks.answered(question.seat());
    if (reply.answer() == null) {
      player.failure = reply.failure();
      player.seat.close();
      engine.timeOut();
      return;
    }
    // An engine that counts late answers itself must not count those that the grace covers.
    long millis = timed ? NANOSECONDS.toMillis(reply.nanos()) : 0;
    boolean forgiven = millis <= limit + match.graceMillis();
    long told = forgiven ? Math.min(millis, Math.max(0, question.limitMillis())) : millis;
    engine.answer(LINES.splitToList(reply.answer()), told);
  }

  /** Asks on another thread, which is abandoned if the bot hangs. */
  private Reply ask(Seat seat, List<String> input, int lines, long judgeMillis)
      throws InterruptedException {
    long limit = seat.isTimed() ? judgeMillis : kinds.patience().untimedAnswer().toMillis();
    long grace = seat.isTimed() ? match.graceMillis() : 0;
    long allowed = MILLISECONDS.toNanos(limit + grace);
    String timedOut = RunningMatch.timedOut(limit, grace);
    AtomicReference<Thread> asker = new AtomicReference<>(Thread.currentThread());
    long start = System.nanoTime();
    FutureTask<Reply> task =
        new FutureTask<>(
            () -> {
              asker.set(Thread.currentThread());
              return reply(seat, input, lines, start);
            });
    kinds.threads().execute(task);
    try {
      for (long left = allowed; left >= 0 || task.isDone(); left = allowed - since(start)) {
        try {
          Reply reply = task.get(Math.min(left, drainStderr()), NANOSECONDS);
          return reply.nanos() > allowed ? new Reply(null, timedOut, reply.nanos()) : reply;
        } catch (TimeoutException e) {
          // It is still thinking.
        }
      }
      String doing = seat.describeTimeout(requireNonNull(asker.get()));
      return new Reply(null, timedOut + doing, since(start));
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(e.getCause() == null ? e : e.getCause());
      throw new IllegalStateException(e);
    } finally {
      task.cancel(true);
    }
  }

  private static Reply reply(Seat seat, List<String> input, int lines, long start) {
    try {
      String answer = seat.ask(input, false, lines);
      long nanos = since(start);
      int given = LINES.splitToList(answer).size();
      return given == lines
          ? new Reply(answer, "", nanos)
          : new Reply(null, "answered " + Text.count(given, "line") + ", not " + lines, nanos);
    } catch (Seat.NoAnswer e) {
      return new Reply(null, String.valueOf(e.getMessage()), since(start));
    }
  }

  private long drainStderr() {
    long pause = process.program().drainStderr();
    for (Player player : players) {
      pause = Math.min(pause, player.seat.drainStderr());
    }
    return pause;
  }

  private static long since(long start) {
    return System.nanoTime() - start;
  }

  /**
   * Why a seat failed, if it did. A negative score may be an ordinary one, so it is a failure only
   * with a word from the referee, and never puts a seat below one that the referee ranked lower.
   */
  private @Nullable String failure(int seat, List<Long> scores) {
    if (players.get(seat).failure != null || !isSuspect(seat, scores)) {
      return players.get(seat).failure;
    }
    boolean beatsAnother =
        !match.judging().lowerIsBetter()
            && IntStream.range(0, scores.size())
                .filter(other -> players.get(other).failure == null && !isSuspect(other, scores))
                .anyMatch(other -> scores.get(other) <= scores.get(seat));
    String words = Text.shorten(remarks.lastWords(seat), 300);
    return beatsAnother ? null : OutsideReferee.failure(scores.get(seat)) + ": " + words;
  }

  private boolean isSuspect(int seat, List<Long> scores) {
    return scores.get(seat) < 0 && !remarks.lastWords(seat).isEmpty();
  }
}

package dev.yomi.arena.internal.referee.sdk;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.common.base.Splitter;
import com.google.common.base.Throwables;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Doubles;
import dev.yomi.arena.Match;
import dev.yomi.arena.PlayerResult;
import dev.yomi.arena.internal.bots.Seat;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.arena.internal.referee.MatchContext;
import dev.yomi.arena.internal.referee.MatchLog;
import dev.yomi.arena.internal.referee.RefereeProcess;
import dev.yomi.arena.internal.referee.RunningMatch;
import dev.yomi.arena.internal.referee.sdk.SdkEngine.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A match under CodinGame's engine, which runs in another process: passes its questions to the
 * bots, and times them. An answer is late after the game's <i>limit</i>. It is still accepted
 * within the <i>leeway</i> that the engine adds to that, and then the <i>grace</i> that Yomi adds.
 */
final class SdkMatch {
  private static final Splitter LINES = Splitter.onPattern("\r\n|\r|\n");

  private static final class Player {
    final Seat seat;
    final SdkClock clock;
    final List<String> unsent = new ArrayList<>(); // input held until an answer is due
    boolean asked;
    long firstLimitMillis;
    @Nullable String failure;

    Player(Seat seat, SdkClock clock) {
      this.seat = seat;
      this.clock = clock;
    }
  }

  /** The answer, or else why there is none. */
  private record Reply(@Nullable String answer, String failure, long nanos) {}

  private final MatchContext context;
  private final Match match;
  private final RefereeProcess process;
  private final SdkRemarks remarks;
  private final MatchLog log;
  private final SdkEngine engine;
  private final List<Player> players;

  SdkMatch(
      MatchContext context,
      Match match,
      RefereeProcess process,
      SdkEngine engine,
      MatchLog log,
      long leewayMillis) {
    this.context = context;
    this.match = match;
    this.process = process;
    this.remarks = engine.remarks;
    this.log = log;
    this.engine = engine;
    this.players =
        match.bots().stream()
            .map(bot -> context.seat(match.game(), bot, log.isRecording(), false))
            .map(seat -> new Player(seat, new SdkClock(leewayMillis)))
            .toList();
  }

  void play() throws InterruptedException {
    try {
      for (var question = engine.next(); question.isPresent(); question = engine.next()) {
        relay(question.get());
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
  }

  /**
   * The engine scores a solo game 1 if it is won, and puts an optimization's points in metadata.
   *
   * @param criterion their name, if the game's configuration gives it
   */
  void scoreSolo(Optional<String> criterion) {
    String failure = players.get(0).failure;
    if (failure != null || engine.scores().get(0) == 0) {
      String words = Text.shorten(remarks.messagesSinceAnswer(0), 300);
      log.scored(
          0,
          0,
          failure != null ? failure : "lost the game" + (words.isEmpty() ? "" : ": " + words));
      return;
    }
    Map<String, String> values = engine.metadata();
    if (criterion.isEmpty() && values.size() > 1) {
      throw process.failure(
          "gave " + values.keySet() + ", and no config/config.ini names one as its criteria");
    }
    String text =
        criterion.isPresent()
            ? values.get(criterion.get())
            : Iterables.getFirst(values.values(), "1");
    Double points = text == null ? null : Doubles.tryParse(text);
    if (points == null) {
      throw process.failure("gave no number for its criteria: its metadata is " + values);
    } else if (points != Math.rint(points)) {
      context.noteOnce(
          "rounded", "the game's points, such as " + text + ", are rounded to whole numbers");
    }
    log.scored(0, Math.round(points), null);
  }

  void scoreSeats() {
    List<Long> scores = engine.scores();
    for (int seat = 0; seat < players.size(); seat++) {
      log.scored(seat, scores.get(seat), failure(seat, scores));
    }
  }

  private void relay(Question question) throws InterruptedException {
    Player player = players.get(question.seat());
    player.unsent.addAll(question.input());
    player.clock.start(question.limitMillis(), engine.wantsTimes());
    // A bot starts when it first has to answer, so that is when it needs a first turn's time.
    player.firstLimitMillis = Math.max(player.firstLimitMillis, player.clock.limit());
    if (question.lines() <= 0) { // only input: no answer is due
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
    long limit = player.asked ? player.clock.limit() : player.firstLimitMillis;
    player.asked = true;
    Reply reply = ask(player, input, question.lines(), limit + player.clock.leeway());
    log.timed(question.seat(), reply.nanos(), timed && reply.nanos() > MILLISECONDS.toNanos(limit));
    String stderr = player.seat.takeLog();
    log.exchanged(question.seat(), input, reply.answer(), stderr, OptionalLong.of(reply.nanos()));
    remarks.answered(question.seat());
    if (reply.answer() == null) {
      player.failure = reply.failure();
      player.seat.close();
      engine.timeOut();
      return;
    }
    long millis = timed ? NANOSECONDS.toMillis(reply.nanos()) : 0;
    // A first answer may have been given an earlier, longer limit.
    long grace = match.graceMillis() + limit - player.clock.limit();
    engine.answer(LINES.splitToList(reply.answer()), player.clock.stop(millis, grace));
  }

  /** Asks on another thread, which is abandoned if the bot hangs. */
  private Reply ask(Player player, List<String> input, int lines, long judgeMillis)
      throws InterruptedException {
    Seat seat = player.seat;
    long limit = seat.isTimed() ? judgeMillis : context.timeouts().untimedAnswer().toMillis();
    long grace = seat.isTimed() ? match.graceMillis() : 0;
    long allowed = MILLISECONDS.toNanos(limit + grace);
    String timedOut =
        seat.isTimed() && player.clock.isBank()
            ? "timed out: used up its time for the match"
            : RunningMatch.timedOut(limit, grace);
    AtomicReference<Thread> asker = new AtomicReference<>(Thread.currentThread());
    long start = System.nanoTime();
    FutureTask<Reply> task =
        new FutureTask<>(
            () -> {
              asker.set(Thread.currentThread());
              return reply(seat, input, lines, start);
            });
    context.threads().execute(task);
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

  /** Empties stderr so that no program blocks. Returns the nanoseconds until it is due again. */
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
   * Why a seat failed, if it did. Games also deactivate a player who has simply lost, so that is a
   * failure only with a negative score, and only where it leaves the referee's ranking as it is.
   * With {@code --minimize} the ranking is ignored, since the negative score would win.
   */
  private @Nullable String failure(int seat, List<Long> scores) {
    long score = scores.get(seat);
    if (players.get(seat).failure != null || !isDisqualified(seat, score)) {
      return players.get(seat).failure;
    }
    boolean isLast =
        IntStream.range(0, scores.size())
            .filter(other -> players.get(other).failure == null)
            .allMatch(
                other ->
                    scores.get(other) > score
                        || (scores.get(other) == score && isDisqualified(other, score)));
    if (!isLast && !match.spec().minimize()) {
      return null;
    }
    String words = Text.shorten(remarks.messagesSinceAnswer(seat), 300);
    return MatchLog.failedByScore(score) + (words.isEmpty() ? "" : ": " + words);
  }

  private boolean isDisqualified(int seat, long score) {
    boolean seemsDeactivated =
        score == PlayerResult.FAILED_SCORE && !remarks.messagesSinceAnswer(seat).isEmpty();
    return score < 0 && engine.wasDeactivated(seat).orElse(seemsDeactivated);
  }
}

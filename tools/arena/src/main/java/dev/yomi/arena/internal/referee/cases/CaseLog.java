package dev.yomi.arena.internal.referee.cases;

import com.google.common.io.CharSource;
import dev.yomi.arena.internal.process.CappedLog;
import dev.yomi.arena.internal.referee.MatchLog;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Gathers the answers of one seat into one output, and their times into one time. */
final class CaseLog implements MatchLog {
  private static final int MAX_STDERR = 1 << 20;

  private final StringBuilder output = new StringBuilder();
  private final CappedLog log = new CappedLog(MAX_STDERR);
  private long totalNanos;
  private long processorNanos;
  private boolean anyLate;
  private long finalScore;
  private @Nullable String reason;

  @Override
  public boolean isRecording() {
    return false;
  }

  @Override
  public void timed(int seat, long nanos, boolean late) {
    totalNanos += nanos;
    anyLate |= late;
  }

  @Override
  public void usedProcessor(int seat, long nanos) {
    processorNanos = nanos;
  }

  @Override
  public void exchanged(
      int seat, List<String> input, @Nullable String answer, String stderr, OptionalLong nanos) {
    log.append(stderr.isEmpty() ? "" : stderr + "\n");
    if (answer != null) {
      answer.lines().forEach(line -> output.append(line).append('\n'));
    }
  }

  @Override
  public void scored(int seat, long score, @Nullable String failure) {
    finalScore = score;
    reason = failure;
  }

  boolean wasLate() {
    return anyLate;
  }

  Attempt attempt(String unfinishedAnswer) {
    Verdict verdict = reason == null ? Verdict.scored(finalScore) : Verdict.failed(reason);
    return new Attempt(
        verdict,
        CharSource.wrap(output + unfinishedAnswer),
        log.take(),
        new RunTime(totalNanos, processorNanos));
  }
}

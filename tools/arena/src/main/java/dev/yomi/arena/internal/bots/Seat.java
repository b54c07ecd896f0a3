package dev.yomi.arena.internal.bots;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A bot in one match. One thread calls {@link #ask}, which may block for ever. The watchdog's
 * thread calls the rest meanwhile.
 */
public interface Seat extends AutoCloseable {
  /** Sends the input, which may be the last, and waits for an answer of this many lines. */
  String ask(List<String> input, boolean last, int lines) throws NoAnswer;

  /** Sends the last input, and waits for all that the bot prints, as it prints it. */
  String askForAll(List<String> input) throws NoAnswer;

  /** What a program printed for {@link #askForAll} before it crashed. */
  default String outputBeforeCrash() {
    return "";
  }

  /** What the bot has logged, or written to stderr, since this was last called. */
  default String takeLog() {
    return "";
  }

  /** Whether the judge's time limits apply. */
  boolean isTimed();

  /** Whether a person sits here, who may take any time. */
  default boolean isHuman() {
    return false;
  }

  /** Hears each answer of the match, of any seat; null for a forfeit. */
  default void hear(@Nullable String answer) {}

  /** The processor time that a program has used so far, or 0 if that is not measured. */
  default long processorNanos() {
    return 0;
  }

  /**
   * Empties a program's stderr and reads its processor time. Returns the nanoseconds until the next
   * call.
   */
  default long drainStderr() {
    return Long.MAX_VALUE;
  }

  /** Words to add to the report of a time-out, on what the bot was doing. */
  default String describeTimeout(Thread asker) {
    return "";
  }

  /** Frees what the seat holds. It may be called twice. */
  @Override
  default void close() {}

  /** The bot will never answer, for the reason in the message. */
  final class NoAnswer extends Exception {
    private static final long serialVersionUID = 1;

    public NoAnswer(String reason) {
      super(reason, null, false, false);
    }
  }
}

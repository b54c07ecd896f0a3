package dev.yomi.arena.internal.referee;

import dev.yomi.arena.RefereeMessage;
import dev.yomi.game.Event;
import dev.yomi.game.Round;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Where a {@link GameKind} reports a match as it goes. The match's result and recording are made
 * from it. Only one thread at a time may use it.
 */
public interface MatchLog {

  /** Why a seat with a negative score has failed, in words that can follow the bot's name. */
  static String failedByScore(long score) {
    return "got a score of " + score + " from the referee";
  }

  /** Whether the match is recorded. If not, exchanges and events need not be reported. */
  boolean isRecording();

  default void playsCase(String name, String fingerprint) {}

  /** A seat took this long to answer, or to fail to; late is past the judge's limit. */
  void timed(int seat, long nanos, boolean late);

  /** The processor time that a seat's program has used so far, where that is measured. */
  void usedProcessor(int seat, long nanos);

  /** One question, the answer if there was one, and what the bot logged meanwhile. */
  void exchanged(
      int seat, List<String> input, @Nullable String answer, String stderr, OptionalLong nanos);

  /** What a bot logged outside any exchange, for the figures in it. */
  default void logged(int seat, String stderr) {}

  /** The exchanges from now on belong to this turn of CodinGame's engine. */
  default void startsFrame(int frame) {}

  /** A message of an outside referee, for the recording. */
  default void said(RefereeMessage message) {}

  /** Something that the referee says has happened. */
  default void happened(Event event) {}

  /** A seat's final score, and why it was disqualified if it was. Every seat must get one. */
  void scored(int seat, long score, @Nullable String failure);

  default void playedRounds(List<Round> rounds) {}
}

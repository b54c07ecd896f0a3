package dev.yomi.arena.internal.referee;

import dev.yomi.arena.GameSpec;
import dev.yomi.arena.Match;
import dev.yomi.arena.internal.bots.Fingerprint;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Plays the matches of one {@link GameSpec}. Each kind of game implements this in a package of its
 * own, and {@code GameKinds} picks among them. Any number of threads may share one.
 */
public interface GameKind {
  /** How many seats a match has unless the user says otherwise. */
  int usualSeats();

  /** How many seats the referee is known to need. */
  default int fewestSeats() {
    return 1;
  }

  boolean lowerIsBetter();

  /**
   * The match in the league that is to be played: its own, or else the game's highest.
   *
   * @throws dev.yomi.arena.ArenaException if the game lacks that league, or its highest is unknown
   */
  default Match settleLeague(Match match) {
    return match;
  }

  /** The game with the options that its own files imply, where the user gave none. */
  default GameSpec withImpliedOptions(GameSpec game) {
    return game;
  }

  /** Refuses a match that the referee cannot play, without starting it. Bots are checked apart. */
  void check(Match match);

  /** Tells this version of the referee from another. */
  Fingerprint fingerprint(Match match);

  /** Whether {@link #play} can tell a log every question and answer. */
  default boolean canRecord() {
    return true;
  }

  /** Scores that are kept in files may be compared only while this stays the same. */
  default String scoringVersion(Match match) {
    return fingerprint(match).hash();
  }

  /** Whether the referee is a program, which the user might rebuild during a run. */
  default boolean isProgram() {
    return true;
  }

  /** Where {@code --keep} wants the recording of a match, if anywhere. */
  default Optional<Path> keptRecording(Match match) {
    return Optional.empty();
  }

  /**
   * Plays a match that has passed {@link #check}, and reports it to the log.
   *
   * @throws InterruptedException after ending every program that it started
   */
  void play(Match match, MatchLog log) throws InterruptedException;
}

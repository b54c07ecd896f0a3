package dev.yomi.spark;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.Match;
import dev.yomi.arena.MatchPlayer;
import dev.yomi.arena.MatchResult;
import java.io.Serializable;
import scala.collection.Iterator;
import scala.runtime.AbstractFunction1;

/** The task that a worker runs: one match, with the games and bots in the jars that Spark sent. */
final class PlayMatch extends AbstractFunction1<Iterator<Match>, PlayMatch.Reply>
    implements Serializable {
  private static final long serialVersionUID = 1;

  /** What comes back. A refusal is a value, because Spark would retry an exception. */
  sealed interface Reply extends Serializable {}

  record Played(MatchResult result) implements Reply {}

  record Refused(String cause) implements Reply {}

  @Override
  public Reply apply(Iterator<Match> partition) {
    try {
      return new Played(MatchPlayer.of(Catalog.load()).play(partition.next()));
    } catch (ArenaException e) {
      return new Refused(String.valueOf(e.getMessage()));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("the match was stopped", e);
    }
  }
}

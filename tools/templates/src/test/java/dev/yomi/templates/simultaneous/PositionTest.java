package dev.yomi.templates.simultaneous;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.yomi.check.StateCheck;
import dev.yomi.templates.turns.Move;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class PositionTest {
  /** Plays at random, and looks for faults that would mislead a search. */
  @Test
  void isSafeToSearch() {
    StateCheck.standard().verify(Position.start(1));
  }

  /** REPLACE with the examples in your contest's statement. */
  @Test
  void twoWalkersThatMeetOnACoinBothScore() {
    var walkers = List.of(new Position.Walker(0, 0), new Position.Walker(2, 5));
    var before = new Position(0, 1L << 1, walkers);
    var after = before.apply(List.of(Move.RIGHT, Move.LEFT), new SplittableRandom(1));
    assertEquals(List.of(new Position.Walker(1, 1), new Position.Walker(1, 6)), after.walkers());
  }
}

package dev.yomi.templates.interactive;

import dev.yomi.check.StateCheck;
import org.junit.jupiter.api.Test;

class PositionTest {
  /** Plays at random, and looks for faults that would mislead a search. */
  @Test
  void isSafeToSearch() {
    StateCheck.standard().verify(Position.start(20).apply(new Move(5)));
  }
}

package connectfour;

import static org.junit.jupiter.api.Assertions.assertIterableEquals;

import dev.yomi.check.Perft;
import dev.yomi.check.StateCheck;
import java.util.List;
import org.junit.jupiter.api.Test;

class BoardTest {
  @Test
  void isSafeToSearch() {
    StateCheck.standard().verify(Board.EMPTY);
  }

  @Test
  void hasThePublishedNumberOfPositions() {
    // Sequence A212693 in the On-Line Encyclopedia of Integer Sequences.
    var published = List.of(1L, 7L, 49L, 238L, 1120L, 4263L, 16422L, 54859L, 184275L);
    assertIterableEquals(published, Perft.positions(Board.EMPTY, 8));
  }
}

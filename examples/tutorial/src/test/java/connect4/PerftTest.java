package connect4;

import static org.junit.jupiter.api.Assertions.assertIterableEquals;

import dev.yomi.check.Perft;
import java.util.List;
import org.junit.jupiter.api.Test;

class PerftTest {
  @Test
  void hasThePublishedNumberOfPositions() {
    // Sequence A212693 in the On-Line Encyclopedia of Integer Sequences.
    var published = List.of(1L, 7L, 49L, 238L, 1120L, 4263L, 16422L, 54859L, 184275L);
    assertIterableEquals(published, Perft.positions(new Position(0, 0), 8));
  }
}

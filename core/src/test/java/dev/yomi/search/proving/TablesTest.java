package dev.yomi.search.proving;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.reflect.ClassPath;
import dev.yomi.search.Budget;
import dev.yomi.search.proving.Games.Nim;
import dev.yomi.search.proving.Puzzles.Hanoi;
import dev.yomi.search.proving.Puzzles.Pegs;
import dev.yomi.search.proving.Puzzles.Squares;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The proving ground itself: no search is left out, and the oracles agree with the textbooks. */
class TablesTest {
  @Test
  void everyPublicSearchHasARow() throws IOException {
    List<String> searches =
        ClassPath.from(Budget.class.getClassLoader()).getTopLevelClasses("dev.yomi.search").stream()
            .filter(type -> type.getName().endsWith("Search"))
            .filter(type -> !type.load().isInterface())
            .filter(type -> Modifier.isPublic(type.load().getModifiers()))
            .map(ClassPath.ClassInfo::getName)
            .toList();

    assertThat(Searches.all().map(row -> row.type().getName())).hasSameElementsAs(searches);
  }

  @Test
  void shortestSolutionsHaveTheirKnownLengths() {
    assertThat(Oracles.leastCost(Node.of(new Hanoi("aaaaa")), Move::cost)).isEqualTo(31);
    assertThat(Oracles.leastCost(Node.of(Pegs.START), Move::cost)).isEqualTo(13);
    // A number of the form 8n + 7 is no sum of three squares.
    assertThat(Oracles.leastCost(Node.of(new Squares(8 * 53 + 7)), Move::cost)).isEqualTo(4);
  }

  @Test
  void nimIsLostExactlyWhenTheHeapsXorToZero() {
    for (int third = 0; third < 8; third++) {
      Node root = Node.of(new Nim(List.of(2, 4, third), 0));

      assertThat(new Minimax(root, 2).value(root, 0)).isEqualTo((2 ^ 4 ^ third) == 0 ? -1 : 1);
    }
  }
}

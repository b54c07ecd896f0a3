package dev.yomi.examples.witchbrew.champion;

import dev.yomi.games.witchbrew.Duel;
import dev.yomi.games.witchbrew.Move;
import dev.yomi.games.witchbrew.Position;
import dev.yomi.search.AlphaBetaSearch;
import dev.yomi.search.Budget;
import dev.yomi.search.Decision;
import dev.yomi.search.Keyed;
import dev.yomi.search.Keys;
import dev.yomi.search.TurnBased;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a win that no play of the opponent can prevent, when one potion is left to brew. The
 * opponent is shown each move before it replies, so a win found here also holds when both choose at
 * once, unless an order that is not yet on show upsets it.
 */
final class Endgame {
  private static final int TURNS = 3;
  private static final int MOST_CHILDREN = 20_000;

  private final AlphaBetaSearch search =
      AlphaBetaSearch.builder().depth(2 * TURNS).tableSize(1 << 12).build();

  /** A duel in which the first witch may have chosen her move already. */
  private record Showdown(Duel duel, @Nullable Move chosen)
      implements TurnBased<Showdown, Move>, Keyed {
    @Override
    public int player() {
      return chosen == null ? 0 : 1;
    }

    @Override
    public void forEachAction(Consumer<? super Move> consumer) {
      duel.forEachAction(player(), consumer);
    }

    @Override
    public Showdown apply(Move move) {
      return chosen == null
          ? new Showdown(duel, move)
          : new Showdown(duel.apply(chosen, move), null);
    }

    @Override
    public long key() {
      if (chosen == null) {
        return duel.key();
      }
      int kind = chosen instanceof Move.Learn ? 1 : chosen instanceof Move.Brew ? 2 : 3;
      return Keys.combine(duel.key(), ((long) chosen.delta() << 8) + 4L * chosen.slot() + kind);
    }

    boolean isWon() {
      return duel.isOver() && duel.score(0) > duel.score(1);
    }
  }

  /** The first move of the quickest forced win, if there is one. */
  Optional<Move> forcedWin(Position position, Budget budget) {
    if (position.me().potions() < position.league().potions() - 1) {
      return Optional.empty();
    }
    Decision<Move> decision =
        search
            .from(new Showdown(Duel.of(position), null))
            .maximizing((showdown, player) -> showdown.isWon() ? 1 : 0)
            .until(value -> value > 0)
            .search(budget.atMost(MOST_CHILDREN));
    return decision.value() > 0 ? decision.action() : Optional.empty();
  }
}

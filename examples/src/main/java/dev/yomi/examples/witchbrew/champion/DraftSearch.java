package dev.yomi.examples.witchbrew.champion;

import dev.yomi.bot.Parameters;
import dev.yomi.games.witchbrew.Cards;
import dev.yomi.games.witchbrew.Inventory;
import dev.yomi.games.witchbrew.Lesson;
import dev.yomi.games.witchbrew.Market;
import dev.yomi.games.witchbrew.Menu;
import dev.yomi.games.witchbrew.Move;
import dev.yomi.games.witchbrew.Position;
import dev.yomi.search.BeamSearch;
import dev.yomi.search.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;

/**
 * Picks spells in the opening, until a turn is worth more than any of them. It deals the unseen
 * tome many times, plans the next picks for each deal and each affordable lesson, and takes the
 * lesson whose deck leads the opponent's by most on average. A deck's value knows only roughly how
 * it suits the orders on show, so the score of a plan that starts with the lesson is added.
 */
final class DraftSearch {
  private static final int PICKS = 3;
  private static final int BASE_SPELLS = 4;
  private static final int LAST_TURN = 14;
  private static final int FREE_DRAFT_TURNS = 8;
  // Each pick can add two items to a stock, which has four bits.
  private static final int MOST_STOCK = 15 - 2 * PICKS;

  private final BeamSearch beam = BeamSearch.builder().width(6).depth(PICKS - 1).build();
  private final DeckValue decks;
  private final int deals;
  private final int deckSize;
  private final double coin;
  private final double rivalCoin;
  private final double rivalDeck;
  private final double turnShare;
  private final double planShare;

  DraftSearch(Parameters parameters, DeckValue decks) {
    this.decks = decks;
    deals = parameters.get(Weights.DEALS);
    deckSize = parameters.get(Weights.DECK_SIZE);
    coin = parameters.get(Weights.COIN);
    rivalCoin = parameters.get(Weights.RIVAL_COIN);
    rivalDeck = parameters.get(Weights.RIVAL_DECK);
    turnShare = parameters.get(Weights.DRAFT_TURN);
    planShare = parameters.get(Weights.DRAFT_PLAN);
  }

  /** Whether the witch is still drafting. */
  static boolean isOpen(Position position) {
    boolean onlyLearned = position.me().spells().size() - BASE_SPELLS == position.turn() - 1;
    return onlyLearned
        && position.turn() <= LAST_TURN
        && position.tome().size() == Position.LESSONS;
  }

  /**
   * The lesson to take; empty to end the draft.
   *
   * @param planScore of the best plan that starts with a lesson; for a pass, with no lesson
   */
  Optional<Move> pick(
      Position position, ToDoubleFunction<Move> planScore, SplittableRandom random, Budget budget) {
    List<Move> lessons = new ArrayList<>();
    Menu.of(position).forEachLearn(Market.of(position), position.me().inventory(), lessons::add);
    int stop = lessons.size();
    double[] totals = new double[stop + 1];
    int dealt = 0;
    for (; dealt < deals && !budget.isSpent(); dealt++) {
      DraftTable table = deal(position, random);
      for (int choice = 0; choice <= stop; choice++) {
        DraftTable.Pick pick = choice == stop ? DraftTable.Pick.STOP : DraftTable.Pick.at(choice);
        totals[choice] += bestLead(table.apply(pick), budget);
      }
    }
    for (int choice = 0; choice <= stop && dealt > 0; choice++) {
      Move move = choice == stop ? Move.pass() : lessons.get(choice);
      totals[choice] = totals[choice] / dealt + planShare * planScore.applyAsDouble(move);
    }
    int best = dealt == 0 && position.turn() > FREE_DRAFT_TURNS ? stop : 0;
    for (int choice = 1; choice <= stop; choice++) {
      best = totals[choice] > totals[best] ? choice : best;
    }
    return best == stop ? Optional.empty() : Optional.of(lessons.get(best));
  }

  // Only a whole deal compares the lessons fairly, so its few dozen children are paid afterwards.
  private double bestLead(DraftTable table, Budget budget) {
    var plan = beam.from(table).maximizing(this::lead).search();
    for (long child = plan.statistics().children(); child > 0; child--) {
      budget.spend();
    }
    return plan.score();
  }

  private double lead(DraftTable table) {
    double saved = table.turnsSaved * turnShare * decks.of(table.mine.deck());
    return worth(table.mine, coin) + saved - rivalDeck * worth(table.theirs, coin);
  }

  private double worth(DraftTable.Hand hand, double coinWorth) {
    return decks.of(hand.deck()) + coinWorth * hand.coins();
  }

  private DraftTable deal(Position position, SplittableRandom random) {
    long mine = DeckValue.deck(position.me());
    long theirs = DeckValue.deck(position.opponent());
    long seen = mine | theirs;
    List<Long> spells = new ArrayList<>();
    long stocks = 0;
    for (int card = 0; card < Position.LESSONS + 2 * PICKS; card++) {
      if (card < Position.LESSONS) {
        Lesson lesson = position.tome().get(card);
        spells.add(DeckValue.bit(lesson.spell()));
        stocks |= (long) Math.min(lesson.stock(), MOST_STOCK) << (4 * card);
      } else {
        spells.add(unseen(seen, random));
      }
      seen |= spells.get(card);
    }
    // A small deck favours spells that need no partner. Filling it up shows what they become.
    long filling = 0;
    for (int size = position.turn() - 1 + PICKS; size < deckSize; size++) {
      filling |= unseen(seen | filling, random);
    }
    return new DraftTable(
        new DraftTable.Deal(spells, hand -> worth(hand, rivalCoin)),
        (1 << spells.size()) - 1,
        stocks,
        new DraftTable.Hand(mine | filling, Inventory.count(position.me().inventory(), 0)),
        new DraftTable.Hand(theirs | filling, Inventory.count(position.opponent().inventory(), 0)),
        0);
  }

  /** The bit of a random spell outside a set, or 0 if there is none. */
  private static long unseen(long seen, SplittableRandom random) {
    int cards = Cards.tome().size();
    while (Long.bitCount(seen) < cards) {
      long spell = 1L << random.nextInt(cards);
      if ((seen & spell) == 0) {
        return spell;
      }
    }
    return 0;
  }
}

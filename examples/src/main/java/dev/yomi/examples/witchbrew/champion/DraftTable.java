package dev.yomi.examples.witchbrew.champion;

import dev.yomi.games.witchbrew.Inventory;
import dev.yomi.games.witchbrew.Position;
import dev.yomi.search.Action;
import dev.yomi.search.Keyed;
import dev.yomi.search.Keys;
import dev.yomi.search.State;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;

/**
 * The next few turns of the draft, for one deal of the unseen tome. The opponent takes whichever
 * spell suits it best at once.
 */
final class DraftTable implements State<DraftTable, DraftTable.Pick>, Keyed {
  /** Learning the spell in a place of the tome, or ending the draft. */
  enum Pick implements Action {
    FREE(0),
    SECOND(1),
    THIRD(2),
    FOURTH(3),
    FIFTH(4),
    SIXTH(5),
    STOP(-1);

    private static final Pick[] BY_PLACE = values();

    private final int place;

    Pick(int place) {
      this.place = place;
    }

    static Pick at(int place) {
      return BY_PLACE[place];
    }
  }

  /** A witch in the draft: her tome spells, and the tier-0 items that pay the tax. */
  record Hand(long deck, int coins) {
    int dearestPlace() {
      return Math.min(coins, Position.LESSONS - 1);
    }
  }

  /**
   * The spells in the order they come, the first six on show, and how the opponent rates a hand.
   */
  record Deal(List<Long> spells, ToDoubleFunction<Hand> rivalTaste) {}

  final Hand mine;
  final Hand theirs;

  /** How many turns have been saved by stopping. */
  final int turnsSaved;

  private final Deal deal;
  private final int left; // a bit for each of the deal's spells that nobody has learned
  private final long stocks; // four bits for each of the deal's spells
  private int reply = -1; // the opponent's place, worked out when it is first needed

  DraftTable(Deal deal, int left, long stocks, Hand mine, Hand theirs, int turnsSaved) {
    this.deal = deal;
    this.left = left;
    this.stocks = stocks;
    this.mine = mine;
    this.theirs = theirs;
    this.turnsSaved = turnsSaved;
  }

  @Override
  public void forEachAction(Consumer<? super Pick> consumer) {
    for (int place = 0; turnsSaved == 0 && place <= mine.dearestPlace(); place++) {
      consumer.accept(Pick.at(place));
    }
    consumer.accept(Pick.STOP);
  }

  @Override
  public DraftTable apply(Pick pick) {
    if (reply < 0) {
      reply = greedyReply();
    }
    Hand rival = learn(theirs, reply);
    int rest = left & ~(1 << cardAt(left, reply));
    if (pick == Pick.STOP) {
      return new DraftTable(deal, rest, stocks + tax(rest, reply), mine, rival, turnsSaved + 1);
    }
    int place = pick.place;
    rest &= ~(1 << cardAt(left, place));
    long taxed = stocks + tax(rest, reply) + tax(rest, place);
    return new DraftTable(deal, rest, taxed, learn(mine, place), rival, 0);
  }

  private int greedyReply() {
    int best = 0;
    double bestWorth = Double.NEGATIVE_INFINITY;
    for (int place = 0; place <= theirs.dearestPlace(); place++) {
      double worth = deal.rivalTaste.applyAsDouble(learn(theirs, place));
      if (worth > bestWorth) {
        best = place;
        bestWorth = worth;
      }
    }
    return best;
  }

  private Hand learn(Hand hand, int place) {
    int card = cardAt(left, place);
    int coins = hand.coins - place + ((int) (stocks >> (4 * card)) & 15);
    return new Hand(hand.deck | deal.spells.get(card), Math.min(coins, Inventory.CAPACITY));
  }

  private static int cardAt(int left, int place) {
    int rest = left;
    for (int skipped = 0; skipped < place; skipped++) {
      rest &= rest - 1;
    }
    return Integer.numberOfTrailingZeros(rest);
  }

  /** An item on each spell ahead of a place. */
  private static long tax(int left, int place) {
    long items = 0;
    for (int taxed = 0; taxed < place; taxed++) {
      items += 1L << (4 * cardAt(left, taxed));
    }
    return items;
  }

  @Override
  public long key() {
    long hands = Keys.combine(mine.deck * 11 + mine.coins, theirs.deck * 11 + theirs.coins);
    return Keys.combine(hands + turnsSaved, stocks);
  }
}

package dev.yomi.games.witchbrew;

import java.util.function.Consumer;

/**
 * Every move that one witch could make with the cards of a position, made once so that a search
 * allocates none. Sets of spells are {@code long}s with a bit for each {@link Move#slot()}.
 */
public final class Menu {
  private final Move.Brew[] brews;
  private final Move.Learn[] learns;
  private final Move.Cast[][] casts;
  private final int ownSpells;
  private final long ready;

  private Menu(Position position) {
    brews = new Move.Brew[position.orders().size()];
    for (int slot = 0; slot < brews.length; slot++) {
      brews[slot] = new Move.Brew(slot, position.orders().get(slot));
    }
    ownSpells = position.me().spells().size();
    learns = new Move.Learn[position.tome().size()];
    casts = new Move.Cast[ownSpells + learns.length][];
    long readyNow = 0;
    for (int slot = 0; slot < ownSpells; slot++) {
      Spell spell = position.me().spells().get(slot);
      casts[slot] = castsOf(slot, spell);
      readyNow |= spell.ready() ? 1L << slot : 0;
    }
    ready = readyNow;
    for (int slot = 0; slot < learns.length; slot++) {
      Spell spell = position.tome().get(slot).spell();
      learns[slot] = new Move.Learn(slot, spell);
      casts[ownSpells + slot] = castsOf(ownSpells + slot, spell);
    }
  }

  /** The moves of {@code position.me()}. */
  public static Menu of(Position position) {
    return new Menu(position);
  }

  private static Move.Cast[] castsOf(int slot, Spell spell) {
    int taken = 0;
    int given = 0;
    for (int tier = 0; tier < Inventory.TIERS; tier++) {
      int change = Inventory.change(spell.delta(), tier);
      taken += Math.max(0, -change);
      given += Math.max(0, change);
    }
    int most = Inventory.CAPACITY / Math.max(1, Math.max(taken, given));
    Move.Cast[] casts = new Move.Cast[spell.repeatable() ? most : Math.min(1, most)];
    for (int times = 1; times <= casts.length; times++) {
      casts[times - 1] = new Move.Cast(slot, spell, times);
    }
    return casts;
  }

  /** The spells that the witch knows in the position. */
  public long known() {
    return (1L << ownSpells) - 1;
  }

  /** Those of them that are ready. */
  public long ready() {
    return ready;
  }

  /** The known spells after a move. */
  public long knownAfter(long known, Move move) {
    return move instanceof Move.Learn ? known | (1L << (ownSpells + move.slot())) : known;
  }

  /** The ready spells after a move, given the ready and the known ones before it. */
  public long readyAfter(long ready, long known, Move move) {
    if (move instanceof Move.Cast) {
      return ready & ~(1L << move.slot());
    }
    return move instanceof Move.Rest ? known : knownAfter(ready, move);
  }

  /** Offers each brew of an open order that the inventory affords. */
  public void forEachBrew(long market, int inventory, Consumer<? super Move> consumer) {
    for (int open = Market.orders(market); open != 0; open &= open - 1) {
      Move brew = brews[Integer.numberOfTrailingZeros(open)];
      if (Inventory.isValid(inventory + brew.delta())) {
        consumer.accept(brew);
      }
    }
  }

  /** Offers each legal cast of these spells, every number of repeats included. */
  public void forEachCast(long spells, int inventory, Consumer<? super Move> consumer) {
    for (long rest = spells; rest != 0; rest &= rest - 1) {
      for (Move cast : casts[Long.numberOfTrailingZeros(rest)]) {
        if (!Inventory.isValid(inventory + cast.delta())) {
          break;
        }
        consumer.accept(cast);
      }
    }
  }

  /** Offers each lesson whose tax the inventory affords. */
  public void forEachLearn(long market, int inventory, Consumer<? super Move> consumer) {
    int rest = Market.lessons(market);
    for (int coins = Inventory.count(inventory, 0); coins >= 0 && rest != 0; coins--) {
      consumer.accept(learns[Integer.numberOfTrailingZeros(rest)]);
      rest &= rest - 1;
    }
  }

  /** Offers every legal move; WAIT only where there is nothing to REST for. */
  void forEachMove(
      long market, int inventory, long ready, long known, Consumer<? super Move> consumer) {
    forEachBrew(market, inventory, consumer);
    forEachCast(ready, inventory, consumer);
    forEachLearn(market, inventory, consumer);
    consumer.accept(ready == known ? Move.pass() : Move.rest());
  }
}

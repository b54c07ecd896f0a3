package dev.yomi.examples.cycles;

/** A search trusts the others not to ram it, since they would crash too. A careless one may. */
record Caution(int me) {
  /** Whether no other rider could enter the cell that this player's move leads to. */
  boolean avoidsHeadOn(Cycles game, Direction move) {
    int target = move.from(game.head(me));
    for (int other = 0; other < game.players(); other++) {
      int columns = Math.abs(game.head(other) % Cycles.SIDE - target % Cycles.SIDE);
      int rows = Math.abs(game.head(other) / Cycles.SIDE - target / Cycles.SIDE);
      if (other != me && game.isRiding(other) && columns + rows == 1) {
        return false;
      }
    }
    return true;
  }
}

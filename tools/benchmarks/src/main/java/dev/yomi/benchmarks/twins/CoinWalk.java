package dev.yomi.benchmarks.twins;

import dev.yomi.search.Action;
import dev.yomi.search.Children;
import dev.yomi.search.Keyed;
import dev.yomi.search.Keys;
import dev.yomi.search.State;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;

/**
 * The problem of {@code walk.cpp}: a walker who takes a cell's coins on the first visit. Only
 * {@link #applyInto} changes one, when the beam no longer needs it.
 */
public final class CoinWalk implements State<CoinWalk, CoinWalk.Step>, Keyed {
  static final int SIDE = 30;
  static final int CELLS = SIDE * SIDE;
  static final int START = 15 * SIDE + 15;
  static final int WORDS = (CELLS + 63) / 64;
  static final Step[][] STEPS = steps();

  /** A step to a cell, with that cell's coins, and its keys for being visited and stood on. */
  public record Step(int direction, int to, int coins, long visitedKey, long standingKey)
      implements Action {}

  final long[] visited; // a bit for each cell
  private long visitedKey; // the Zobrist key of that set
  private int cell;
  private int coins;

  private CoinWalk(long[] visited, long visitedKey, int cell, int coins) {
    this.visited = visited;
    this.visitedKey = visitedKey;
    this.cell = cell;
    this.coins = coins;
  }

  public int coins() {
    return coins;
  }

  public static CoinWalk start() {
    long[] visited = new long[WORDS];
    visited[START >> 6] = 1L << (START & 63);
    return new CoinWalk(visited, Keys.mix(1000 + START), START, 0);
  }

  @Override
  public void forEachAction(Consumer<? super Step> consumer) {
    for (Step step : STEPS[cell]) {
      consumer.accept(step);
    }
  }

  @Override
  public CoinWalk apply(Step step) {
    long fresh = fresh(step);
    int word = step.to >> 6;
    long cells = visited[word] | 1L << step.to;
    long nextKey = visitedKey ^ (step.visitedKey & fresh);
    int nextCoins = coins + (step.coins & (int) fresh);
    long[] next = visited.clone();
    next[word] = cells;
    return new CoinWalk(next, nextKey, step.to, nextCoins);
  }

  public CoinWalk applyInto(Step step, CoinWalk spare) {
    long fresh = fresh(step);
    long cells = visited[step.to >> 6] | 1L << step.to;
    spare.visitedKey = visitedKey ^ (step.visitedKey & fresh);
    spare.coins = coins + (step.coins & (int) fresh);
    spare.cell = step.to;
    System.arraycopy(visited, 0, spare.visited, 0, WORDS);
    spare.visited[step.to >> 6] = cells;
    return spare;
  }

  /** All ones if a step is a first visit, and otherwise 0. A branch here would be unpredictable. */
  private long fresh(Step step) {
    return ((visited[step.to >> 6] >>> step.to) & 1) - 1;
  }

  @Override
  public long key() {
    return visitedKey ^ Keys.mix(2000L + cell);
  }

  /** The fast form: each child's coins and key, with no set copied. */
  public void expand(Children<Step> children) {
    for (Step step : STEPS[cell]) {
      long fresh = fresh(step);
      long key = visitedKey ^ (step.visitedKey & fresh) ^ step.standingKey;
      children.offer(step, coins + (step.coins & (int) fresh), key);
    }
  }

  @Override
  public String toString() {
    return coins + " coins at " + cell + " after " + BitSet.valueOf(visited);
  }

  private static Step[][] steps() {
    int[] offsets = {-SIDE, 1, SIDE, -1};
    Step[][] all = new Step[CELLS][];
    for (int cell = 0; cell < CELLS; cell++) {
      boolean[] exits = {
        cell >= SIDE, cell % SIDE < SIDE - 1, cell < CELLS - SIDE, cell % SIDE > 0
      };
      List<Step> steps = new ArrayList<>();
      for (int direction = 0; direction < 4; direction++) {
        int to = cell + offsets[direction];
        if (exits[direction]) {
          int coins = 1 + (int) Long.remainderUnsigned(Keys.mix(to), 99);
          steps.add(new Step(direction, to, coins, Keys.mix(1000L + to), Keys.mix(2000L + to)));
        }
      }
      all[cell] = steps.toArray(new Step[0]);
    }
    return all;
  }
}

package dev.yomi.benchmarks;

import dev.yomi.examples.coins.CoinField;
import dev.yomi.examples.coins.Direction;
import dev.yomi.search.BeamSearch;
import dev.yomi.search.Keyed;
import dev.yomi.search.State;
import dev.yomi.search.UndoBeamSearch;
import java.util.Random;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** The undo beam beside the copying beam, on a 50 x 50 board. Both give the best score. */
public class LargeBoard extends OneCore {
  private static final int SIDE = 50;

  @Param("300")
  public int width;

  @Param("100")
  public int depth;

  private final int[] piles = new Random(1).ints(SIDE * SIDE, 0, 100).toArray();

  /** An immutable board: each child has its own copy of the piles. */
  private record Copied(CoinField field) implements State<Copied, Direction>, Keyed {
    @Override
    public void forEachAction(Consumer<? super Direction> consumer) {
      field.forEachAction(consumer);
    }

    @Override
    public Copied apply(Direction direction) {
      CoinField next = field.copy();
      next.perform(direction);
      return new Copied(next);
    }

    @Override
    public long key() {
      return field.key();
    }
  }

  @Benchmark
  public double undoing() {
    return UndoBeamSearch.builder()
        .width(width)
        .depth(depth)
        .build()
        .from(field())
        .maximizing(CoinField::coins)
        .search()
        .score();
  }

  @Benchmark
  public double copying() {
    return BeamSearch.builder()
        .width(width)
        .depth(depth)
        .build()
        .from(new Copied(field()))
        .maximizing(board -> board.field.coins())
        .search()
        .score();
  }

  private CoinField field() {
    return new CoinField(SIDE, piles, SIDE / 2, SIDE / 2, depth);
  }
}

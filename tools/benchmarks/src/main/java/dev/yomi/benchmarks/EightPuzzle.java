package dev.yomi.benchmarks;

import com.google.common.collect.Iterables;
import com.google.common.graph.Traverser;
import dev.yomi.examples.puzzles.SlidingPuzzle;
import es.usc.citius.hipster.algorithm.BreadthFirstSearch;
import es.usc.citius.hipster.model.impl.UnweightedNode;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;

/** Breadth-first search over the whole eight-puzzle. Each side returns how many states it met. */
public class EightPuzzle extends OneCore {
  private static final SlidingPuzzle SOLVED = SlidingPuzzle.of(0, 1, 2, 3, 4, 5, 6, 7, 8);

  private final dev.yomi.search.BreadthFirstSearch bfs =
      dev.yomi.search.BreadthFirstSearch.create();

  @Benchmark
  public long yomi() {
    return bfs.from(SOLVED).until(puzzle -> false).search().statistics().expanded();
  }

  @Benchmark
  public long yomiKeepingDistances() {
    return bfs.from(SOLVED).explore().size();
  }

  @Benchmark
  public long guava() {
    return Iterables.size(
        Traverser.forGraph(EightPuzzle::neighbours).breadthFirst(new Board(SOLVED)));
  }

  @Benchmark
  public long hipster() {
    var search =
        new BreadthFirstSearch<Void, Board, UnweightedNode<Void, Board>>(
            new UnweightedNode<>(null, new Board(SOLVED), null),
            node -> {
              List<UnweightedNode<Void, Board>> children = new ArrayList<>(4);
              for (Board board : neighbours(node.state())) {
                children.add(new UnweightedNode<>(node, board, null));
              }
              return children;
            });
    return Iterables.size(search);
  }

  /** The peers' state: the same packed tiles and moves, with a hash code that spreads well. */
  private record Board(long tiles, int blank) {
    Board(SlidingPuzzle puzzle) {
      this(puzzle.tiles(), puzzle.blank());
    }

    @Override
    public int hashCode() {
      return (int) ((tiles * 0x9E3779B97F4A7C15L) >>> 32);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Board board && board.tiles == tiles;
    }
  }

  private static List<Board> neighbours(Board board) {
    SlidingPuzzle puzzle = new SlidingPuzzle(3, board.tiles, board.blank);
    List<Board> neighbours = new ArrayList<>(4);
    puzzle.forEachAction(slide -> neighbours.add(new Board(puzzle.apply(slide))));
    return neighbours;
  }
}

package dev.yomi.benchmarks;

import dev.yomi.examples.cycles.Cycles;
import dev.yomi.examples.cycles.Direction;
import dev.yomi.search.Budget;
import dev.yomi.search.JointSearch;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;

/** The same number of simulated turns of light cycles, by the joint search and by a bare loop. */
public class JointTurn extends OneCore {
  private static final int TURNS = 200_000;
  private static final Cycles START = Cycles.start(12, 64, 102);

  private final JointSearch smitsimax = JointSearch.smitsimax().build();
  private final JointSearch decoupled = JointSearch.decoupled().build();
  private long seed;

  private static final class Moves implements Consumer<Direction> {
    final Direction[] items = new Direction[4];
    int size;

    @Override
    public void accept(Direction move) {
      items[size++] = move;
    }
  }

  /** Lists, picks and applies random moves, and scores each finished game. It has no tree. */
  @Benchmark
  public double bare() {
    var random = new SplittableRandom(++seed);
    var moves = new Moves();
    @Nullable Direction[] chosen = new Direction[START.players()];
    List<@Nullable Direction> joint = Arrays.asList(chosen);
    double sum = 0;
    Cycles game = START;
    for (int turns = 0; turns < TURNS; ) {
      int offered = 0;
      for (int player = 0; player < chosen.length; player++) {
        moves.size = 0;
        game.forEachAction(player, moves);
        offered += moves.size;
        int pick = (int) (((random.nextInt() & 0xFFFFFFFFL) * moves.size) >>> 32);
        chosen[player] = moves.size == 0 ? null : moves.items[pick];
      }
      if (offered > 0) {
        game = game.apply(joint, random);
        turns++;
      } else {
        for (int player = 0; player < chosen.length; player++) {
          sum += game.result(player);
        }
        game = START;
      }
    }
    return sum;
  }

  @Benchmark
  public double smitsimax() {
    return search(smitsimax);
  }

  @Benchmark
  public double decoupled() {
    return search(decoupled);
  }

  private double search(JointSearch joint) {
    var query = joint.from(START).maximizing(Cycles::result).seed(++seed);
    return query.search(Budget.children(TURNS)).get(0).value();
  }
}

package dev.yomi.search.internal.beam;

import dev.yomi.search.Action;
import dev.yomi.search.Keyed;
import dev.yomi.search.Meter;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cycle detection for a chokudai search. The arrays are indexed by visit (an expanded node). */
final class ChokudaiCycleDetector<A extends Action> extends CycleDetector {
  private final LineTask<?, A> task;
  private final Meter meter;
  private final ChokudaiBuffers buffers;
  private final boolean distinct;
  private int[] checkpoints = new int[64]; // the ancestor at the last checkpoint depth
  @Nullable BestPrefix[] prefixes = new BestPrefix[64]; // the line's best prefix
  double[] scores = new double[64]; // the line's score

  /** A visit whose line starts with the best prefix. */
  int bestVisit;

  ChokudaiCycleDetector(
      ChokudaiEngine engine, LineTask<?, A> task, Meter meter, @Nullable KeyPolicy secondPass) {
    super(secondPass == null ? KeyPolicy.initial(task) : secondPass);
    this.task = task;
    this.meter = meter;
    this.buffers = engine.buffers;
    this.distinct = engine.distinct;
  }

  /** Records the latest visit, a child of {@code parent}, and compares it with its checkpoint. */
  void track(int parent, int depth, Object state, double score) {
    int visit = buffers.visits - 1;
    if (visit >= checkpoints.length) {
      checkpoints = Arrays.copyOf(checkpoints, 2 * visit);
      prefixes = Arrays.copyOf(prefixes, 2 * visit);
      scores = Arrays.copyOf(scores, 2 * visit);
    }
    prefixes[visit] = BestPrefix.after(prefixes[parent], score, depth, state);
    scores[visit] = score;
    checkpoints[visit] = isCheckpoint(depth) ? visit : checkpoints[parent];
    if (distinct && seen == null) {
      Object checkpoint = buffers.visitStates[checkpoints[parent]];
      if (state instanceof Keyed ? keyOf(state) == keyOf(checkpoint) : state.equals(checkpoint)) {
        List<A> line = buffers.lineTo(buffers.visitNodes[visit]);
        var probe = new CycleProbe<>(task, meter, line, Integer.highestOneBit(depth - 1));
        noteCycle(state.equals(checkpoint), probe::repeats);
      }
    }
    if (seen != null) {
      seen.add(keyOf(state), state instanceof Keyed ? null : state, depth, score);
    }
  }

  /** Whether a child of this visit only repeats a shorter line. */
  boolean isRepeat(int parent, int depth, Object state, double score) {
    if (seen == null) {
      return false;
    }
    double earlier =
        seen.scoreOfShorterLine(keyOf(state), state instanceof Keyed ? null : state, depth);
    BestPrefix prefix = prefixes[parent];
    if (score == earlier && prefix != null && prefix.beats(best)) {
      best = prefix;
      bestVisit = parent;
    }
    return dropsRepeats && score <= earlier;
  }

  private static long keyOf(Object state) {
    return state instanceof Keyed keyed ? keyed.key() : state.hashCode();
  }
}

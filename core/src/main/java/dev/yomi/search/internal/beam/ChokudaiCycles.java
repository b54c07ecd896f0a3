package dev.yomi.search.internal.beam;

import dev.yomi.search.Action;
import dev.yomi.search.Keyed;
import dev.yomi.search.Meter;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A chokudai search's {@link Cycles}, with an anchor, a peak and a score for each visit. */
final class ChokudaiCycles<A extends Action> extends Cycles {
  private final LineTask<?, A> task;
  private final Meter meter;
  private final ChokudaiBuffers buffers;
  private final boolean distinct;
  private int[] anchors = new int[64];
  @Nullable Peak[] peaks = new Peak[64];
  double[] scores = new double[64];

  /** A visit whose line passes through the best peak. */
  int bestVisit;

  ChokudaiCycles(
      ChokudaiEngine engine, LineTask<?, A> task, Meter meter, @Nullable Trust secondPass) {
    super(secondPass == null ? Trust.atFirst(task) : secondPass);
    this.task = task;
    this.meter = meter;
    this.buffers = engine.buffers;
    this.distinct = engine.distinct;
  }

  /** Notes the latest visit, which is a child of this one. */
  void follow(int parent, int depth, Object state, double score) {
    int visit = buffers.visits - 1;
    if (visit >= anchors.length) {
      anchors = Arrays.copyOf(anchors, 2 * visit);
      peaks = Arrays.copyOf(peaks, 2 * visit);
      scores = Arrays.copyOf(scores, 2 * visit);
    }
    peaks[visit] = Peak.after(peaks[parent], score, depth, state);
    scores[visit] = score;
    anchors[visit] = isAnchor(depth) ? visit : anchors[parent];
    if (distinct && seen == null) {
      Object anchor = buffers.visitStates[anchors[parent]];
      if (state instanceof Keyed ? keyOf(state) == keyOf(anchor) : state.equals(anchor)) {
        List<A> line = buffers.lineTo(buffers.visitNodes[visit]);
        var probe = new CycleProbe<>(task, false, meter, line, Integer.highestOneBit(depth - 1));
        noteCycle(state.equals(anchor), probe::repeats);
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
    Peak peak = peaks[parent];
    if (score == earlier && peak != null && peak.beats(best)) {
      best = peak;
      bestVisit = parent;
    }
    return drops && score <= earlier;
  }

  private static long keyOf(Object state) {
    return state instanceof Keyed keyed ? keyed.key() : state.hashCode();
  }
}

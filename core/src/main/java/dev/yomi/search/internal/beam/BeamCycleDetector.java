package dev.yomi.search.internal.beam;

import dev.yomi.search.Action;
import dev.yomi.search.internal.LineTree;
import dev.yomi.search.internal.StateLimit;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cycle detection for a beam, with a checkpoint and a best prefix for each line of the layer. */
final class BeamCycleDetector<A extends Action> extends CycleDetector {
  // With more positions than this, or a full heap, all are forgotten.
  private static final int MAX_SEEN = 1_000_000;

  private final BeamEngine beam;
  private final BeamPasses<?, A> search;
  private @Nullable StateLimit limit;
  private int depth;

  // By line of the layer: the index of its ancestor in the last checkpoint layer.
  private int[] checkpoints = {};
  // By line of that checkpoint layer.
  private long[] checkpointKeys = {};
  private Object[] checkpointStates = {};

  /** By line of the layer: its best prefix, not counting its last step. */
  private @Nullable BestPrefix[] prefixes = new BestPrefix[1];

  /** By line of the layer: the best score of a child that repeats a position at the same score. */
  private double[] repeatScores = {};

  // The node of a line that starts with the best prefix, until bestAnswer() has copied it out.
  private int bestNode = LineTree.ROOT;
  private @Nullable Answer<A> bestAnswer;

  BeamCycleDetector(BeamPasses<?, A> search, KeyPolicy policy) {
    super(policy);
    this.search = search;
    this.beam = search.beam;
  }

  /** Updates the arrays for a new layer, and compares each line with its checkpoint. */
  void track(Layer parents, int firstNode) {
    Layer layer = beam.layer;
    int size = layer.size;
    boolean atCheckpoint = isCheckpoint(depth) && seen == null;
    if (atCheckpoint) {
      checkpointKeys = Arrays.copyOf(parents.keys, parents.size);
      checkpointStates = Arrays.copyOf(beam.parentStates, parents.size);
    }
    int[] nextCheckpoints = new int[size];
    @Nullable BestPrefix[] nextPrefixes = new BestPrefix[size];
    for (int index = 0; depth > 0 && index < size; index++) {
      int parent = layer.parents[index];
      nextPrefixes[index] = prefixAt(parent, parents, beam.parentStates);
      int checkpoint = atCheckpoint ? parent : checkpoints[parent];
      nextCheckpoints[index] = checkpoint;
      if (seen == null && layer.keys[index] == checkpointKeys[checkpoint]) {
        Object state = search.stateAt(index);
        boolean equal = state != null && state.equals(checkpointStates[checkpoint]);
        if (equal || !beam.selection.byEquals) {
          List<A> line = beam.tree.lineTo(firstNode + index);
          int start = Integer.highestOneBit(depth);
          noteCycle(equal, share -> search.repeats(line, start, share));
        }
      }
    }
    checkpoints = nextCheckpoints;
    prefixes = nextPrefixes;
    depth++;
  }

  /** A line's best prefix, not counting its last step; null if it has only one step. */
  @Nullable BestPrefix earlierPrefix(int index) {
    return prefixes[index];
  }

  /** The same with its last step. An undo beam has no states. */
  private BestPrefix prefixAt(int index, Layer layer, Object[] states) {
    Object state = states.length == 0 ? null : states[index];
    return BestPrefix.after(prefixes[index], layer.score(index), depth, state);
  }

  /** Called before the first {@code count} lines of the layer are expanded. */
  void beginLayer(int count) {
    if (seen == null) {
      return;
    }
    if (limit == null || seen.size() > MAX_SEEN || !limit.allows(seen.size())) {
      seen = new SeenPositions();
      limit = new StateLimit(StateLimit.WATCH_HEAP, search.nanosLeft);
    }
    for (int index = 0; index < count; index++) {
      seen.add(beam.layer.keys[index], stateOf(beam.layer, index), depth, beam.layer.score(index));
    }
    repeatScores = new double[count];
    Arrays.fill(repeatScores, Double.NEGATIVE_INFINITY);
    beam.selection.isRepeat = this::isRepeat;
  }

  private @Nullable Object stateOf(Layer lines, int row) {
    return beam.selection.byEquals ? lines.states[row] : null;
  }

  private boolean isRepeat(int row) {
    Layer lines = beam.selection.candidates;
    double score = lines.score(row);
    double earlier =
        seen == null
            ? Double.NaN
            : seen.scoreOfShorterLine(lines.keys[row], stateOf(lines, row), depth + 1);
    if (score == earlier) {
      repeatScores[lines.parents[row]] = Math.max(repeatScores[lines.parents[row]], score);
    }
    return dropsRepeats && score <= earlier;
  }

  /**
   * Called when the survivors are chosen. Only repeats that score more than {@code lastScore}
   * count, since whether the others were looked at depends on the order of the parents.
   */
  void endLayer(int firstNode, double lastScore) {
    for (int index = 0; index < repeatScores.length; index++) {
      if (repeatScores[index] > lastScore) {
        BestPrefix prefix = prefixAt(index, beam.layer, beam.states);
        if (prefix.beats(best)) {
          best = prefix;
          bestNode = firstNode + index;
        }
      }
    }
  }

  /** The best prefix as an answer, or null. Call this before the tree is compacted. */
  @Nullable Answer<A> bestAnswer() {
    if (best != null && bestNode != LineTree.ROOT) {
      bestAnswer = best.cut(beam.tree.<A>lineTo(bestNode));
      bestNode = LineTree.ROOT;
    }
    return bestAnswer;
  }
}

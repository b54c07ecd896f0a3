package dev.yomi.search.internal.beam;

import dev.yomi.search.internal.LineTree;
import dev.yomi.search.internal.StateLimit;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A beam's {@link Cycles}, with an anchor and a peak for each place in its layer. */
final class BeamCycles<A> extends Cycles {
  // With more positions than this, or a full heap, all are forgotten.
  private static final int MAX_SEEN = 1_000_000;

  private final BeamEngine beam;
  private final LongSupplier nanosLeft;
  private final Prober<A> prober;
  private @Nullable StateLimit limit;
  private int depth;

  // Each line's anchor, as a place in the anchors' layer.
  private int[] anchors = {};
  private long[] anchorKeys = {};
  private Object[] anchorStates = {};

  /** Each line's peak before its last step. */
  private @Nullable Peak[] peaks = new Peak[1];

  /** For each line being expanded, the best score of a child that lost nothing by repeating. */
  private double[] repeatScores = {};

  // A line through the best peak: a node of the tree, until it has been written out.
  private int bestNode = LineTree.ROOT;
  private @Nullable Answer<A> bestAnswer;

  /** Runs a {@link CycleProbe}. */
  interface Prober<A> {
    boolean repeats(List<A> line, int start, double share);
  }

  BeamCycles(BeamEngine beam, Trust trust, LongSupplier nanosLeft, Prober<A> prober) {
    super(trust);
    this.prober = prober;
    this.beam = beam;
    this.nanosLeft = nanosLeft;
  }

  /** Follows the lines into a new layer, whose states the function builds. */
  void follow(Layer parents, int firstNode, IntFunction<@Nullable Object> states) {
    Layer layer = beam.layer;
    int size = layer.size;
    boolean anchoring = isAnchor(depth) && seen == null;
    if (anchoring) {
      anchorKeys = Arrays.copyOf(parents.keys, parents.size);
      anchorStates = Arrays.copyOf(beam.parentStates, parents.size);
    }
    int[] nextAnchors = new int[size];
    @Nullable Peak[] nextPeaks = new Peak[size];
    for (int place = 0; depth > 0 && place < size; place++) {
      int parent = layer.parents[place];
      nextPeaks[place] = peakAt(parent, parents, beam.parentStates);
      int anchor = anchoring ? parent : anchors[parent];
      nextAnchors[place] = anchor;
      if (seen == null && layer.keys[place] == anchorKeys[anchor]) {
        Object state = states.apply(place);
        boolean equal = state != null && state.equals(anchorStates[anchor]);
        if (equal || !beam.selection.byEquals) {
          List<A> line = beam.tree.lineTo(firstNode + place);
          int start = Integer.highestOneBit(depth);
          noteCycle(equal, share -> prober.repeats(line, start, share));
        }
      }
    }
    anchors = nextAnchors;
    peaks = nextPeaks;
    depth++;
  }

  /** The peak of a line of the layer, before its last step; null if it has only one. */
  @Nullable Peak earlierPeak(int place) {
    return peaks[place];
  }

  /** The same with its last step. An undo beam has no states. */
  private Peak peakAt(int place, Layer layer, Object[] states) {
    Object state = states.length == 0 ? null : states[place];
    return Peak.after(peaks[place], layer.score(place), depth, state);
  }

  /** Called before the first {@code count} lines of the layer are expanded. */
  void beginLayer(int count) {
    if (seen == null) {
      return;
    }
    if (limit == null || seen.size() > MAX_SEEN || !limit.allows(seen.size())) {
      seen = new SeenPositions();
      limit = new StateLimit(StateLimit.WATCH_HEAP, nanosLeft);
    }
    for (int place = 0; place < count; place++) {
      seen.add(beam.layer.keys[place], stateOf(beam.layer, place), depth, beam.layer.score(place));
    }
    repeatScores = new double[count];
    Arrays.fill(repeatScores, Double.NEGATIVE_INFINITY);
    beam.selection.isRepeat = this::isRepeat;
  }

  private @Nullable Object stateOf(Layer lines, int line) {
    return beam.selection.byEquals ? lines.states[line] : null;
  }

  private boolean isRepeat(int line) {
    Layer lines = beam.selection.candidates;
    double score = lines.score(line);
    double earlier =
        seen == null
            ? Double.NaN
            : seen.scoreOfShorterLine(lines.keys[line], stateOf(lines, line), depth + 1);
    if (score == earlier) {
      repeatScores[lines.parents[line]] = Math.max(repeatScores[lines.parents[line]], score);
    }
    return drops && score <= earlier;
  }

  /**
   * Called when the survivors are chosen. Only repeats that score more than {@code lastScore}
   * count, since whether the others were looked at depends on the order of the parents.
   */
  void endLayer(int firstNode, double lastScore) {
    for (int place = 0; place < repeatScores.length; place++) {
      if (repeatScores[place] > lastScore) {
        Peak peak = peakAt(place, beam.layer, beam.states);
        if (peak.beats(best)) {
          best = peak;
          bestNode = firstNode + place;
        }
      }
    }
  }

  /** The line to the best peak, or null. It must be asked for before the tree is compacted. */
  @Nullable Answer<A> bestAnswer() {
    if (best != null && bestNode != LineTree.ROOT) {
      bestAnswer = best.cut(beam.tree.<A>lineTo(bestNode));
      bestNode = LineTree.ROOT;
    }
    return bestAnswer;
  }
}

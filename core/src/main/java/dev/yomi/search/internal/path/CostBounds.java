package dev.yomi.search.internal.path;

/**
 * Chooses the bound of each pass of IDA*. The textbook takes the least total that the last pass cut
 * off, which with many distinct costs adds a node or two a pass. So while passes fail to double
 * their work, the bound strides further ahead. A pass that strides too far is abandoned.
 */
final class CostBounds {
  private static final int MOST_GROWTH = 8;

  private double lowerBound;
  private double stride;
  private boolean abandoned;
  private long lastChildren;

  void start(double rootEstimate) {
    lowerBound = rootEstimate;
  }

  /** What every path that the passes have missed costs at least. */
  double lowerBound() {
    return lowerBound;
  }

  /** The highest total that the next pass admits. */
  double bound() {
    return Math.min(Double.MAX_VALUE, isStriding() ? lowerBound + stride : lowerBound);
  }

  /** After how many children the next pass is abandoned. */
  long maxChildren() {
    return isStriding() ? MOST_GROWTH * lastChildren : Long.MAX_VALUE;
  }

  void passAbandoned() {
    abandoned = true;
    stride /= MOST_GROWTH;
  }

  void passEnded(long children, double leastCutOff) {
    if (children < 2 * lastChildren) {
      stride = stride > 0 ? Math.min(2 * stride, Double.MAX_VALUE) : leastCutOff - lowerBound;
    } else if (!isStriding()) {
      stride = 0;
    } else if (children > 4 * lastChildren) {
      stride /= 2;
    }
    abandoned = false;
    lastChildren = children;
    lowerBound = leastCutOff;
  }

  /** The pass after an abandoned one is the textbook's, so that the search always advances. */
  private boolean isStriding() {
    return stride > 0 && !abandoned;
  }
}

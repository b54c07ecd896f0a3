package dev.yomi.search.internal.beam;

import dev.yomi.search.internal.LineTree;
import java.util.Arrays;

/**
 * A way round the lines of a beam's layer, in the order of their tree, laid out flat. The lines are
 * its stops, and a stop's leg lists the nodes from where its line leaves that of the stop before.
 * The first leg starts at or above the fork of all the lines.
 */
final class Tour {
  int stops = 1;

  /** Each stop's place in the layer. */
  int[] places = new int[1];

  /** The legs, end to end. That of stop i ends before {@code legEnds[i + 1]}. */
  int[] nodes = new int[0];

  int[] legEnds = new int[2];

  private int[] stopOfPlace = new int[1];
  private int[] childrenEnd = new int[2];
  private int[] spareNodes = new int[0];
  private int[] spareEnds = new int[2];

  /** Goes on to the first {@code count} lines of the next layer, numbered from the node given. */
  void extend(Layer layer, int count, int firstNode) {
    int oldStops = stops;
    orderByParent(layer.parents, count);
    if (spareNodes.length < legEnds[oldStops] + count) {
      spareNodes = new int[2 * (legEnds[oldStops] + count)];
    }
    if (spareEnds.length <= count) {
      spareEnds = new int[2 * count + 1];
    }
    int trunk = copyLegs(oldStops, firstNode);
    int[] freeNodes = nodes;
    int[] freeEnds = legEnds;
    nodes = spareNodes;
    legEnds = spareEnds;
    spareNodes = freeNodes;
    spareEnds = freeEnds;
    legEnds[0] = trunk; // what all lines share stays performed, and is in no leg
    stops = count;
  }

  /** A counting sort of the new lines by their parents' stops. */
  private void orderByParent(int[] parents, int count) {
    if (places.length < count) {
      places = new int[2 * count];
      stopOfPlace = Arrays.copyOf(stopOfPlace, 2 * count);
      childrenEnd = new int[2 * count + 1];
    }
    Arrays.fill(childrenEnd, 0, stops + 1, 0);
    for (int place = 0; place < count; place++) {
      childrenEnd[stopOfPlace[parents[place]] + 1]++;
    }
    for (int stop = 1; stop < stops; stop++) {
      childrenEnd[stop] += childrenEnd[stop - 1];
    }
    for (int place = 0; place < count; place++) {
      places[childrenEnd[stopOfPlace[parents[place]]]++] = place;
    }
    for (int stop = 0; stop < count; stop++) {
      stopOfPlace[places[stop]] = stop;
    }
  }

  /** Writes the new legs, and returns how many of the first one's nodes every old line shares. */
  private int copyLegs(int oldStops, int firstNode) {
    int[] from = nodes;
    int[] to = spareNodes;
    int start = 0; // of the leg being written, which so far leads to an old stop
    int end = 0;
    int longest = 0;
    int stop = 0;
    for (int old = 0; old < oldStops; old++) {
      int length = legEnds[old + 1] - legEnds[old];
      longest = old == 0 ? 0 : Math.max(longest, length);
      // After a line that had no children, this leg replaces the part below their fork.
      end = Math.max(start, end - length);
      System.arraycopy(from, legEnds[old], to, end, length);
      end += length;
      for (; stop < childrenEnd[old]; stop++) {
        to[end++] = firstNode + places[stop];
        spareEnds[stop + 1] = end;
        start = end;
      }
    }
    return legEnds[1] - legEnds[0] - longest;
  }

  /** Follows a compaction of the tree, which keeps the whole layer and its ancestors. */
  void renumber(LineTree tree) {
    for (int i = legEnds[0]; i < legEnds[stops]; i++) {
      nodes[i] = tree.movedTo(nodes[i]);
    }
  }
}

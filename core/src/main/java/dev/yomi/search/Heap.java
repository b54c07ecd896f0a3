package dev.yomi.search;

import java.util.Arrays;

/** A priority queue of ids in primitive arrays: the least priority first, then the least id. */
final class Heap {
  private double[] priorities = new double[16];
  private int[] ids = new int[16];
  private int size;

  void clear() {
    size = 0;
  }

  boolean isEmpty() {
    return size == 0;
  }

  double leastPriority() {
    return priorities[0];
  }

  int peek() {
    return ids[0];
  }

  void push(double priority, int id) {
    if (size == ids.length) {
      priorities = Arrays.copyOf(priorities, size * 2);
      ids = Arrays.copyOf(ids, size * 2);
    }
    siftUp(size++, priority, id);
  }

  int pop() {
    int top = ids[0];
    int last = --size;
    // The hole sinks to a leaf first: one comparison a level, and the last entry seldom rises far.
    int hole = 0;
    for (int child = 1; child < last; child = 2 * hole + 1) {
      double left = priorities[child];
      double right = priorities[child + 1];
      int rightFirst =
          (right < left ? 1 : 0)
              | ((right == left ? 1 : 0) & (ids[child + 1] < ids[child] ? 1 : 0));
      child += rightFirst;
      priorities[hole] = priorities[child];
      ids[hole] = ids[child];
      hole = child;
    }
    siftUp(hole, priorities[last], ids[last]);
    return top;
  }

  private void siftUp(int from, double priority, int id) {
    int at = from;
    while (at > 0) {
      int parent = (at - 1) >> 1;
      double above = priorities[parent];
      if (above < priority || (above == priority && ids[parent] <= id)) {
        break;
      }
      priorities[at] = above;
      ids[at] = ids[parent];
      at = parent;
    }
    priorities[at] = priority;
    ids[at] = id;
  }
}

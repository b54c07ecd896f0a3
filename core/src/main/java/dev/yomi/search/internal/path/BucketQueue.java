package dev.yomi.search.internal.path;

import dev.yomi.search.internal.Heap;
import java.util.Arrays;

/**
 * A priority queue of A*'s entries, the least priority first. Most puzzles have small whole
 * priorities, and each of those has a stack (Dial, "Algorithm 360", 1969). Others go in a heap.
 */
final class BucketQueue {
  private static final int BUCKETS = 1024;

  private final Heap heap = new Heap();
  private final int[][] stacks = new int[BUCKETS][];
  private final int[] sizes = new int[BUCKETS];
  private int lowest = BUCKETS; // the first stack that is not empty
  private int stacked;

  boolean isEmpty() {
    return stacked == 0 && heap.isEmpty();
  }

  /** Of equal priorities, negative entries come first, the newest of them first. */
  void push(double priority, int entry) {
    int bucket = (int) priority;
    if (bucket != priority || bucket >= BUCKETS || entry >= 0) {
      heap.push(-priority, entry);
      return;
    }
    int size = sizes[bucket]++;
    if (stacks[bucket] == null) {
      stacks[bucket] = new int[16];
    } else if (size == stacks[bucket].length) {
      stacks[bucket] = Arrays.copyOf(stacks[bucket], 2 * size);
    }
    stacks[bucket][size] = entry;
    lowest = Math.min(lowest, bucket);
    stacked++;
  }

  double leastPriority() {
    return isStackFirst() ? lowest : -heap.bestScore();
  }

  int peek() {
    return isStackFirst() ? stacks[lowest][sizes[lowest] - 1] : heap.peek();
  }

  int pop() {
    if (!isStackFirst()) {
      return heap.pop();
    }
    int entry = stacks[lowest][--sizes[lowest]];
    if (--stacked == 0) {
      lowest = BUCKETS;
    }
    while (stacked > 0 && sizes[lowest] == 0) {
      lowest++;
    }
    return entry;
  }

  private boolean isStackFirst() {
    return stacked > 0 && (heap.isEmpty() || lowest <= -heap.bestScore());
  }
}

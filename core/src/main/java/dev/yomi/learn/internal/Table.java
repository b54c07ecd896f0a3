package dev.yomi.learn.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A weight for each feature, and no hidden layer: an n-tuple network. */
public final class Table {
  /** So many still fit a file that can be read back. */
  public static final int MAX_FEATURES = 16_000_000;

  private static final String TENSOR = "table.weight";

  // Rounding keeps this many steps in a typical weight, and at most this many in the largest.
  private static final int TYPICAL_STEPS = 256;
  private static final int MOST_STEPS = 1 << 24;
  private static final int WEIGHTS_SAMPLED = 10_000;

  private static final String CHANCE_TO_MOVE = "yomi.chanceToMove";

  private final float[] weights;

  /** Whether the output was fitted through tanh; null for a file that does not say. */
  public @Nullable Boolean usesTanh;

  /** Whether it was trained only on positions in which chance is to move. */
  public boolean needsChanceToMove;

  /** Keeps the array, which must not change afterwards. */
  public Table(float[] weights) {
    this.weights = weights;
  }

  public static boolean isIn(Safetensors file) {
    return file.names().equals(Set.of(TENSOR));
  }

  public static Table read(Safetensors file) throws IOException {
    var shape = file.shape(TENSOR);
    if (shape.size() != 1 || shape.get(0) < 1 || shape.get(0) > MAX_FEATURES) {
      throw file.refusal(TENSOR + " must be [1 to 16 million features], but its shape is " + shape);
    }
    var table = new Table(file.floats(TENSOR, shape.get(0)));
    table.usesTanh = file.optionalNote(WeightsFile.USES_TANH).map(Boolean::valueOf).orElse(null);
    table.needsChanceToMove = file.optionalNote(CHANCE_TO_MOVE).map(Boolean::valueOf).orElse(false);
    return table;
  }

  public void write(Path file) throws IOException {
    var writer = new SafetensorsWriter();
    if (usesTanh != null) {
      writer.note(WeightsFile.USES_TANH, usesTanh);
    }
    writer.note(CHANCE_TO_MOVE, needsChanceToMove);
    writer.floats(TENSOR, weights, weights.length).write(file);
  }

  /** What 1 stands for in {@link #inSteps}. */
  public double step() {
    float largest = Float.MIN_VALUE;
    int used = 0;
    for (float weight : weights) {
      largest = Math.max(largest, Math.abs(weight));
      used += weight == 0 ? 0 : 1;
    }
    double[] sizes = new double[Math.min(used, WEIGHTS_SAMPLED)];
    for (int at = 0, seen = 0; at < weights.length; at++) {
      if (weights[at] != 0) {
        sizes[(int) ((long) seen++ * sizes.length / used)] = Math.abs(weights[at]);
      }
    }
    Arrays.sort(sizes);
    double lowerQuartile = used == 0 ? 0 : sizes[sizes.length / 4];
    return Math.max(lowerQuartile / TYPICAL_STEPS, (double) largest / MOST_STEPS);
  }

  public int[] inSteps(double step) {
    return IntStream.range(0, weights.length)
        .map(at -> (int) Math.rint(weights[at] / step))
        .toArray();
  }
}

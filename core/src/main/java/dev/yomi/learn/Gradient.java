package dev.yomi.learn;

import dev.yomi.learn.internal.Weights;
import org.jspecify.annotations.Nullable;

/**
 * Backpropagation: sums the gradient of (output - target)^2 / 2 over a batch of samples. Its loops
 * are short and plain, so that the JIT turns them into vector instructions.
 */
final class Gradient {
  // Lets x / (x + TINY) stand for "x is above zero", which has no vector form.
  private static final float TINY = 1e-30f;

  final Weights sum;

  /** Which rows of the sum may be other than zero. */
  final boolean[] touched;

  private final Weights weights;
  private final boolean usesTanh;
  private final float[] units; // [units]: the activations in the current sample
  private final float[] deltas; // [units]: the loss's derivative by each unit's sum

  Gradient(Weights weights, boolean usesTanh) {
    this.weights = weights;
    this.usesTanh = usesTanh;
    sum = new Weights(weights.features(), weights.units());
    touched = new boolean[sum.rows.length];
    units = new float[weights.units()];
    deltas = new float[weights.units()];
  }

  /** The value of the sample whose features are in this range; without amounts, all are 1. */
  double value(char[] on, float @Nullable [] amounts, int from, int to) {
    System.arraycopy(weights.biases(), 0, units, 0, units.length);
    if (amounts == null) {
      sumRows(on, from, to);
    } else {
      for (int at = from; at < to; at++) {
        addTo(units, weights.rows[on[at]], amounts[at]);
      }
    }
    activate();
    return usesTanh ? Network.tanh(output()) : output();
  }

  /** Adds that sample, and returns its error. */
  double add(char[] on, float @Nullable [] amounts, int from, int to, double target) {
    double value = value(on, amounts, from, to);
    float delta = (float) ((value - target) * (usesTanh ? 1 - value * value : 1));
    backpropagate(delta);
    for (int at = from; at < to; at++) {
      touched[on[at]] = true;
      addTo(sum.rows[on[at]], deltas, amounts == null ? 1 : amounts[at]);
    }
    addTo(sum.biases(), deltas, 1);
    sum.outputBias()[0] += delta;
    return value - target;
  }

  private void sumRows(char[] on, int from, int to) {
    float[][] rows = weights.rows;
    int at = from;
    for (; at + 2 < to; at += 3) {
      addThree(rows[on[at]], rows[on[at + 1]], rows[on[at + 2]]);
    }
    for (; at < to; at++) {
      addTo(units, rows[on[at]], 1);
    }
  }

  private void addThree(float[] a, float[] b, float[] c) {
    for (int unit = 0; unit < units.length; unit++) {
      units[unit] += a[unit] + b[unit] + c[unit];
    }
  }

  private static void addTo(float[] sums, float[] terms, float factor) {
    for (int unit = 0; unit < sums.length; unit++) {
      sums[unit] += factor * terms[unit];
    }
  }

  private void activate() {
    for (int unit = 0; unit < units.length; unit++) {
      units[unit] = 0.5f * (units[unit] + Math.abs(units[unit]));
    }
  }

  /** Keeps two partial sums, so that the processor can add them in parallel. */
  private float output() {
    float[] outputs = weights.outputs();
    int half = units.length / 2;
    float low = weights.outputBias()[0];
    float high = units.length % 2 == 0 ? 0 : units[2 * half] * outputs[2 * half];
    for (int unit = 0; unit < half; unit++) {
      low += units[unit] * outputs[unit];
      high += units[half + unit] * outputs[half + unit];
    }
    return low + high;
  }

  private void backpropagate(float delta) {
    float[] outputs = weights.outputs();
    float[] ofOutputs = sum.outputs();
    for (int unit = 0; unit < units.length; unit++) {
      ofOutputs[unit] += delta * units[unit];
    }
    for (int unit = 0; unit < units.length; unit++) {
      deltas[unit] = delta * outputs[unit] * (units[unit] / (units[unit] + TINY));
    }
  }
}

package dev.yomi.learn.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** A network as PyTorch saves two {@code Linear} layers named {@code hidden} and {@code output}. */
public final class WeightsFile {
  private static final String HIDDEN = "hidden.weight";
  private static final String HIDDEN_BIAS = "hidden.bias";
  private static final String OUTPUT = "output.weight";
  private static final String OUTPUT_BIAS = "output.bias";
  private static final List<String> NAMES = List.of(HIDDEN, HIDDEN_BIAS, OUTPUT, OUTPUT_BIAS);

  static final String USES_TANH = "yomi.tanh";

  private WeightsFile() {}

  public static Weights read(Safetensors file) throws IOException {
    if (!file.names().equals(Set.copyOf(NAMES))) {
      throw file.refusal("a network has the tensors " + NAMES + ", not " + file.someNames());
    }
    List<Integer> shape = file.shape(HIDDEN);
    if (shape.size() != 2
        || shape.contains(0)
        || shape.get(0) > Weights.MAX_UNITS
        || shape.get(1) > Weights.MAX_FEATURES) {
      throw file.refusal(
          HIDDEN + " must be [1 to 4096 units, 1 to 65536 features], but its shape is " + shape);
    }
    int units = shape.get(0);
    int features = shape.get(1);
    float[] hidden = file.floats(HIDDEN, units, features);
    Weights weights = new Weights(features, units);
    for (int at = 0; at < hidden.length; at++) {
      weights.rows[at % features][at / features] = hidden[at];
    }
    weights.rows[features] = file.floats(HIDDEN_BIAS, units);
    weights.rows[features + 1] = file.floats(OUTPUT, 1, units);
    weights.rows[features + 2] = file.floats(OUTPUT_BIAS, 1);
    weights.usesTanh = file.optionalNote(USES_TANH).map(Boolean::valueOf).orElse(null);
    return weights;
  }

  public static void write(Weights weights, Path path) throws IOException {
    int features = weights.features();
    int units = weights.units();
    float[] hidden = new float[features * units];
    for (int at = 0; at < hidden.length; at++) {
      hidden[at] = weights.rows[at % features][at / features];
    }
    var file = new SafetensorsWriter();
    if (weights.usesTanh != null) {
      file.note(USES_TANH, weights.usesTanh);
    }
    file.floats(HIDDEN, hidden, units, features)
        .floats(HIDDEN_BIAS, weights.biases(), units)
        .floats(OUTPUT, weights.outputs(), 1, units)
        .floats(OUTPUT_BIAS, weights.outputBias(), 1)
        .write(path);
  }
}

package dev.yomi.learn;

import dev.yomi.learn.internal.NamedFiles;
import dev.yomi.learn.internal.Safetensors;
import dev.yomi.learn.internal.Table;
import dev.yomi.learn.internal.Weights;
import dev.yomi.learn.internal.WeightsFile;
import dev.yomi.search.Payoff;
import dev.yomi.search.State;
import dev.yomi.search.TurnBased;
import dev.yomi.search.internal.Bundled;
import dev.yomi.search.internal.Require;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A value for positions: sparse {@link Features}, one layer of ReLU units, and one output. With x
 * the amounts of the features, it is {@code v . max(0, W x + b) + c}. It is evaluated incrementally
 * and in integers, like the NNUE networks that {@code docs/nnue.md} in Stockfish's nnue-pytorch
 * describes. A {@linkplain SelfPlay#withTable table} has no units, and is {@code w . x}.
 *
 * <pre>{@code
 * Network network = Network.load(parameters.get(WEIGHTS), FEATURES);
 * Payoff<Board> payoff = network.payoff(FEATURES, Board::result);
 * Decision<Column> decision = bestFirst.from(board).maximizing(payoff).search(budget);
 * }</pre>
 *
 * <p>A network is immutable. Each function that it gives out has working memory of its own: keep
 * it, and use it on one thread. It allocates nothing, gives the same value on every machine, and
 * takes time in proportion to the units and to the features that differ from its last position's.
 */
public final class Network {
  // The output is offset + scale * sum of outputs[unit] * max(0, biases[unit] + rows[on][unit]).
  final int[][] rows; // [features][units]
  final int[] biases; // [units]
  final int[] outputs; // [units], each -1, 0 or 1
  final double scale;
  final double offset;

  // Of a table, whose output is scale * sum of table[on]. It has no rows and no units.
  private final int @Nullable [] table;

  // What was rounded, which a bundle does not keep.
  private @Nullable Weights unrounded;
  private @Nullable Table unroundedTable;

  Network(int[][] rows, int[] biases, int[] outputs, double scale, double offset) {
    this.rows = rows;
    this.biases = biases;
    this.outputs = outputs;
    this.scale = scale;
    this.offset = offset;
    table = null;
  }

  Network(int[] table, double scale) {
    this.table = table;
    this.scale = scale;
    rows = new int[0][];
    biases = new int[0];
    outputs = biases;
    offset = 0;
  }

  /**
   * The network that a bot plays with. It is rounded as a bundle holds it, so that it plays alike
   * in the arena and on the judge, and finely enough that its least feature still counts. {@code
   * yomi bundle} packs it into the source, if its name is a constant or the value of a {@linkplain
   * dev.yomi.bot.Parameter#file file parameter}.
   *
   * @param name a safetensors file, or else a resource on the class path of the features' code
   * @throws UncheckedIOException naming the file, if it is missing, damaged, larger than 64 MiB or
   *     made for another number of features
   */
  public static Network load(String name, Features<?> features) {
    Require.nonNull("name", name);
    Require.nonNull("features", features);
    return NetworkLoader.load(name, features);
  }

  /**
   * Reads a safetensors file at full precision.
   *
   * @throws IOException naming the file, if it is missing, damaged or larger than 64 MiB
   */
  public static Network read(Path file) throws IOException {
    Require.nonNull("file", file);
    Safetensors tensors = Safetensors.read(file, NamedFiles.LIMIT_MIB);
    return Table.isIn(tensors)
        ? of(Table.read(tensors))
        : rounded(WeightsFile.read(tensors), Weights.FINE);
  }

  /**
   * Replaces a file, all at once, with these weights. Only {@link #round} and {@link Samples#round}
   * lose precision for good.
   */
  public void write(Path file) throws IOException {
    Require.nonNull("file", file);
    if (unroundedTable != null) {
      unroundedTable.write(file);
    } else {
      WeightsFile.write(unrounded(), file);
    }
  }

  /**
   * This network with each weight at the nearest of fewer steps, which {@link #load} keeps as they
   * are. It trades strength for room in a bundle; {@link Samples#round} loses less.
   *
   * @param steps on each side of zero, 1 to 127. Half as many save about a bit a weight
   * @throws IllegalArgumentException for a table
   */
  public Network round(int steps) {
    Weights.checkSteps(steps);
    return rounded(unrounded().inWholeSteps(steps), steps);
  }

  /** The network of these weights, rounded to integers from {@code -steps} to {@code steps}. */
  static Network rounded(Weights weights, int steps) {
    Weights.Quantized whole = weights.quantized(steps);
    var network =
        new Network(whole.rows(), whole.biases(), whole.outputs(), whole.scale(), whole.offset());
    network.unrounded = weights;
    return network;
  }

  static Network of(Table weights) {
    double step = weights.step();
    var network = new Network(weights.inSteps(step), step);
    network.unroundedTable = weights;
    return network;
  }

  Weights unrounded() {
    Require.that(table == null, "cannot refit or round n-tuples");
    return Objects.requireNonNull(unrounded);
  }

  int features() {
    return table == null ? rows.length : table.length;
  }

  /** The output as it is: for a network made by {@link Samples#fit}. */
  public <S> ToDoubleFunction<S> evaluation(Features<S> features) {
    if (!Bundled.IN_BUNDLE) {
      Require.nonNull("features", features);
      Require.that(features.count() == features(), mismatch(features(), features));
    }
    if (table != null) {
      var evaluator = new TableEvaluator<>(table, scale, features);
      if (!Bundled.IN_BUNDLE) {
        evaluator.needsChanceToMove = unroundedTable != null && unroundedTable.needsChanceToMove;
      }
      return evaluator;
    }
    return new Evaluator<>(this, features);
  }

  /**
   * The output, or 0 once the game is over: for a network trained by {@link SelfPlay#toScore}. A
   * search adds it to the rewards along a line.
   */
  public <S extends State<S, ?>> ToDoubleFunction<S> scoreToCome(Features<S> features) {
    ToDoubleFunction<S> output = evaluation(features);
    if (!Bundled.IN_BUNDLE) {
      requireTanh(false);
    }
    var over = new GameOver();
    return state -> over.at(state) ? 0 : output.applyAsDouble(state);
  }

  /**
   * The value for either of two players: for a network trained by {@link SelfPlay#toWin}. A
   * finished game is worth exactly 1, 0 or -1. Any other position is worth the output's hyperbolic
   * tangent to the player to move, which is never quite 1 or -1, and the opposite to the other.
   *
   * @param result asked only when the game is over, on any scale: the player with more has won
   */
  public <S extends TurnBased<S, ?>> Payoff<S> payoff(
      Features<S> features, Payoff<? super S> result) {
    Require.nonNull("result", result);
    if (!Bundled.IN_BUNDLE) {
      Require.nonNull("features", features);
      requireTanh(true);
    }
    return new TwoPlayerValue<>(evaluation(features), evaluation(features), result, true);
  }

  /**
   * The lead that either of two players can expect at the end, in points: for a network trained by
   * {@link SelfPlay#toLead}. It is the lead so far, plus the output until the game is over.
   *
   * @param lead a player's lead if the game ended now, as in training
   */
  public <S extends TurnBased<S, ?>> Payoff<S> lead(Features<S> features, Payoff<? super S> lead) {
    Require.nonNull("lead", lead);
    if (!Bundled.IN_BUNDLE) {
      Require.nonNull("features", features);
      requireTanh(false);
    }
    return new TwoPlayerValue<>(evaluation(features), evaluation(features), lead, false);
  }

  /** Refuses a network that is known to have been trained for the other kind of value. */
  private void requireTanh(boolean wanted) {
    Boolean usesTanh = unroundedTable == null ? null : unroundedTable.usesTanh;
    usesTanh = unrounded == null ? usesTanh : unrounded.usesTanh;
    Require.that(
        usesTanh == null || usesTanh == wanted,
        wanted
            ? "the network was trained for points, not for who wins: use lead or scoreToCome"
            : "the network was trained for who wins, not for points: use payoff");
  }

  /** Right to two millionths, and several times as fast as the JDK's. */
  static double tanh(double x) {
    // up / down is the Pade approximant of exp(z), and four squarings make it exp(2x).
    double z = Math.max(-7, Math.min(7, x)) / 8;
    double up = 12 + z * z + 6 * z;
    double down = 12 + z * z - 6 * z;
    for (int i = 0; i < 4; i++) {
      up *= up;
      down *= down;
    }
    return (up - down) / (up + down);
  }

  static String mismatch(int inputs, Features<?> features) {
    return "the network takes " + inputs + " features, but there are " + features.count();
  }

  @Override
  public String toString() {
    return features() + " features, " + (table == null ? biases.length + " units" : "n-tuples");
  }
}

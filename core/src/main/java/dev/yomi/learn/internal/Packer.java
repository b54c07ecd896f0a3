package dev.yomi.learn.internal;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/**
 * Turns a network into text for a bundle: its rounded weights, Huffman-coded, in characters that
 * need no escape. The bundler calls it, and {@code Unpacker} reads the text back.
 */
public final class Packer {
  // Units of like size are written together, and each block of them gets a code of its own.
  private static final int BYTES_PER_CODE = 4000;
  // As in Unpacker, which cannot name it here without this class entering every bundle.
  private static final int FIRST_IDEOGRAPH = 0x4E00;

  private Packer() {}

  /**
   * A packed network.
   *
   * @param method the method of {@code Unpacker} that reads the text
   */
  public record Packed(String text, String method) {}

  /** Packs the network that {@code Network.load} finds under this name. */
  public static Packed pack(String name, ClassLoader loader, boolean unicode) throws IOException {
    Safetensors file = Safetensors.parse(name, NamedFiles.read(name, loader));
    if (Table.isIn(file)) {
      return new Packed(textOf(bytesOf(Table.read(file)), unicode), "unpackTable");
    }
    Weights weights = WeightsFile.read(file);
    Weights.Quantized network = weights.quantized(weights.stepsForPlay());
    byte[] shortest = bytesOf(network, 0);
    for (int quarters = 1; quarters <= 4; quarters++) {
      byte[] bytes = bytesOf(network, quarters);
      shortest = bytes.length < shortest.length ? bytes : shortest;
    }
    return new Packed(textOf(shortest, unicode), "unpack");
  }

  private static byte[] bytesOf(Table table) throws IOException {
    double step = table.step();
    int[] weights = table.inSteps(step);
    var bytes = new ByteArrayOutputStream();
    try (var out = new DataOutputStream(new DeflaterOutputStream(bytes))) {
      out.writeInt(weights.length);
      for (int weight : weights) {
        writeWeight(out, weight);
      }
      out.writeDouble(step);
    }
    return bytes.toByteArray();
  }

  /**
   * The sign goes into the lowest bit. Then each byte holds seven bits, and whether more follow.
   */
  private static void writeWeight(DataOutputStream out, int weight) throws IOException {
    int bits = (weight << 1) ^ (weight >> 31);
    for (; bits >= 128; bits >>>= 7) {
      out.writeByte(bits | 128);
    }
    out.writeByte(bits);
  }

  /**
   * Neighbouring features often weigh alike, so each weight is written less so many quarters of the
   * one before.
   */
  private static byte[] bytesOf(Weights.Quantized network, int quarters) throws IOException {
    var bytes = new ByteArrayOutputStream();
    var deflater = new Deflater(Deflater.BEST_COMPRESSION);
    deflater.setStrategy(Deflater.HUFFMAN_ONLY);
    try (var out = new DataOutputStream(new DeflaterOutputStream(bytes, deflater, true))) {
      out.writeInt(network.rows().length);
      out.writeInt(network.biases().length);
      out.writeByte(quarters);
      int blockStart = 0;
      for (int unit : smallestFirst(network)) {
        if (out.size() - blockStart > BYTES_PER_CODE) {
          out.flush();
          blockStart = out.size();
        }
        out.writeInt(network.biases()[unit]);
        out.writeByte(network.outputs()[unit]);
        int last = 0;
        for (int[] row : network.rows()) {
          writeWeight(out, row[unit] - last * quarters / 4);
          last = row[unit];
        }
      }
      out.writeDouble(network.scale());
      out.writeDouble(network.offset());
    } finally {
      deflater.end();
    }
    return bytes.toByteArray();
  }

  private static List<Integer> smallestFirst(Weights.Quantized network) {
    ToLongFunction<Integer> size =
        unit -> Arrays.stream(network.rows()).mapToLong(row -> Math.abs(row[unit])).sum();
    return IntStream.range(0, network.biases().length)
        .boxed()
        .sorted(Comparator.comparingLong(size))
        .toList();
  }

  private static String textOf(byte[] bytes, boolean unicode) {
    int width = unicode ? 14 : 13;
    StringBuilder text = new StringBuilder();
    for (int at = 0, bits = 0, count = 0; at < bytes.length || count > 0; ) {
      for (; count < width; count += 8) {
        bits = (bits << 8) | (at < bytes.length ? bytes[at] & 0xFF : 0);
        at++;
      }
      count -= width;
      int group = (bits >> count) & ((1 << width) - 1);
      if (unicode) {
        text.append((char) (FIRST_IDEOGRAPH + group));
      } else {
        text.append(digit(group / 91)).append(digit(group % 91));
      }
    }
    return text.toString();
  }

  private static char digit(int value) {
    return (char) ('#' + value < '\\' ? '#' + value : '#' + value + 1);
  }
}

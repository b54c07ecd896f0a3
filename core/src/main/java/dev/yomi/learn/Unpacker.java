package dev.yomi.learn;

import dev.yomi.learn.internal.Packer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.zip.InflaterInputStream;

/** Reads the text that {@link Packer} wrote into a bundle. */
final class Unpacker {
  /** The first of 16,384 ideographs, which neither editors nor Unicode normalization change. */
  private static final int FIRST_IDEOGRAPH = 0x4E00;

  private Unpacker() {}

  static Network unpack(String text) {
    ByteBuffer data = inflate(text);
    int[][] rows = new int[data.getInt()][data.getInt()];
    int quarters = data.get();
    int[] biases = new int[rows[0].length];
    int[] outputs = new int[biases.length];
    for (int unit = 0; unit < biases.length; unit++) {
      biases[unit] = data.getInt();
      outputs[unit] = data.get();
      int last = 0;
      for (int[] row : rows) {
        last = nextWeight(data) + last * quarters / 4;
        row[unit] = last;
      }
    }
    return new Network(rows, biases, outputs, data.getDouble(), data.getDouble());
  }

  static Network unpackTable(String text) {
    ByteBuffer data = inflate(text);
    int[] table = new int[data.getInt()];
    for (int feature = 0; feature < table.length; feature++) {
      table[feature] = nextWeight(data);
    }
    return new Network(table, data.getDouble());
  }

  private static int nextWeight(ByteBuffer data) {
    int bits = 0;
    for (int shift = 0, next = -1; next < 0; shift += 7) {
      next = data.get();
      bits |= (next & 127) << shift;
    }
    return (bits >>> 1) ^ -(bits & 1);
  }

  private static ByteBuffer inflate(String text) {
    try (var in = new InflaterInputStream(new ByteArrayInputStream(bytesOf(text)))) {
      return ByteBuffer.wrap(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** An ideograph holds 14 bits, and two ASCII characters 13. */
  private static byte[] bytesOf(String text) {
    var bytes = new ByteArrayOutputStream();
    for (int at = 0, bits = 0, count = 0; at < text.length(); ) {
      char next = text.charAt(at++);
      if (next >= FIRST_IDEOGRAPH) {
        bits = (bits << 14) + next - FIRST_IDEOGRAPH;
        count += 14;
      } else {
        bits = (bits << 13) + 91 * digit(next) + digit(text.charAt(at++));
        count += 13;
      }
      for (; count >= 8; count -= 8) {
        bytes.write(bits >> (count - 8));
      }
    }
    return bytes.toByteArray();
  }

  /** The 91 digits run from '#' to '~', without the backslash. */
  private static int digit(char character) {
    return character - (character > '\\' ? '#' + 1 : '#');
  }
}

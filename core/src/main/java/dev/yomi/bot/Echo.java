package dev.yomi.bot;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.zip.DeflaterOutputStream;

/**
 * Writes an echo line, which holds all that {@link EchoReplay} needs to play a turn again: {@code
 * yomi-echo/1 turn 12 eJxj...}. The last word is Base64 of zlib, which is short, survives a web
 * page and has a checksum. Inside, each field is a length and UTF-8 text.
 */
final class Echo {
  static final String MARK = "yomi-echo/";
  static final String FORMAT = "1";

  /** Under a total budget of nodes, the trace comes after the children spent earlier and this. */
  static final String AFTER_SPENT = "/";

  private Echo() {}

  /** Each line is ended, so that a last line that is empty survives. */
  static String text(List<String> lines) {
    return lines.isEmpty() ? "" : String.join("\n", lines) + "\n";
  }

  static String line(int turn, Object... fields) {
    var packed = new ByteArrayOutputStream();
    try (var out = new DataOutputStream(new DeflaterOutputStream(packed))) {
      out.writeInt(turn);
      for (Object field : fields) {
        byte[] text = String.valueOf(field).getBytes(StandardCharsets.UTF_8);
        out.writeInt(text.length);
        out.write(text);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    String word = Base64.getEncoder().encodeToString(packed.toByteArray());
    return MARK + FORMAT + " turn " + turn + " " + word;
  }
}

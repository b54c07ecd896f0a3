package dev.yomi.arena.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.io.CountingInputStream;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.input.CloseShieldInputStream;

/**
 * Finds what a {@link Journal} was writing when it was killed or its disk filled up: half a line,
 * or in a gzipped file, where each line is a gzip member of its own, half a member. Anything else
 * is kept or refused, so that no more than one unfinished line is ever cut off.
 */
final class UnfinishedWrite {
  private static final String LINE_START = "{\"format\":";
  private static final int MAX_LINE_BYTES = 16 << 20;
  private static final int INFLATER_BUFFER = 512;
  private static final int GZIP_TRAILER = 8;

  // A byte-order mark before the line, and half a character after it.
  private static final CharMatcher NOT_TEXT = CharMatcher.anyOf("\uFEFF\uFFFD");

  private UnfinishedWrite() {}

  /**
   * Where it starts in a file that is not empty, or the file's length if there is none.
   *
   * @throws ArenaException if a gzipped file has other damage, which would hide lines added behind
   *     it
   */
  static long start(Path file) {
    try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
      boolean gzipped = in.read() == UserText.GZIP_MAGIC >> 8;
      return gzipped ? startOfHalfMember(file, in.length()) : startOfHalfLine(file, in);
    } catch (IOException e) {
      throw UserFiles.cannot("read", file, e);
    }
  }

  private static long startOfHalfLine(Path file, RandomAccessFile in) throws IOException {
    Charset charset = charsetOf(file);
    byte[] lineFeed = "\n".getBytes(charset);
    byte[] carriageReturn = "\r".getBytes(charset);
    int unit = lineFeed.length;
    long from = Math.max(0, in.length() - MAX_LINE_BYTES) / unit * unit;
    byte[] end = new byte[(int) (in.length() - from)];
    in.seek(from);
    in.readFully(end);
    int start = end.length / unit * unit;
    while (start > 0
        && !Arrays.equals(end, start - unit, start, lineFeed, 0, unit)
        && !Arrays.equals(end, start - unit, start, carriageReturn, 0, unit)) {
      start -= unit;
    }
    String line = new String(end, start, end.length - start, charset);
    boolean unfinished =
        (start > 0 || from == 0)
            && startsLikeOurs(line)
            && (NOT_TEXT.matchesAllOf(line) || !Json.isWhole(line.replace("\uFEFF", "")));
    return unfinished ? from + start : in.length();
  }

  private static long startOfHalfMember(Path file, long length) throws IOException {
    long start = 0;
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    try (var in = new BufferedInputStream(new FileInputStream(file.toFile()))) {
      while (start < length) {
        content.reset();
        start += readMember(new CountingInputStream(in), content);
      }
      return length;
    } catch (EOFException e) {
      String text = content.toString(start == 0 ? UTF_8 : charsetOf(file));
      boolean oneLine = content.size() < MAX_LINE_BYTES && text.lines().count() <= 1;
      if (oneLine && (text.isBlank() || startsLikeOurs(text))) {
        return start;
      }
      throw e;
    }
  }

  /** Reads one member, keeps the start of its content, and returns its length in the file. */
  private static long readMember(CountingInputStream in, ByteArrayOutputStream content)
      throws IOException {
    // The constructor reads the header and no more. Its read would run on into the next member.
    new GZIPInputStream(CloseShieldInputStream.wrap(in)).close();
    Inflater inflater = new Inflater(true);
    try {
      InputStream data =
          new InflaterInputStream(in, inflater, INFLATER_BUFFER) {
            @Override
            protected void fill() throws IOException {
              in.mark(INFLATER_BUFFER);
              super.fill();
            }
          };
      byte[] chunk = new byte[INFLATER_BUFFER];
      long header = in.getCount();
      for (int count = data.read(chunk); count >= 0; count = data.read(chunk)) {
        content.write(chunk, 0, content.size() < MAX_LINE_BYTES ? count : 0);
        if (inflater.getBytesWritten() > UserText.MAX_FILE) {
          throw new ZipException("larger than the limit of " + (UserText.MAX_FILE >> 30) + " GiB");
        }
      }
      // The last buffer may have gone past the end of the member, so go back to its start.
      long length = header + inflater.getBytesRead() + GZIP_TRAILER;
      in.reset();
      in.readNBytes((int) (length - in.getCount()));
      if (in.getCount() < length) {
        throw new EOFException("it is cut short");
      }
      return length;
    } finally {
      inflater.end();
    }
  }

  private static boolean startsLikeOurs(String line) {
    String text = NOT_TEXT.trimFrom(line);
    return text.startsWith(LINE_START) || LINE_START.startsWith(text);
  }

  private static Charset charsetOf(Path file) {
    try (UserText text = UserText.open(file)) {
      return text.charset();
    }
  }
}

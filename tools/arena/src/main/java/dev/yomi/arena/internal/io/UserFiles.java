package dev.yomi.arena.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yomi.arena.ArenaException;
import dev.yomi.internal.OutputFiles;
import java.io.BufferedWriter;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.function.IOSupplier;

/** Reads and writes whole files that a user named, with errors that a user can act on. */
public final class UserFiles {
  private UserFiles() {}

  /** A text file of up to 1 MiB: plain or gzipped, UTF-8 or UTF-16. */
  public static String readSmall(Path file) {
    return read(file, 1);
  }

  /** The same, with a limit in MiB. */
  public static String read(Path file, int mebibytes) {
    StringWriter text = new StringWriter();
    if (Files.isRegularFile(file)) {
      // Measured first, so that a file past the limit is refused before it fills the heap.
      copy(file, mebibytes, Writer.nullWriter());
    }
    copy(file, mebibytes, text);
    return text.toString();
  }

  private static void copy(Path file, int mebibytes, Writer text) {
    long limit = (long) mebibytes << 20;
    try (UserText in = UserText.open(file)) {
      if (IOUtils.copyLarge(in, text, 0, limit + 1) > limit) {
        throw new ArenaException(file + ": larger than the limit of " + mebibytes + " MiB");
      }
    } catch (IOException e) {
      throw cannot("read", file, e);
    }
  }

  /** The first bytes of a file, or none if it cannot be read: a program need not be readable. */
  public static byte[] startOf(Path file, int bytes) {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(bytes);
    } catch (IOException e) {
      return new byte[0];
    }
  }

  /** Refuses a file that cannot be written, before any work is spent on its contents. */
  public static void checkWritable(Path file) {
    if (OutputFiles.isStream(file) && Files.isWritable(file)) {
      return;
    }
    Path folder = realPath(file).getParent();
    if (folder == null || Files.isDirectory(file)) {
      throw new ArenaException("cannot write " + file + ": it is a folder");
    }
    if (!Files.isDirectory(folder)) {
      throw new ArenaException("cannot write " + file + ": there is no folder " + folder);
    }
    try {
      // A file is replaced by a new one beside it, so its folder must be writable too.
      folder.getFileSystem().provider().checkAccess(folder, AccessMode.WRITE);
      file.getFileSystem().provider().checkAccess(file, AccessMode.WRITE);
    } catch (NoSuchFileException e) {
      // The file does not exist yet, which is fine.
    } catch (IOException e) {
      throw cannot("write", file, e);
    }
  }

  /** Where a file is, or would be once written: its absolute path with no symbolic link in it. */
  public static Path realPath(Path file) {
    return get("find", file, () -> OutputFiles.realPath(file));
  }

  /** Replaces a file atomically with UTF-8 text. A name that ends in {@code .gz} is gzipped. */
  public static void write(Path file, String text) {
    stream(file, out -> out.write(text));
  }

  /** The same, for text too large to build in memory first. */
  public static void stream(Path file, IOConsumer<Writer> content) {
    checkWritable(file);
    boolean gzipped = file.toString().endsWith(".gz");
    try {
      OutputFiles.write(
          file,
          bytes -> {
            OutputStream packed = gzipped ? new GZIPOutputStream(bytes) : bytes;
            try (Writer out = new BufferedWriter(new OutputStreamWriter(packed, UTF_8))) {
              content.accept(out);
            }
          });
    } catch (IOException e) {
      throw cannot("write", file, e);
    }
  }

  /** Acts on a file, and turns a failure into the error of {@link #cannot}. */
  public static void run(String verb, Path file, IORunnable action) {
    try {
      action.run();
    } catch (IOException e) {
      throw cannot(verb, file, e);
    }
  }

  /** The same, for an action with a result. */
  public static <T> T get(String verb, Path file, IOSupplier<T> action) {
    try {
      return action.get();
    } catch (IOException e) {
      throw cannot(verb, file, e);
    }
  }

  /** The error "cannot VERB FILE: REASON", for the caller to throw. */
  public static ArenaException cannot(String verb, Path file, IOException cause) {
    String reason;
    if (cause instanceof NoSuchFileException) {
      reason = "no such file";
    } else if (cause instanceof AccessDeniedException) {
      reason = "permission denied";
    } else if (cause instanceof EOFException) {
      reason = "it is cut short";
    } else {
      reason = Files.isDirectory(file) ? "it is a folder" : String.valueOf(cause.getMessage());
    }
    return new ArenaException("cannot " + verb + " " + file + ": " + reason, cause);
  }
}

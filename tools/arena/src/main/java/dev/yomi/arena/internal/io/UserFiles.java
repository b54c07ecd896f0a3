package dev.yomi.arena.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yomi.arena.ArenaException;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import java.util.zip.GZIPOutputStream;

/** Reads and writes whole files that a user named, with errors that a user can act on. */
public final class UserFiles {
  private static final int MAX_SMALL_FILE = 1 << 20;

  private UserFiles() {}

  /** A small text file in any form that {@link TextLines} reads, with its line numbers kept. */
  public static String readSmall(Path file) {
    StringBuilder text = new StringBuilder();
    try (TextLines lines = TextLines.open(file)) {
      long lineNumber = 1;
      for (String line = lines.next(); line != null; line = lines.next()) {
        text.append("\n".repeat((int) (lines.lineNumber() - lineNumber))).append(line);
        lineNumber = lines.lineNumber();
        if (text.length() > MAX_SMALL_FILE) {
          throw new ArenaException(file + ": larger than the limit of 1 MiB");
        }
      }
    }
    return text.toString();
  }

  /** Refuses a file that cannot be written, before any work is spent on its contents. */
  public static void checkWritable(Path file) {
    Path folder = file.toAbsolutePath().getParent();
    if (folder == null || Files.isDirectory(file)) {
      throw new ArenaException("cannot write " + file + ": it is a folder");
    }
    if (!Files.isDirectory(folder)) {
      throw new ArenaException("cannot write " + file + ": there is no folder " + folder);
    }
    if (!Files.isWritable(Files.exists(file) ? file : folder)) {
      throw new ArenaException("cannot write " + file + ": permission denied");
    }
  }

  /** Replaces a file with UTF-8 text, all at once. A name that ends in {@code .gz} is gzipped. */
  public static void write(Path file, String text) {
    checkWritable(file);
    try {
      byte[] plain = text.getBytes(UTF_8);
      byte[] bytes = file.toString().endsWith(".gz") ? gzip(plain) : plain;
      if (Files.isSymbolicLink(file) || (Files.exists(file) && !Files.isRegularFile(file))) {
        // Renaming would replace the link, pipe or device itself.
        writeInPlace(file, bytes);
        return;
      }
      Path draft = file.resolveSibling(".yomi-" + UUID.randomUUID() + ".tmp");
      try {
        writeInPlace(draft, bytes);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw cannot("write", file, e);
    }
  }

  private static void writeInPlace(Path file, byte[] bytes) throws IOException {
    try (OutputStream out = new FileOutputStream(file.toFile())) {
      out.write(bytes);
    }
  }

  static byte[] gzip(byte[] bytes) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(bytes);
    }
    return packed.toByteArray();
  }

  /** The error for a file that could not be read, written or the like. */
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

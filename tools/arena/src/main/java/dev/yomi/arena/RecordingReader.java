package dev.yomi.arena;

import dev.yomi.arena.internal.io.Json;
import dev.yomi.arena.internal.io.TextLines;
import java.nio.file.Path;
import java.util.Optional;

/** Streams the recordings in a file: one game a line, plain or gzipped. */
public final class RecordingReader implements AutoCloseable {
  private final TextLines lines;

  private RecordingReader(TextLines lines) {
    this.lines = lines;
  }

  /**
   * Opens a file.
   *
   * @throws ArenaException if it cannot be read
   */
  public static RecordingReader open(Path file) {
    return new RecordingReader(TextLines.open(file));
  }

  /**
   * The next game, or empty after the last.
   *
   * @throws ArenaException naming the file and line, if it is damaged or of a newer format
   */
  public Optional<Recording> next() {
    return Optional.ofNullable(lines.next()).map(line -> Recording.read(Json.parse(line, place())));
  }

  /** The file and line of the game last read. */
  public String place() {
    return lines.place();
  }

  @Override
  public void close() {
    lines.close();
  }
}

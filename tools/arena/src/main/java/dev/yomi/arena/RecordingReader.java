package dev.yomi.arena;

import dev.yomi.arena.internal.io.JsonReader;
import java.nio.file.Path;
import java.util.Optional;

/** Streams the recordings in a file: plain or gzipped, a line each or pretty-printed. */
public final class RecordingReader implements AutoCloseable {
  private final JsonReader games;

  private RecordingReader(JsonReader games) {
    this.games = games;
  }

  /**
   * Opens a file.
   *
   * @throws ArenaException if it cannot be read
   */
  public static RecordingReader open(Path file) {
    return new RecordingReader(JsonReader.open(file));
  }

  /**
   * The next game, or empty after the last.
   *
   * @throws ArenaException naming the file and line, if it is damaged, of a newer format, or too
   *     large for the heap
   */
  public Optional<Recording> next() {
    return games.next().map(Recording::read);
  }

  /** The file and line of the game last read. */
  public String place() {
    return games.place();
  }

  @Override
  public void close() {
    games.close();
  }
}

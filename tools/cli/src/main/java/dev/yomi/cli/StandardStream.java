package dev.yomi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;

/** Stdout or stderr in UTF-8. Unlike a plain {@link PrintStream}, it knows why a write failed. */
final class StandardStream extends PrintStream {
  private final Sink sink;

  StandardStream(FileDescriptor descriptor) {
    this(new Sink(new FileOutputStream(descriptor)));
  }

  private StandardStream(Sink sink) {
    super(sink, true, UTF_8);
    this.sink = sink;
  }

  /** The system's words for the last write that failed; empty if none has. */
  String failure() {
    return sink.failure;
  }

  private static final class Sink extends OutputStream {
    private final OutputStream target;
    private volatile String failure = "";

    Sink(OutputStream target) {
      this.target = target;
    }

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      try {
        target.write(bytes, offset, length);
      } catch (IOException e) {
        failure = String.valueOf(e.getMessage());
        throw e;
      }
    }
  }
}

package dev.yomi.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import org.apache.commons.io.output.ProxyOutputStream;

/** Stdout or stderr in UTF-8. Unlike a plain {@link PrintStream}, it knows why a write failed. */
public final class StandardStream extends PrintStream {
  private final Sink sink;

  public StandardStream(FileDescriptor descriptor) {
    this(new Sink(new FileOutputStream(descriptor)));
  }

  private StandardStream(Sink sink) {
    super(sink, true, UTF_8);
    this.sink = sink;
  }

  /** The system's error message for the last write that failed; empty if none has. */
  public String failure() {
    return sink.failure;
  }

  private static final class Sink extends ProxyOutputStream {
    private volatile String failure = "";

    Sink(OutputStream target) {
      super(target);
    }

    @Override
    protected void handleIOException(IOException e) throws IOException {
      failure = String.valueOf(e.getMessage());
      throw e;
    }
  }
}

package dev.yomi.bundler.internal.source;

/** A token of the sources, from which a token of the bundle was printed. */
public record Origin(SourceFile file, int token) {

  public String location() {
    return file.location(token);
  }
}

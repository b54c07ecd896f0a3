package dev.yomi.bundler;

/** The token of the sources that a token of the bundle was printed for. */
record Origin(SourceFile file, int token) {
  /** The file and line. */
  String place() {
    return file.place(token);
  }
}

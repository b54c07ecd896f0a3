package dev.yomi.bundler;

/**
 * How a bundle is written.
 *
 * @param className the class that has {@code main}
 * @param unicode whether literals keep their non-ASCII characters
 */
record Layout(String className, Judge judge, boolean compact, boolean unicode) {
  Layout compacted() {
    return new Layout(className, judge, true, unicode);
  }

  Layout inUnicode() {
    return new Layout(className, judge, compact, true);
  }
}

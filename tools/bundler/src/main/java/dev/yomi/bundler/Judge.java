package dev.yomi.bundler;

/** A site that takes one source file: how large it may be, and which Java compiles it. */
public enum Judge {
  /** 100,000 characters, Java 21, class {@code Player}. */
  CODINGAME("CodinGame", 100_000, 21),
  /** 512 KiB, Java 24, class {@code Main}. */
  ATCODER("AtCoder", 512 * 1024, 24);

  private final String title;
  private final int sizeLimit;
  private final int newestJava;

  Judge(String title, int sizeLimit, int newestJava) {
    this.title = title;
    this.sizeLimit = sizeLimit;
    this.newestJava = newestJava;
  }

  /** The site's name as it writes it. */
  public String title() {
    return title;
  }

  /** The most characters. A bundle is ASCII, so these are bytes as well. */
  public int sizeLimit() {
    return sizeLimit;
  }

  /** The Java release that the site compiles with. */
  int newestJava() {
    return newestJava;
  }
}

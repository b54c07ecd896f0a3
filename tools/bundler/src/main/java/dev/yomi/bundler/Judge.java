package dev.yomi.bundler;

import java.nio.charset.StandardCharsets;

/** A site that takes one source file: how large it may be, and which Java compiles it. */
public enum Judge {
  /** 100,000 characters, Java 21, class {@code Player}. */
  CODINGAME("CodinGame", 100_000, 21),
  /** 512 KiB, Java 24, class {@code Main}, with {@code ac_library} and {@code bifurcan}. */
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

  /** The largest {@link Bundle#size}. */
  public int sizeLimit() {
    return sizeLimit;
  }

  /** CodinGame counts UTF-16 units, and AtCoder bytes. */
  public int sizeOf(String text) {
    return this == CODINGAME ? text.length() : text.getBytes(StandardCharsets.UTF_8).length;
  }

  boolean hasLibraries() {
    return this == ATCODER;
  }

  /**
   * Whether a qualified name is in a library on the site's class path.
   *
   * @hidden
   */
  public boolean provides(String name) {
    return hasLibraries() && name.matches("(ac_library|io\\.lacuna\\.bifurcan)\\..*");
  }

  /** The Java release that the site compiles with. */
  int newestJava() {
    return newestJava;
  }
}

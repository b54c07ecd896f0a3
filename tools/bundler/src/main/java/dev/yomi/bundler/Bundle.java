package dev.yomi.bundler;

import java.util.List;

/** A file that has been compiled, found to fit its judge, and written. */
public final class Bundle {
  private final String text;
  private final Judge judge;
  private final List<String> warnings;
  private final int weightsSize;

  Bundle(String text, Judge judge, List<String> warnings, int weightsSize) {
    this.weightsSize = weightsSize;
    this.text = text;
    this.judge = judge;
    this.warnings = List.copyOf(warnings);
  }

  /** The source, in ASCII unless {@link Bundler#unicode} was set. */
  public String text() {
    return text;
  }

  /** Its size as the judge counts it: UTF-16 units on CodinGame, and bytes on AtCoder. */
  public int size() {
    return judge.sizeOf(text);
  }

  /** How much of its {@link #size} the packed weights of networks take; 0 if it loads none. */
  public int weightsSize() {
    return weightsSize;
  }

  /** The judge whose limits it meets. */
  public Judge judge() {
    return judge;
  }

  /** What may work differently on the judge, a line each. */
  public List<String> warnings() {
    return warnings;
  }
}

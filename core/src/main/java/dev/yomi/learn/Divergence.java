package dev.yomi.learn;

/** Carries the reason why training cannot go on, up to {@link Training#divergence}. */
final class Divergence extends RuntimeException {
  private static final long serialVersionUID = 1;

  Divergence(String reason) {
    super(reason);
  }
}

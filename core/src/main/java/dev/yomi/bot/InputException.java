package dev.yomi.bot;

/** Input that is truncated or garbled. The message is one line: where, and what was expected. */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  InputException(String message) {
    super(message);
  }
}

package dev.yomi.bundler;

/** A stretch of source text. A file's tokens cover all of it, spaces included. */
record Token(Kind kind, int start, String text) {
  /** Each operator character is a symbol of its own, and a whole annotation is one token. */
  enum Kind {
    SPACE,
    COMMENT,
    JAVADOC,
    ANNOTATION,
    WORD,
    QUOTED,
    TEXT_BLOCK,
    SYMBOL
  }

  int end() {
    return start + text.length();
  }

  boolean is(CharSequence word) {
    return text.contentEquals(word);
  }

  /** Whether the compiler needs it. */
  boolean isCode() {
    return switch (kind) {
      case WORD, QUOTED, TEXT_BLOCK, SYMBOL -> true;
      default -> false;
    };
  }
}

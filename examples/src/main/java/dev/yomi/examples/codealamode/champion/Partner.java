package dev.yomi.examples.codealamode.champion;

/** What the champion takes its partner for. */
enum Partner {
  /** Finds the same plans, so its moves are searched too. */
  TEAMMATE,
  /** Goes its own way, as {@link Stranger} predicts. */
  STRANGER,
  /** A stranger that is too slow or too odd to be counted on. */
  ERRATIC,
  /** Gone, stuck, or beyond prediction: at most an obstacle. */
  IDLE
}

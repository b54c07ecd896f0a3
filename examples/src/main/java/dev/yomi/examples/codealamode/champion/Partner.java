package dev.yomi.examples.codealamode.champion;

/** What the champion takes its partner for. */
enum Partner {
  /** Finds the same plans, so its moves are searched too. */
  TEAMMATE,
  /** Goes its own way, as {@link Stranger} predicts. */
  STRANGER,
  /** A stranger that often stands still. */
  SLOW,
  /** Gone, stuck, or beyond prediction: at most an obstacle. */
  IDLE
}

package dev.yomi.examples.codealamode.champion;

/** What the champion takes its partner for. */
enum Partner {
  /** Finds the same plans, so its moves are searched too. */
  TEAMMATE,
  /** Goes its own way, as {@link Stranger} predicts. */
  STRANGER,
  /** Too slow or too odd to be counted on for more than the errand that it is running. */
  ERRATIC,
  /** Gone, stuck or doing nothing: at most an obstacle. */
  IDLE
}

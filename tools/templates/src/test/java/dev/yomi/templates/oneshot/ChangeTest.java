package dev.yomi.templates.oneshot;

import dev.yomi.bot.Input;
import dev.yomi.check.AnnealingCheck;
import org.junit.jupiter.api.Test;

class ChangeTest {
  /** Compares each gain with the worth from scratch. List every kind of change here. */
  @Test
  void gainsWhatItSays() {
    Problem problem = new Problem(Input.of(Problem.generate(1)));
    AnnealingCheck.standard().verify(() -> new Solution(problem), Solution::worth, new Change());
  }
}

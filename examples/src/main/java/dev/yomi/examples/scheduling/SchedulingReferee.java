package dev.yomi.examples.scheduling;

import dev.yomi.bot.Input;
import dev.yomi.bot.InputException;
import dev.yomi.game.Drawing;
import dev.yomi.game.Referee;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Sends one case and scores one answer: a type from 1 to 26 for each day. */
final class SchedulingReferee implements Referee {
  private static final int DAY_PIXELS = 3;
  private static final int TYPE_PIXELS = 16;
  private static final int LABEL_PIXELS = 80;

  private final List<String> lines;
  private final Problem problem;
  private byte @Nullable [] types;
  private @Nullable String failure;

  SchedulingReferee(List<String> lines) {
    this.lines = List.copyOf(lines);
    problem = new Problem(Input.of(lines));
  }

  @Override
  public boolean isOver() {
    return types != null || failure != null;
  }

  @Override
  public int player() {
    return 0;
  }

  @Override
  public List<String> input() {
    return lines;
  }

  @Override
  public boolean answerRunsToEnd() {
    return true;
  }

  @Override
  public void answer(String answer) {
    Input input = Input.of(answer);
    byte[] read = new byte[problem.days + 1];
    try {
      for (int day = 1; day <= problem.days; day++) {
        read[day] = (byte) (input.nextInt("the type of day " + day, 1, Problem.TYPES) - 1);
      }
    } catch (InputException e) {
      forfeit(String.valueOf(e.getMessage()));
      return;
    }
    if (input.hasNextWord() || input.hasNextLine()) {
      forfeit("the answer goes on after day " + problem.days);
    } else {
      types = read;
    }
  }

  @Override
  public void forfeit(String reason) {
    failure = reason;
  }

  @Override
  public long score(int seat) {
    return types == null ? 0 : Math.max(0, problem.score(types));
  }

  @Override
  public Optional<String> failure(int seat) {
    return Optional.ofNullable(failure);
  }

  /** A row for each type, with a mark on each day that holds it. */
  @Override
  public Optional<Drawing> drawing() {
    int width = problem.days * DAY_PIXELS;
    Drawing chart = new Drawing(LABEL_PIXELS + width, Problem.TYPES * TYPE_PIXELS);
    for (int type = 0; type < Problem.TYPES; type++) {
      chart.text(0, (type + 0.5) * TYPE_PIXELS, "type " + (type + 1)).size(12);
      chart.rect(LABEL_PIXELS, type * TYPE_PIXELS + 1, width, TYPE_PIXELS - 2).fill(0x2A3140);
    }
    for (int day = 1; types != null && day <= problem.days; day++) {
      double x = LABEL_PIXELS + (day - 1) * DAY_PIXELS;
      chart
          .rect(x, types[day] * TYPE_PIXELS + 1, DAY_PIXELS, TYPE_PIXELS - 2)
          .fill(Drawing.seatColor(0))
          .tooltip("day " + day);
    }
    return Optional.of(chart);
  }
}

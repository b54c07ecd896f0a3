package dev.yomi.examples.scheduling;

import dev.yomi.bot.Input;
import dev.yomi.bot.InputException;
import dev.yomi.game.Drawing;
import dev.yomi.game.Referee;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Sends one case and scores one answer: a type from 1 to 26 for each day. */
final class SchedulingReferee implements Referee {
  private static final int DAY_PIXELS = 3;
  private static final int TYPE_PIXELS = 16;
  private static final int LABEL_PIXELS = 80;
  private static final int CAPTION_WIDTH = 480;
  private static final int DAYS_GATHERED = 20;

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

  @Override
  public Optional<Drawing> drawing() {
    Drawing[] last = {grid()};
    forEachStep((picture, scores) -> last[0] = picture);
    return Optional.of(last[0]);
  }

  /** A row for each type. */
  private Drawing grid() {
    int width = problem.days * DAY_PIXELS;
    Drawing grid = empty();
    for (int type = 0; type < Problem.TYPES; type++) {
      grid.text(0, (type + 2.5) * TYPE_PIXELS, "type " + (type + 1)).size(12);
      grid.rect(LABEL_PIXELS, (type + 2) * TYPE_PIXELS + 1, width, TYPE_PIXELS - 2).fill(0x2A3140);
    }
    return grid;
  }

  /** Each day adds a mark in its type's row, and says what it earns. */
  @Override
  public void forEachStep(BiConsumer<Drawing, long[]> step) {
    if (types == null) {
      return;
    }
    long[] scores = problem.scoresByDay(types);
    // The page stores equal drawings once, so the marks are gathered into one for each few weeks.
    Drawing earlier = grid();
    Drawing recent = empty();
    for (int day = 1; day <= problem.days; day++) {
      String earned =
          String.format(
              Locale.ROOT,
              "Day %d holds type %d, and earns %+,d",
              day,
              types[day] + 1,
              scores[day] - scores[day - 1]);
      recent
          .rect(
              LABEL_PIXELS + (day - 1) * DAY_PIXELS,
              (types[day] + 2) * TYPE_PIXELS + 1,
              DAY_PIXELS,
              TYPE_PIXELS - 2)
          .fill(Drawing.seatColor(0))
          .tooltip(earned);
      Drawing marked = empty();
      marked.place(0, 0, earlier);
      marked.place(0, 0, recent);
      Drawing picture = empty();
      picture.place(0, 0, marked);
      picture.text(LABEL_PIXELS, TYPE_PIXELS, earned).size(20);
      step.accept(picture, new long[] {Math.max(0, scores[day])});
      if (day % DAYS_GATHERED == 0) {
        earlier = marked;
        recent = empty();
      }
    }
  }

  private Drawing empty() {
    return new Drawing(
        LABEL_PIXELS + Math.max(problem.days * DAY_PIXELS, CAPTION_WIDTH),
        (Problem.TYPES + 2) * TYPE_PIXELS);
  }
}

package dev.yomi.arena;

import dev.yomi.bot.Input;
import dev.yomi.bot.InputException;
import dev.yomi.bot.TimeLimits;
import dev.yomi.game.Game;
import dev.yomi.game.Referee;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The input is a number. The answer is K, then K numbers, and scores their sum times the input. */
record Shopping() implements Game {
  @Override
  public String name() {
    return "shopping";
  }

  @Override
  public int seats() {
    return 1;
  }

  @Override
  public TimeLimits timeLimits() {
    return TimeLimits.oneShot(2000);
  }

  @Override
  public Referee newReferee(long seed, int league) {
    return new Till(seed);
  }

  @Override
  public Optional<Referee> newCaseReferee(String text) {
    return Optional.of(new Till(Input.of(text).nextLong("the price")));
  }

  private static final class Till implements Referee {
    private final long price;
    private long score;
    private boolean over;
    private @Nullable String failure;

    Till(long price) {
      this.price = price;
    }

    @Override
    public boolean isOver() {
      return over;
    }

    @Override
    public int player() {
      return 0;
    }

    @Override
    public List<String> input() {
      return List.of(Long.toString(price));
    }

    @Override
    public boolean answerRunsToEnd() {
      return true;
    }

    @Override
    public void answer(String answer) {
      over = true;
      Input words = Input.of(answer);
      try {
        for (int left = words.nextInt("K"); left > 0; left--) {
          score += price * words.nextInt("a number");
        }
      } catch (InputException e) {
        failure = e.getMessage();
      }
    }

    @Override
    public void forfeit(String reason) {
      over = true;
      failure = reason;
    }

    @Override
    public long score(int seat) {
      return score;
    }

    @Override
    public Optional<String> failure(int seat) {
      return Optional.ofNullable(failure);
    }
  }
}

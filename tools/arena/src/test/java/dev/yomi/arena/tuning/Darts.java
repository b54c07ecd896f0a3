package dev.yomi.arena.tuning;

import dev.yomi.bot.Bot;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.game.Game;
import dev.yomi.game.Referee;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * A noisy objective with a known optimum. Each seat answers with how far its parameters are off the
 * best ones, and scores that plus noise, part shared by the seed and part its own. Lowest wins.
 */
record Darts(int seats) implements Game {
  static final Parameter<Double> AIM = Parameter.real("aim", -6, -10, 10, "best at 4");
  static final Parameter<Double> LIFT = Parameter.real("lift", 0.5, 0, 1, "best at 0");
  static final Parameter<Integer> FORCE =
      Parameter.integer("force", 2000, 1, 50_000, "best at 400");
  static final Parameter<Boolean> SPIN = Parameter.flag("spin", false, "best on");
  static final Parameter<Double> RISK = Parameter.real("risk", 0, 0, 1, "pays, but fails past 0.5");

  /** The distance from the optimum, in which the defaults are about 2 off. */
  static double miss(Parameters values) {
    double aim = (values.get(AIM) - 4) / 8;
    double lift = 2 * values.get(LIFT);
    double force = Math.log(values.get(FORCE) / 400.0) / 2;
    return Math.sqrt(aim * aim + lift * lift + force * force + (values.get(SPIN) ? 0 : 0.7));
  }

  @Override
  public String name() {
    return "darts";
  }

  @Override
  public boolean lowerIsBetter() {
    return true;
  }

  @Override
  public Referee newReferee(long seed, int league) {
    return new Throws(seed, seats);
  }

  static final class Thrower implements BotFactory {
    @Override
    public String game() {
      return "darts";
    }

    @Override
    public String name() {
      return "thrower";
    }

    @Override
    public List<Parameter<?>> parameters() {
      return List.of(AIM, LIFT, FORCE, SPIN, RISK);
    }

    @Override
    public Bot create(Parameters values) {
      double loss = Math.pow(miss(values), 2) - 10 * values.get(RISK);
      return turn -> values.get(RISK) > 0.5 ? "off the board" : Double.toString(loss);
    }
  }

  private static final class Throws implements Referee {
    private final long seed;
    private final long[] scores;
    private final String[] failures;
    private int player;

    Throws(long seed, int seats) {
      this.seed = seed;
      this.scores = new long[seats];
      this.failures = new String[seats];
    }

    @Override
    public void answer(String answer) {
      if (answer.startsWith("off")) {
        forfeit(answer);
        return;
      }
      double shared = 20 * new Random(seed * 0x9E3779B97F4A7C15L).nextGaussian();
      double own =
          new Random((seed + player * 7919L + answer.hashCode()) * 0x9E3779B97F4A7C15L)
              .nextGaussian();
      scores[player++] = Math.round(1000 * (100 + Double.parseDouble(answer) + shared + own));
    }

    @Override
    public void forfeit(String reason) {
      failures[player++] = reason;
    }

    @Override
    public Optional<String> failure(int seat) {
      return Optional.ofNullable(failures[seat]);
    }

    @Override
    public long score(int seat) {
      return scores[seat];
    }

    @Override
    public List<String> input() {
      return List.of();
    }

    @Override
    public int player() {
      return player;
    }

    @Override
    public boolean isOver() {
      return player == scores.length;
    }
  }
}

package dev.yomi.benchmarks;

import dev.yomi.bot.BotFactory;
import dev.yomi.bot.BotRunner;
import dev.yomi.bot.Input;
import dev.yomi.bot.Parameters;
import dev.yomi.examples.codealamode.ChokudaiChef;
import dev.yomi.examples.codealamode.ScriptedChef;
import dev.yomi.game.Referee;
import dev.yomi.games.codealamode.CodeALaMode;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The chokudai chef in real rounds beside the scripted one, thinking for up to 45 ms a turn. The
 * line {@code children} is per millisecond, reading the input included: 45 times it is a turn's
 * worth.
 */
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 2)
@Measurement(iterations = 10, time = 2)
public class KitchenTurn extends OneCore {
  private static final Pattern STATISTICS = Pattern.compile("(\\d+) children");

  private long seed = 100;
  private Referee referee = new CodeALaMode().newReferee(seed, 4);
  private List<BotRunner> chefs = newChefs();

  /** What the search reports in the bot's log. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.OPERATIONS)
  public static class Counts {
    public long children;

    @Setup(Level.Iteration)
    public void clear() {
      children = 0;
    }

    void read(String line) {
      Matcher statistics = STATISTICS.matcher(line);
      if (statistics.lookingAt()) {
        children += Long.parseLong(statistics.group(1));
      }
    }
  }

  @Benchmark
  public void turn(Counts counts) {
    if (referee.rounds().size() > 1) {
      referee = new CodeALaMode().newReferee(++seed, 4);
      chefs = newChefs();
    }
    for (BotRunner chef : chefs) {
      referee.answer(chef.answer(Input.of(referee.input()), counts::read));
    }
  }

  private static List<BotRunner> newChefs() {
    return List.of(runner(new ChokudaiChef()), runner(new ScriptedChef()));
  }

  private static BotRunner runner(BotFactory factory) {
    return BotRunner.of(factory, Parameters.of(factory).with("ms=45"));
  }
}

package dev.yomi.benchmarks;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.math.Quantiles;
import com.google.common.math.Stats;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.bot.BotRunner;
import dev.yomi.bot.Input;
import dev.yomi.bot.TimeLimits;
import dev.yomi.cli.Yomi;
import dev.yomi.game.Referee;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import javax.tools.ToolProvider;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Counts how often a bundled bot is late when each match starts it cold on one core, and says what
 * each late answer was doing. After each match the control, a C program, spins for as long as the
 * bot took on each turn, up to two thirds of the limit, to show the machine's own stalls. Needs
 * Linux; run it on another core than 0.
 */
@Command(name = "Lateness", description = "Times a bundled bot, started cold on core 0.")
public final class Lateness implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "GAME")
  String gameName = "";

  @Parameters(index = "1", paramLabel = "BOT", description = "A listed bot, or a Player.java.")
  String bot = "";

  @Option(names = "--turns", description = "Plays matches until this many answers are timed.")
  int turns = 2000;

  @Option(names = "--near", description = "Also lists answers this many ms short of the limit.")
  double near;

  @Option(names = "--against", description = "Plays the other seats, in this JVM.")
  String against = "";

  private final Catalog catalog = Catalog.load();

  /** The answers of one program, in milliseconds. */
  private final class Times {
    final String name;
    final List<Double> first = new ArrayList<>();
    final List<Double> later = new ArrayList<>();
    int late;

    Times(String name) {
      this.name = name;
    }

    void add(int seed, int turn, TimedProgram.Answer answer) {
      TimeLimits limits = catalog.game(gameName).timeLimits();
      int limit = turn == 1 ? limits.firstMillis() : limits.laterMillis();
      (turn == 1 ? first : later).add(answer.millis());
      late += answer.millis() > limit ? 1 : 0;
      if (answer.millis() > limit - near) {
        System.out.printf(
            Locale.ROOT,
            "%s, seed %d, answer %d: %.1f ms (%s)%n",
            name,
            seed,
            turn,
            answer.millis(),
            answer.causes());
      }
    }

    int count() {
      return first.size() + later.size();
    }

    void print() {
      System.out.printf(
          Locale.ROOT,
          "%s: %d late of %d answers in %d matches%n  first: %s%n  later: %s%n",
          name,
          late,
          count(),
          first.size(),
          spread(first),
          spread(later));
    }
  }

  private Lateness() {}

  public static void main(String[] args) {
    System.exit(new CommandLine(new Lateness()).execute(args));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory("yomi-lateness");
    try {
      compile(folder);
      String spinner = Programs.compile("spin.c");
      var times = new Times(bot);
      var control = new Times("control");
      for (int seed = 1; times.count() < turns; seed++) {
        int before = times.later.size();
        play(folder, seed, times);
        spin(spinner, seed, times.later.subList(before, times.later.size()), control);
      }
      times.print();
      control.print();
      return 0;
    } finally {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }

  private void compile(Path classes) throws IOException {
    boolean bundled = bot.endsWith(".java");
    String source = bundled ? bot : classes.resolve("Player.java").toString();
    String[] bundle = {"bundle", gameName, bot, "--compact", "--unicode", "-o", source};
    String[] javac = {"-proc:none", "-encoding", "UTF-8", "-d", classes.toString(), source};
    if ((!bundled && Yomi.run(System.in, System.err, System.err, bundle) != 0)
        || ToolProvider.getSystemJavaCompiler().run(null, null, null, javac) != 0) {
      throw new IOException("cannot bundle and compile " + bot);
    }
  }

  /** Plays the program in seat 0. */
  private void play(Path classes, int seed, Times times) throws IOException {
    Referee referee = catalog.game(gameName).newReferee(seed, 4);
    Map<Integer, BotRunner> others = new HashMap<>();
    try (var program = new TimedProgram(Programs.java("-cp", classes.toString(), "Player"))) {
      for (int turn = 0; !referee.isOver(); ) {
        if (referee.player() == 0) {
          TimedProgram.Answer answer = program.ask(referee.input());
          times.add(seed, ++turn, answer);
          referee.answer(answer.text());
        } else {
          BotRunner other = others.computeIfAbsent(referee.player(), seat -> newOpponent());
          referee.answer(other.answer(Input.of(referee.input()), line -> {}));
        }
      }
    }
  }

  private void spin(String spinner, int seed, List<Double> botTimes, Times times)
      throws IOException {
    double longest = catalog.game(gameName).timeLimits().laterMillis() * 2.0 / 3;
    try (var program = new TimedProgram(List.of(spinner))) {
      times.add(seed, 1, program.ask(List.of("0")));
      for (int later = 0; later < botTimes.size(); later++) {
        String millis = Double.toString(Math.min(longest, botTimes.get(later)));
        times.add(seed, later + 2, program.ask(List.of(millis)));
      }
    }
  }

  /** By default the bot itself, on so few nodes that the JIT gets almost no rest between turns. */
  private BotRunner newOpponent() {
    String name = bot.endsWith(".java") ? "random" : bot;
    BotSpec spec =
        against.isEmpty()
            ? BotSpec.parse(name).withParameters(Map.of("nodes", "5000"))
            : BotSpec.parse(against);
    return BotRunner.of(catalog.factory(gameName, spec), catalog.parameters(gameName, spec));
  }

  private static String spread(List<Double> millis) {
    return millis.isEmpty()
        ? "none"
        : String.format(
            Locale.ROOT,
            "mean %.1f ms, 99th percentile %.1f, slowest %.1f",
            Stats.meanOf(millis),
            Quantiles.percentiles().index(99).compute(millis),
            Collections.max(millis));
  }
}

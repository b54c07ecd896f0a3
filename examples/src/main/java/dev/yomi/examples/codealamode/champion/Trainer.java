package dev.yomi.examples.codealamode.champion;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.Match;
import dev.yomi.arena.MatchPlayer;
import dev.yomi.arena.Recording;
import dev.yomi.learn.Network;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Trains both of the champion's networks: {@code Trainer FOLDER PARTNER...}, with partners named as
 * in the arena. It records their matches and fits the goal network to their moves. Then it trains
 * the value network by playing beside imitations of them. Partners that play the same matches give
 * the same weights.
 *
 * <p>A partner that is named twice counts twice. The shipped weights learned from the public bots
 * Cyecaid (twice), Boss and BullsEye, release 0.1.0's bundle of {@code
 * champion:nodes=1500,warmup=false}, {@code scripted} and {@code chokudai:nodes=1000}, in that
 * order.
 */
final class Trainer {
  // Far from the seeds that the champion is measured on.
  private static final long FIRST_SEED = 1_000_000;
  private static final BotSpec HOST = BotSpec.parse("chokudai:nodes=1000");
  private static final int MATCHES_RECORDED = 30;

  // The networks that are bundled are as large as CodinGame's limit allows.
  private static final int VALUE_UNITS = 36;
  private static final int VALUE_STEPS = 90;
  private static final int GOAL_UNITS = 20;
  private static final int GOAL_STEPS = 127;
  private static final int IMITATION_UNITS = 64;
  private static final int PASSES = 15;

  // Over the generations the beam widens and the learning rate falls, each by a steady factor.
  private static final int GENERATIONS = 1900;
  private static final double FIRST_WIDTH = 2;
  private static final double LAST_WIDTH = 24;
  private static final double FIRST_RATE = 0.0015;
  private static final double LAST_RATE = 0.00008;
  private static final int ROUNDS_PLAYED = 50;
  private static final int ROUNDS_LABELLED = 200;
  private static final int ROUNDING_WIDTH = 4;
  private static final int GENERATIONS_PER_REPORT = 100;

  private final PrintStream out;
  private final MatchPlayer player = MatchPlayer.of(Catalog.load());
  private final List<Network> imitations = new ArrayList<>();

  Trainer(PrintStream out) {
    this.out = out;
  }

  public static void main(String[] args) throws InterruptedException {
    if (args.length < 2 || args[0].startsWith("-")) {
      System.err.println("Name a folder for the weights, and then one or more partners.");
      System.exit(2);
    }
    try {
      List<BotSpec> partners = Arrays.stream(args).skip(1).map(BotSpec::parse).toList();
      new Trainer(System.out).run(Path.of(args[0]), partners, MATCHES_RECORDED, GENERATIONS);
    } catch (ArenaException e) {
      System.err.println(e.getMessage());
      System.exit(2);
    } catch (IOException e) {
      System.err.println("Cannot write weights to the folder " + args[0] + ": " + e);
      System.exit(2);
    }
  }

  void run(Path folder, List<BotSpec> partners, int matches, int generations)
      throws IOException, InterruptedException {
    partners.forEach(partner -> player.check(match(partner, FIRST_SEED)));
    Files.createDirectories(folder);
    out.println("The weights will be written to " + folder.toAbsolutePath() + " at the end.");
    Network goals = trainGoals(partners, matches);
    Network value = rounded(trainValue(goals, generations), goals, generations / 4 + 1);
    goals.round(GOAL_STEPS).write(folder.resolve("goals.safetensors"));
    value.write(folder.resolve("value.safetensors"));
  }

  /** Fits an imitation of each partner, and returns a network that is fitted to them all. */
  private Network trainGoals(List<BotSpec> partners, int matches) throws InterruptedException {
    ObservedMoves all = new ObservedMoves();
    List<ObservedMoves> heldOut = new ArrayList<>();
    long seed = FIRST_SEED;
    for (BotSpec partner : partners) {
      ObservedMoves training = new ObservedMoves();
      ObservedMoves test = new ObservedMoves();
      for (int i = 0; i < matches; i++) {
        Recording recording = player.record(match(partner, seed++), event -> {}).recording();
        (i % 8 == 0 ? test : training).add(recording);
      }
      if (training.isEmpty()) {
        throw new ArenaException(partner.label() + " never moves, so it cannot be imitated");
      }
      imitations.add(training.fit(IMITATION_UNITS, PASSES));
      all.addAll(training);
      heldOut.add(test);
    }
    Network goals = all.fit(GOAL_UNITS, PASSES);
    for (int i = 0; i < partners.size(); i++) {
      double share = heldOut.get(i).accuracyOf(goals);
      out.printf(
          Locale.ROOT,
          "%s: %.1f%% of held-out moves predicted%n",
          partners.get(i).label(),
          100 * share);
    }
    return goals;
  }

  private static Match match(BotSpec partner, long seed) {
    return Match.of("codealamode", seed, List.of(HOST, partner, partner));
  }

  private Network trainValue(Network goals, int generations) {
    ReplayBuffer replay = new ReplayBuffer();
    TrainingRounds rounds = new TrainingRounds(goals, imitations, replay, FIRST_SEED);
    rounds.addImitated(generations / 2 + 1);
    Network value = replay.drain().fit(VALUE_UNITS, 1);
    double total = 0;
    for (int generation = 1; generation <= generations; generation++) {
      double done = (double) generation / generations;
      int width = (int) Math.round(between(FIRST_WIDTH, LAST_WIDTH, done));
      total += rounds.play(value, ROUNDS_PLAYED, width);
      value =
          replay.draw(ROUNDS_LABELLED, value).refit(value, between(FIRST_RATE, LAST_RATE, done));
      if (generation % GENERATIONS_PER_REPORT == 0) {
        double mean = total / GENERATIONS_PER_REPORT;
        out.printf(
            Locale.ROOT,
            "%d of %d: width %d, mean round %.0f%n",
            generation,
            generations,
            width,
            mean);
        total = 0;
      }
    }
    return value;
  }

  /** Rounds the value so that its errors cancel in the positions of some new rounds. */
  private Network rounded(Network value, Network goals, int rounds) {
    ReplayBuffer replay = new ReplayBuffer();
    new TrainingRounds(goals, imitations, replay, FIRST_SEED + 1)
        .play(value, rounds, ROUNDING_WIDTH);
    return replay.drain().round(value, VALUE_STEPS);
  }

  private static double between(double first, double last, double done) {
    return first * StrictMath.pow(last / first, done);
  }
}

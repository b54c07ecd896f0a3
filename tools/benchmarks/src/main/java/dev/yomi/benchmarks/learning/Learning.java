package dev.yomi.benchmarks.learning;

import com.sun.management.OperatingSystemMXBean;
import dev.yomi.learn.Network;
import dev.yomi.learn.Samples;
import dev.yomi.learn.Training;
import dev.yomi.search.AlphaBetaSearch;
import dev.yomi.search.BestFirstMinimaxSearch;
import dev.yomi.search.Budget;
import dev.yomi.search.Payoff;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The figures of the manual's page on learning. Each runs on one thread. */
@Command(name = "Learning", description = "Measures networks and their training.")
public final class Learning {
  private static final int RUNS = 5;

  private long evaluations;

  private Learning() {}

  public static void main(String[] args) {
    Locale.setDefault(Locale.ROOT);
    System.exit(new CommandLine(new Learning()).execute(args));
  }

  @Command(description = "Evaluations and training samples a second, on Connect Four.")
  void speed() {
    Training training = ConnectFour.selfPlay().start(1);
    training.play(1000, Duration.ofHours(1), 1);
    Network network = training.network();
    System.out.println(network);
    Payoff<ConnectFour> payoff = network.payoff(ConnectFour.FEATURES, ConnectFour::result);
    Payoff<ConnectFour> counted =
        (position, player) -> {
          double value = payoff.of(position, player);
          // A finished game has a whole value, and does not reach the network.
          evaluations += value == (int) value ? 0 : 1;
          return value;
        };
    var bestFirst = BestFirstMinimaxSearch.create();
    var alphaBeta = AlphaBetaSearch.create();
    List<ConnectFour> played = playGames(bestFirst, payoff);
    rate(
        "evaluations in best-first minimax",
        () -> searchSome(played, root -> bestFirst.from(root).maximizing(counted).search(turn())));
    rate(
        "evaluations in alpha-beta",
        () -> searchSome(played, root -> alphaBeta.from(root).maximizing(counted).search(turn())));
    Samples<ConnectFour> samples = Samples.of(ConnectFour.FEATURES);
    played.forEach(position -> samples.add(position, payoff.of(position, position.player())));
    int passes = 600_000 / samples.size();
    rate(
        "training samples",
        () -> {
          samples.fitPayoff(128, passes);
          return (long) passes * samples.size();
        });
  }

  private static Budget turn() {
    return Budget.children(50_000);
  }

  /** Every position of 3,000 games between short searches, after four random moves each. */
  private static List<ConnectFour> playGames(
      BestFirstMinimaxSearch search, Payoff<ConnectFour> payoff) {
    List<ConnectFour> positions = new ArrayList<>();
    SplittableRandom random = new SplittableRandom(1);
    for (int game = 0; game < 3000; game++) {
      ConnectFour position = ConnectFour.EMPTY;
      for (int move = 0; move < 4; move++) {
        position = position.apply(ConnectFour.Column.values()[random.nextInt(7)]);
      }
      while (true) {
        var action = search.from(position).maximizing(payoff).search(Budget.children(20)).action();
        if (action.isEmpty()) {
          break;
        }
        positions.add(position);
        position = position.apply(action.get());
      }
    }
    return positions;
  }

  private long searchSome(List<ConnectFour> roots, Consumer<ConnectFour> search) {
    evaluations = 0;
    new SplittableRandom(1).ints(30, 0, roots.size()).mapToObj(roots::get).forEach(search);
    return evaluations;
  }

  /** The first run warms up. */
  private static void rate(String what, LongSupplier work) {
    double[] rates = new double[RUNS + 1];
    for (int run = 0; run <= RUNS; run++) {
      long start = System.nanoTime();
      rates[run] = 1e9 * (double) work.getAsLong() / (double) (System.nanoTime() - start);
    }
    Arrays.sort(rates, 1, RUNS + 1);
    System.out.printf(
        "%s: %,.0f a second (median of %d; %,.0f to %,.0f)%n",
        what, rates[1 + RUNS / 2], RUNS, rates[1], rates[RUNS]);
  }

  @Command(description = "Trains Connect Four until the process has had this much processor time.")
  void train(@Parameters(paramLabel = "SECONDS") int seconds, @Parameters Path weights)
      throws IOException {
    var system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    Training training = ConnectFour.selfPlay().start(1);
    while (system.getProcessCpuTime() < 1e9 * seconds && training.divergence().isEmpty()) {
      training.play(training.games() + 128, Duration.ofDays(1), 1);
    }
    training.network().write(weights);
    System.out.println(training.games() + " games");
  }

  @Command(description = "How often the network alone tells who wins a decided position.")
  void signs(
      @Parameters(index = "0", paramLabel = "WEIGHTS") String weights,
      @Parameters(index = "1..*", paramLabel = "FILE", description = "Lines of COLUMNS VALUE.")
          List<Path> files)
      throws IOException {
    var value = Network.load(weights, ConnectFour.FEATURES).evaluation(ConnectFour.FEATURES);
    for (Path file : files) {
      int decided = 0;
      int right = 0;
      for (String line : Files.readAllLines(file)) {
        String[] words = line.strip().split(" ", -1);
        int exact = Integer.parseInt(words[1]);
        decided += exact == 0 ? 0 : 1;
        right += exact * value.applyAsDouble(ConnectFour.after(words[0])) > 0 ? 1 : 0;
      }
      System.out.printf("%s: %d of %d, %.1f%%%n", file, right, decided, 100.0 * right / decided);
    }
  }
}

package dev.yomi.cli;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.Estimate;
import dev.yomi.arena.Match;
import dev.yomi.arena.MatchPlayer;
import dev.yomi.arena.MatchResult;
import dev.yomi.arena.MatchRunner;
import dev.yomi.arena.PlayerResult;
import dev.yomi.arena.internal.run.BotFiles;
import dev.yomi.arena.internal.stats.Samples;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameter;
import dev.yomi.game.Game;
import dev.yomi.learn.Learner;
import dev.yomi.learn.Network;
import dev.yomi.learn.internal.NamedFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays the real bot under the real referee, with weights that are being trained. */
final class StrengthCheck implements AutoCloseable {
  private static final int GLANCE_GAMES = 40;
  private static final long GLANCE_SEEDS = 2_000_001;
  private static final long FINAL_SEEDS = 3_000_001;
  private static final List<String> BUDGETS = List.of("ms", "nodes");

  // With fewer, a few lucky seeds that agree give an interval of no width.
  private static final int FEWEST_CONVINCING_SEEDS = 6;

  /** The trained weights beside the earlier ones, on the same seeds and seats. */
  record Verdict(
      Estimate before, Estimate after, Estimate gain, int failedBefore, int failedAfter) {
    boolean isImprovement() {
      return gain.low() > 0
          && gain.samples() >= FEWEST_CONVINCING_SEEDS
          && failedAfter <= failedBefore;
    }
  }

  private final Catalog catalog;
  private final Learner learner;
  private final Optional<Game> game;
  private final Parameter<?> weights;
  private final BotSpec named;
  private final Map<String, String> budget = new HashMap<>();
  private final int threads;
  private final Path folder;
  private @Nullable BotSpec baseline;
  private boolean byWins;
  private String earlier = "untrained";

  StrengthCheck(
      Catalog catalog, Learner learner, BotSpec named, @Nullable BotSpec baseline, int threads)
      throws IOException {
    this.catalog = catalog;
    this.learner = learner;
    this.named = named;
    this.baseline = baseline;
    this.threads = threads;
    game = catalog.findGame(learner.game());
    weights =
        learner.parameters().stream()
            .filter(Parameter::isFile)
            .findFirst()
            .orElseThrow(
                () ->
                    new ArenaException(named.name() + " lists no Parameter.file for its weights"));
    budget.putAll(named.parameters());
    budget.keySet().retainAll(BUDGETS);
    budget.putIfAbsent("ms", "1");
    folder = Files.createTempDirectory("yomi-train");
  }

  /** Keeps the weights that the bot has now, and refuses at once what could not be played later. */
  void prepare(boolean toWin, Network untrained) throws IOException {
    byWins = toWin;
    String name = catalog.parameters(learner.game(), named).get(weights).toString();
    try {
      BotFiles.check(catalog, learner.game(), named);
      Files.write(folder.resolve("before"), NamedFiles.read(name, catalog.classLoader()));
      earlier = name;
    } catch (ArenaException | IOException e) {
      // A new bot has no weights yet, and one whose features have changed has none that fit.
      untrained.write(folder.resolve("before"));
    }
    if (baseline == null && toWin) {
      baseline = usualBaseline(untrained);
    }
    if (baseline != null
        && !baseline.isExternal()
        && BUDGETS.stream().noneMatch(baseline.parameters()::containsKey)) {
      baseline = baseline.withParameters(budget);
    }
    untrained.write(folder.resolve("after"));
    BotFiles.check(catalog, learner.game(), with("after"));
    if (canPlay()) {
      MatchPlayer.of(catalog).check(match(with("after"), 1, 0));
    }
  }

  private BotSpec usualBaseline(Network untrained) throws IOException {
    untrained.write(folder.resolve("untrained"));
    return catalog.bots(learner.game()).stream()
        .filter(other -> !(other instanceof Learner))
        .max(Comparator.comparingInt(BotFactory::priority))
        .map(other -> BotSpec.parse(other.name()))
        .orElse(with("untrained").withLabel("its untrained self"));
  }

  boolean canPlay() {
    return game.isPresent();
  }

  boolean isByWins() {
    return byWins;
  }

  /** The other seats' bot; empty if the trained one fills every seat. */
  Optional<String> baseline() {
    return Optional.ofNullable(baseline).map(BotSpec::label);
  }

  /** The name of the weights that the bot had, or "untrained". */
  String earlier() {
    return earlier;
  }

  /** The bot with these weights, as the command line names it. */
  String botWith(Path file) {
    return named.name() + ":" + weights.name() + "=" + file;
  }

  /** A rough figure, from few matches on the same seeds each time. */
  Estimate glance(Network network) throws IOException, InterruptedException {
    network.write(folder.resolve("after"));
    Samples all = new Samples();
    for (double[] seed : play(with("after"), GLANCE_SEEDS, GLANCE_GAMES)) {
      for (double value : seed) {
        all.add(Double.isNaN(value) ? 0 : value, byWins || !Double.isNaN(value) ? 1 : 0);
      }
    }
    return all.mean();
  }

  /** A failure is a loss. Where scores are compared, it is left out together with its twin. */
  Verdict compare(Network network, int games) throws IOException, InterruptedException {
    network.write(folder.resolve("after"));
    double[][] old = play(with("before"), FINAL_SEEDS, games);
    double[][] trained = play(with("after"), FINAL_SEEDS, games);
    int sign = !byWins && game.orElseThrow().lowerIsBetter() ? -1 : 1;
    Samples befores = new Samples();
    Samples afters = new Samples();
    Samples gains = new Samples();
    int failedBefore = 0;
    int failedAfter = 0;
    for (int seed = 0; seed < old.length; seed++) {
      double before = 0;
      double after = 0;
      int count = 0;
      for (int seat = 0; seat < old[seed].length; seat++) {
        boolean oldFailed = Double.isNaN(old[seed][seat]);
        boolean trainedFailed = Double.isNaN(trained[seed][seat]);
        failedBefore += oldFailed ? 1 : 0;
        failedAfter += trainedFailed ? 1 : 0;
        if (byWins || !(oldFailed || trainedFailed)) {
          before += oldFailed ? 0 : old[seed][seat];
          after += trainedFailed ? 0 : trained[seed][seat];
          count++;
        }
      }
      befores.add(before, count);
      afters.add(after, count);
      gains.add(sign * (after - before), count);
    }
    return byWins
        ? new Verdict(
            befores.rate(), afters.rate(), gains.rateDifference(), failedBefore, failedAfter)
        : new Verdict(befores.mean(), afters.mean(), gains.mean(), failedBefore, failedAfter);
  }

  /** The bot's points or score by seed and seat; NaN where it was disqualified. */
  private double[][] play(BotSpec bot, long firstSeed, int games) throws InterruptedException {
    int seats = baseline == null ? 1 : game.orElseThrow().seats();
    double[][] values = new double[(games + seats - 1) / seats][seats];
    List<Match> matches = new ArrayList<>();
    for (int index = 0; index < values.length * seats; index++) {
      matches.add(match(bot, firstSeed + index / seats, index % seats));
    }
    MatchRunner.local(catalog, threads)
        .run(
            matches,
            (index, result) -> {
              values[index / seats][index % seats] = valueOf(result, index % seats);
              return true;
            });
    return values;
  }

  private Match match(BotSpec bot, long seed, int seat) {
    BotSpec other = baseline == null ? bot : baseline;
    List<BotSpec> table = new ArrayList<>(Collections.nCopies(game.orElseThrow().seats(), other));
    table.set(seat, bot);
    return Match.of(learner.game(), seed, table);
  }

  private double valueOf(MatchResult result, int seat) {
    PlayerResult own = result.players().get(seat);
    if (own.failure().isPresent()) {
      return Double.NaN;
    }
    if (!byWins) {
      return (double) own.score();
    }
    PlayerResult other = result.players().get((seat + 1) % result.players().size());
    int sign = game.orElseThrow().lowerIsBetter() ? -1 : 1;
    return other.failure().isPresent()
        ? 1
        : (sign * Long.compare(own.score(), other.score()) + 1) / 2.0;
  }

  private BotSpec with(String file) {
    return named
        .withParameters(budget)
        .withParameters(Map.of(weights.name(), folder.resolve(file).toString()));
  }

  @Override
  public void close() throws IOException {
    MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
  }
}

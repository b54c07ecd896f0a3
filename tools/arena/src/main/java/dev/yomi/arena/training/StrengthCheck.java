package dev.yomi.arena.training;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.GameSpec;
import dev.yomi.arena.Match;
import dev.yomi.arena.MatchPlayer;
import dev.yomi.arena.MatchResult;
import dev.yomi.arena.MatchRunner;
import dev.yomi.arena.internal.bots.BotFiles;
import dev.yomi.arena.internal.check.Conclusion;
import dev.yomi.arena.internal.check.Measure;
import dev.yomi.arena.internal.check.Outcome;
import dev.yomi.arena.internal.check.PairedCheck.Rules;
import dev.yomi.arena.internal.check.PairedCheck.Source;
import dev.yomi.arena.internal.check.Trial;
import dev.yomi.arena.internal.io.UserFiles;
import dev.yomi.arena.internal.play.RunSettings;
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
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Measures weights by playing the real bot with them under the game's referee.
 *
 * <p>A bot reads its weights from a file, so each version is written to a temporary folder: {@code
 * before} (what the bot had), {@code after} (the trained ones), {@code stored} (those in the output
 * file) and {@code untrained}. All versions play the same seeds, seats and opponents.
 */
final class StrengthCheck implements AutoCloseable {
  private static final int ESTIMATE_GAMES = 40;
  private static final long ESTIMATE_FIRST_SEED = 2_000_001;
  private static final long FINAL_FIRST_SEED = 3_000_001;
  // Unless the bot is given a budget, a move gets 1 ms, or less if a match would pass this.
  private static final double MATCH_MILLIS = 150;
  private static final List<String> BUDGET_PARAMETERS = List.of("ms", "nodes");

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
  private @Nullable String startWeights;

  StrengthCheck(
      Catalog catalog, Learner learner, BotSpec named, @Nullable BotSpec baseline, int threads)
      throws IOException {
    this.catalog = catalog;
    this.learner = learner;
    this.named = named;
    this.baseline = baseline;
    this.threads = threads;
    game = catalog.findGame(learner.game());
    String lack = named.name() + " lists no Parameter.file for its weights";
    Optional<Parameter<?>> file =
        learner.parameters().stream().filter(Parameter::isFile).findFirst();
    weights = file.orElseThrow(() -> new ArenaException(lack));
    budget.putAll(named.parameters());
    budget.keySet().retainAll(BUDGET_PARAMETERS);
    budget.putIfAbsent("ms", "1");
    folder = Files.createTempDirectory("yomi-train");
  }

  /** Copies the bot's current weights, and fails before training if the check cannot be played. */
  void prepare(boolean hasOpponents, Network untrained) throws IOException {
    byWins = hasOpponents;
    untrained.write(folder.resolve("untrained"));
    String name = catalog.parameters(learner.game(), named).get(weights).toString();
    try {
      BotFiles.check(catalog, learner.game(), named);
      Files.write(folder.resolve("before"), NamedFiles.read(name, catalog.classLoader()));
      startWeights = name;
    } catch (ArenaException | IOException e) {
      // A new bot has no weights yet, and one whose features have changed has none that fit.
      untrained.write(folder.resolve("before"));
    }
    if (baseline == null && hasOpponents) {
      baseline = defaultBaseline();
    }
    untrained.write(folder.resolve("after"));
    BotFiles.check(catalog, learner.game(), botUsing("after"));
    if (canPlay()) {
      MatchPlayer.of(catalog).check(Match.of(learner.game(), 1, table(botUsing("after"), 0)));
    }
  }

  private BotSpec defaultBaseline() {
    return catalog.bots(learner.game()).stream()
        .filter(other -> !(other instanceof Learner))
        .max(Comparator.comparingInt(BotFactory::priority))
        .map(other -> BotSpec.parse(other.name()))
        .orElse(botUsing("untrained").withLabel("its untrained self"));
  }

  /** Shortens the moves of matches that have this many, so that checks end in good time. */
  void fitTo(double moves) {
    if (!named.parameters().containsKey("ms")) {
      budget.put("ms", Double.toString(Math.min(1, MATCH_MILLIS / moves)));
    }
  }

  boolean canPlay() {
    return game.isPresent();
  }

  /** The other seats' bot; empty if the trained one fills every seat. */
  Optional<String> baseline() {
    return Optional.ofNullable(baseline).map(BotSpec::label);
  }

  /** Such as " against uct" or " with chef"; empty if the trained bot fills every seat. */
  String opponents() {
    return baseline().map(bot -> (byWins ? " against " : " with ") + bot).orElse("");
  }

  Measure measure() {
    return byWins ? Measure.WINS : Measure.SCORE;
  }

  /** The name of the weights that the bot had, if it had any that fit. */
  Optional<String> startWeights() {
    return Optional.ofNullable(startWeights);
  }

  /** The same, unless {@code --force} has replaced the file that held them. */
  Optional<String> intactStartWeights() {
    Optional<Path> file = startWeights().map(name -> NamedFiles.onDisk(name).toPath());
    boolean replaced = file.filter(at -> Files.exists(at) && !isCopyOf("before", at)).isPresent();
    return replaced ? Optional.empty() : startWeights();
  }

  /** The bot with these weights, as the command line names it. */
  String botWith(String file) {
    return named.name() + ":" + weights.name() + "=" + file;
  }

  /** A rough win rate or mean score, from a few matches on the same seeds each time. */
  double estimate(Network network) throws IOException, InterruptedException {
    network.write(folder.resolve("after"));
    return play("after", ESTIMATE_FIRST_SEED, ESTIMATE_GAMES).stream()
        .filter(trial -> byWins || !trial.outcome().failed())
        .mapToDouble(Trial::value)
        .average()
        .orElse(Double.NaN);
  }

  /** Sets the final weights, which {@link #compare} and {@link #isResult} use. */
  void setResult(Network network) throws IOException {
    network.write(folder.resolve("after"));
  }

  /** Whether a file holds the final weights. */
  boolean isResult(Path file) {
    return isCopyOf("after", file);
  }

  /** Whether a file still holds the weights that {@link #compare} found in the output. */
  boolean isCompared(Path file) {
    return isCopyOf("stored", file);
  }

  private boolean isCopyOf(String name, Path file) {
    Path copy = folder.resolve(name);
    return Files.exists(copy)
        && Files.exists(file)
        && UserFiles.get("read", file, () -> Files.mismatch(copy, file)) < 0;
  }

  /**
   * Plays the result, the weights that the bot had, and those in the output file.
   *
   * @param output null if it holds nothing that the result must beat
   */
  Conclusion compare(int games, @Nullable Path output) throws IOException, InterruptedException {
    if (isResult(folder.resolve("before"))) { // a resumed run had nothing left to train
      Files.copy(folder.resolve("untrained"), folder.resolve("before"), REPLACE_EXISTING);
      startWeights = null;
    }
    List<Trial> start = play("before", FINAL_FIRST_SEED, games);
    List<Trial> trained = play("after", FINAL_FIRST_SEED, games);
    List<Trial> stored = null;
    if (output != null && !isResult(output) && copyIfPlayable(output)) {
      stored = isCopyOf("before", output) ? start : play("stored", FINAL_FIRST_SEED, games);
    }
    var rules = new Rules(measure(), game.orElseThrow().lowerIsBetter(), Source.SEEDS, 1);
    return new Conclusion(rules, trained, start, stored);
  }

  private boolean copyIfPlayable(Path output) throws IOException {
    Path copy = Files.copy(output, folder.resolve("stored"));
    try {
      BotFiles.check(catalog, learner.game(), botUsing("stored"));
      return true;
    } catch (ArenaException otherFeatures) {
      Files.delete(copy);
      return false;
    }
  }

  /** Plays the weights in a file of the temporary folder, in each seat of each seed. */
  private List<Trial> play(String file, long firstSeed, int games) throws InterruptedException {
    int seats = baseline == null ? 1 : game.orElseThrow().seats();
    Trial[] trials = new Trial[(games + seats - 1) / seats * seats];
    var settings = RunSettings.of(catalog, GameSpec.parse(learner.game()), firstSeed);
    List<Match> matches = new ArrayList<>();
    for (int index = 0; index < trials.length; index++) {
      matches.add(settings.match(index / seats, table(botUsing(file), index % seats)));
    }
    MatchRunner.local(catalog, threads)
        .run(
            matches,
            (index, result) -> {
              Outcome outcome = outcomeOf(result, index % seats);
              double value = byWins ? outcome.wins() : (double) outcome.score();
              trials[index] = new Trial(result.seed(), outcome, value);
              return true;
            });
    return List.of(trials);
  }

  private List<BotSpec> table(BotSpec bot, int seat) {
    BotSpec other = baseline == null ? bot : baseline;
    if (!other.isExternal()
        && BUDGET_PARAMETERS.stream().noneMatch(other.parameters()::containsKey)) {
      other = other.withParameters(budget);
    }
    List<BotSpec> table = new ArrayList<>(Collections.nCopies(game.orElseThrow().seats(), other));
    table.set(seat, bot);
    return table;
  }

  /** If the trained bot fills every seat, a failure in any of them counts as its failure. */
  private Outcome outcomeOf(MatchResult result, int seat) {
    boolean lowerIsBetter = game.orElseThrow().lowerIsBetter();
    return IntStream.range(0, baseline == null ? result.players().size() : 0)
        .mapToObj(each -> Outcome.of(result, each, lowerIsBetter))
        .filter(Outcome::failed)
        .findFirst()
        .orElseGet(() -> Outcome.of(result, seat, lowerIsBetter));
  }

  private BotSpec botUsing(String file) {
    return named
        .withParameters(budget)
        .withParameters(Map.of(weights.name(), folder.resolve(file).toString()));
  }

  @Override
  public void close() throws IOException {
    MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
  }
}

package dev.yomi.arena.tuning;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.EvictingQueue;
import com.google.common.collect.Lists;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Match;
import dev.yomi.arena.MatchRunner;
import dev.yomi.arena.internal.bots.Notes;
import dev.yomi.arena.internal.check.Conclusion;
import dev.yomi.arena.internal.check.Measure;
import dev.yomi.arena.internal.check.Outcome;
import dev.yomi.arena.internal.check.PairedCheck;
import dev.yomi.arena.internal.check.PairedCheck.Rules;
import dev.yomi.arena.internal.check.PairedCheck.Source;
import dev.yomi.arena.internal.check.Trial;
import dev.yomi.arena.internal.stats.Repeats;
import dev.yomi.arena.internal.store.CaseRun;
import dev.yomi.arena.internal.store.VersionCheck;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One run of a tuner: it plays what {@link Spsa} asks for, and then the final check. */
final class TuningRun implements AutoCloseable {
  private static final int RECENT_GAMES = 200;
  // What the better margin is worth in a batch where no pair differs in wins.
  private static final double MARGIN_IN_WINS = 0.25;
  // A run this long first plays a few matches to test that seeds change the games at all.
  private static final int LONG_RUN_GAMES = 500;
  private static final int PROBED_SEEDS = 12;

  private final Setup setup;
  private final MatchRunner runner;
  private final Consumer<TuningReport> progress;
  private final @Nullable CaseRun cases;
  private final Spsa spsa;
  private final Map<Integer, Outcome> played = new HashMap<>();
  private final Queue<Double> recent = EvictingQueue.create(RECENT_GAMES);
  private final @Nullable OutputFile output;
  private final @Nullable SavedState state;
  private Map<String, String> best = Map.of();
  private double recentMean = Double.NaN;

  TuningRun(
      Setup planned,
      @Nullable OutputFile output,
      MatchRunner runner,
      Consumer<TuningReport> progress) {
    Path file = planned.settings().file();
    this.cases = CaseRun.of(planned.settings().catalog(), planned.setting(), file);
    MatchRunner checked = file == null ? refusingChanges(planned, runner) : runner;
    this.runner = cases == null ? checked : cases.watching(checked);
    this.progress = progress;
    this.output = output;
    state =
        file == null
            ? null
            : new SavedState(file, planned.settings().catalog(), planned, cases, played);
    if (state != null && output != null && state.predatesSeedStep()) {
      output.claimUnfinishedFile();
      setup = planned.onConsecutiveSeeds();
    } else if (cases != null) {
      setup =
          CaseSplit.of(cases, planned.setting().seed()).map(planned::holdingOut).orElse(planned);
    } else {
      setup = planned;
    }
    spsa = newSpsa(setup);
    if (cases != null) {
      for (var earlier : played.entrySet()) {
        if (!earlier.getValue().failed()) {
          cases.scored(setup.seed(earlier.getKey()), earlier.getValue().score());
        }
      }
    }
  }

  /** A runner that stops if a program is rebuilt. With a state, it is the state that does so. */
  private static MatchRunner refusingChanges(Setup setup, MatchRunner runner) {
    List<BotSpec> bots = new ArrayList<>(setup.setting().bots());
    bots.add(setup.start());
    VersionCheck versions =
        VersionCheck.ofUnsavedRun(setup.settings().catalog(), setup.setting(), bots);
    return (matches, listener) ->
        runner.run(
            matches,
            (index, result) -> {
              Optional<String> change = versions.changeAfter(result);
              if (change.isPresent()) {
                throw new ArenaException(change.get());
              }
              return listener.finished(index, result);
            });
  }

  private static Spsa newSpsa(Setup setup) {
    Map<String, String> values = setup.bot().values();
    double[] start =
        setup.bot().axes().stream()
            .mapToDouble(
                axis -> axis.coordinateOfText(requireNonNull(values.get(axis.parameter().name()))))
            .toArray();
    return new Spsa(setup.bot().axes(), start, setup.pairs(), setup.setting().seed());
  }

  TuningReport run() {
    if (cases == null && played.isEmpty() && setup.checkSeeds() < PairedCheck.MIN_SAMPLES) {
      int enough = PairedCheck.MIN_SAMPLES * 2 * setup.seats() * Tuner.GAMES_PER_CHECK_GAME;
      Notes.send(
          setup.settings().catalog(),
          "the final check can show a gain only with " + enough + " games or more");
    }
    progress.accept(report(null));
    try {
      if (cases == null && played.isEmpty() && setup.games() >= LONG_RUN_GAMES) {
        requireVariedSeeds();
      }
      for (int first = 0; !spsa.isDone(); ) {
        first += step(first);
      }
      TuningReport result = finish();
      if (state != null) {
        state.delete();
      }
      return result;
    } catch (InterruptedException e) {
      saveDraft();
      Thread.currentThread().interrupt();
      return report(null);
    }
  }

  /** Plays some candidates on two seeds each, until one of them gives two different games. */
  private void requireVariedSeeds() throws InterruptedException {
    List<Spsa.Pair> pairs = newSpsa(setup).ask();
    for (int probe = 0; probe < PROBED_SEEDS; probe++) {
      Spsa.Pair pair = pairs.get(probe % pairs.size());
      Match match = setup.match(2 * probe, probe / 2 % 2 == 0 ? pair.plus() : pair.minus());
      Match again = setup.settings().match(PROBED_SEEDS + probe, match.bots());
      int seat = setup.seat(2 * probe);
      List<Outcome> two = playUnsaved(List.of(match, again), index -> seat);
      if (!two.get(0).isRepeatedBy(two.get(1))) {
        return;
      }
    }
    throw new ArenaException(
        "every seed gives the same games, so tuning would repeat one game and could show no gain. "
            + Repeats.ADVICE);
  }

  /** Plays the final check, and stores the result where that allows. */
  private TuningReport finish() throws InterruptedException {
    int first = setup.tuningGames();
    int count = (setup.games() - first) / 2;
    List<Outcome> both = play(first, 2 * count, offset -> offset % 2 == 0 ? best : Map.of());
    List<Outcome> tuned = IntStream.range(0, count).mapToObj(i -> both.get(2 * i)).toList();
    List<Outcome> start = IntStream.range(0, count).mapToObj(i -> both.get(2 * i + 1)).toList();
    Map<String, String> tunedValues = report(null).parameters();
    Optional<Map<String, String>> stored =
        output == null ? Optional.empty() : output.storedValues();
    List<Outcome> earlier = null;
    if (stored.isPresent() && stored.get().equals(setup.bot().values())) {
      earlier = start;
    } else if (stored.isPresent() && !stored.get().equals(tunedValues)) {
      // Not saved, since the file may have changed by the time that a stopped run is resumed.
      List<Match> matches =
          IntStream.range(0, count)
              .mapToObj(i -> setup.match(first + 2 * i, stored.get()))
              .toList();
      earlier = playUnsaved(matches, i -> setup.seat(first + 2 * i));
    }
    var conclusion =
        new Conclusion(
            rules(), trials(tuned), trials(start), earlier == null ? null : trials(earlier));
    Map<String, String> bestValues =
        switch (conclusion.best()) {
          case NEW -> tunedValues;
          case START -> Map.of();
          case STORED -> stored.orElseThrow();
        };
    long late =
        IntStream.range(0, first).filter(n -> requireNonNull(played.get(n)).isLate()).count();
    TuningReport report = report(new TuningReport.Ending(conclusion, bestValues, late, null, ""));
    return output == null ? report : output.finish(report, conclusion, stored);
  }

  private Rules rules() {
    Source caseSource = setup.split() == null ? Source.TUNED_CASES : Source.HELD_OUT_CASES;
    return new Rules(
        Measure.valueOf(setup.objective().name()),
        setup.lowerIsBetter(),
        cases == null ? Source.SEEDS : caseSource,
        setup.setting().bots().size());
  }

  /** One version's matches of the check. */
  private List<Trial> trials(List<Outcome> outcomes) {
    return IntStream.range(0, outcomes.size())
        .mapToObj(
            i -> {
              int number = setup.tuningGames() + 2 * i;
              long seed = setup.seed(number);
              Object key = cases == null ? (Object) seed : cases.fingerprintAt(seed);
              return new Trial(key, outcomes.get(i), value(number, outcomes.get(i)));
            })
        .toList();
  }

  /** What a match was worth by the objective. */
  private double value(int number, Outcome outcome) {
    if (setup.objective() != Objective.RELATIVE) {
      return setup.objective() == Objective.WINS ? outcome.wins() : (double) outcome.score();
    }
    return outcome.failed()
        ? 0
        : outcome.relativeTo(
            requireNonNull(cases).bestAt(setup.seed(number)), setup.lowerIsBetter());
  }

  /** Plays one batch from this match number on, and returns how many matches it had. */
  private int step(int first) throws InterruptedException {
    List<Spsa.Pair> pairs = spsa.ask();
    int knownBefore = played.size();
    List<Outcome> outcomes =
        play(
            first,
            2 * pairs.size(),
            offset ->
                offset % 2 == 0 ? pairs.get(offset / 2).plus() : pairs.get(offset / 2).minus());
    spsa.tell(differences(Lists.partition(outcomes, 2)));
    best = spsa.estimate();
    for (int offset = 0; offset < outcomes.size(); offset++) {
      if (setup.objective() != Objective.SCORE || !outcomes.get(offset).failed()) {
        recent.add(value(first + offset, outcomes.get(offset)));
      }
    }
    recentMean = recent.stream().mapToDouble(value -> value).average().orElse(Double.NaN);
    if (played.size() > knownBefore) {
      saveDraft();
    }
    return outcomes.size();
  }

  /** How much better the first of each two did. A failure is worse than any score. */
  private double[] differences(List<List<Outcome>> pairs) {
    double[] differences = new double[pairs.size()];
    boolean winsDiffer = pairs.stream().anyMatch(two -> two.get(0).wins() != two.get(1).wins());
    for (int i = 0; i < differences.length; i++) {
      Outcome plus = pairs.get(i).get(0);
      Outcome minus = pairs.get(i).get(1);
      if (plus.isLate() && minus.isLate()) {
        // Both broke the time limit, so move towards the faster one.
        differences[i] =
            plus.lateMillis() < minus.lateMillis()
                ? Double.POSITIVE_INFINITY
                : Double.NEGATIVE_INFINITY;
      } else if (setup.objective() == Objective.RELATIVE) {
        // The best of the two alone, so that the steps do not depend on a file of best scores.
        differences[i] = plus.relativeLead(minus, setup.lowerIsBetter());
      } else if (plus.failed() != minus.failed()) {
        differences[i] = plus.failed() ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
      } else if (plus.failed()) {
        differences[i] = 0;
      } else if (setup.objective() == Objective.SCORE) {
        double higher = (double) plus.score() - (double) minus.score();
        differences[i] = setup.lowerIsBetter() ? -higher : higher;
      } else if (winsDiffer) {
        differences[i] = plus.wins() - minus.wins();
      } else {
        // Against a far stronger or weaker bot only the margin shows the way.
        differences[i] = MARGIN_IN_WINS * Math.signum(plus.lead() - minus.lead());
      }
    }
    return differences;
  }

  /** The outcomes of a run of matches, of which those not yet known are played. */
  private List<Outcome> play(int first, int count, IntFunction<Map<String, String>> candidateAt)
      throws InterruptedException {
    List<Integer> missing =
        IntStream.range(first, first + count).filter(n -> !played.containsKey(n)).boxed().toList();
    if (!missing.isEmpty()) {
      runner.run(
          Lists.transform(missing, n -> setup.match(n, candidateAt.apply(n - first))),
          (index, result) -> {
            int number = missing.get(index);
            Outcome outcome = Outcome.of(result, setup.seat(number), setup.lowerIsBetter());
            played.put(number, outcome);
            if (state != null) {
              state.append(number, outcome);
            }
            progress.accept(report(null));
            return true;
          });
    }
    return IntStream.range(first, first + count)
        .mapToObj(number -> requireNonNull(played.get(number)))
        .toList();
  }

  /** Plays matches that are no part of the saved state. */
  private List<Outcome> playUnsaved(List<Match> matches, IntUnaryOperator seatAt)
      throws InterruptedException {
    Outcome[] outcomes = new Outcome[matches.size()];
    runner.run(
        matches,
        (index, result) -> {
          outcomes[index] = Outcome.of(result, seatAt.applyAsInt(index), setup.lowerIsBetter());
          return true;
        });
    return List.of(outcomes);
  }

  private TuningReport report(TuningReport.@Nullable Ending ending) {
    return new TuningReport(setup, best, played.size(), recentMean, ending);
  }

  private void saveDraft() {
    if (output != null) {
      output.writeDraft(report(null));
    }
  }

  @Override
  public void close() {
    if (state != null) {
      state.close();
    }
  }
}

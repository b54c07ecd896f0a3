package dev.yomi.arena.training;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.internal.check.GuardedOutput;
import dev.yomi.arena.internal.check.Measure;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.arena.internal.io.UserFiles;
import dev.yomi.learn.Training;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The self-play loop. It trains a second at a time, and in between saves and reports progress. */
final class TrainingRun {
  private static final Duration SLICE = Duration.ofSeconds(1);
  private static final Duration FIRST_REPORT = Duration.ofSeconds(10);
  private static final Duration MAX_REPORT_INTERVAL = Duration.ofMinutes(5);

  // To bound their cost, the next save or log line waits this many times as long as the last took.
  private static final int TRAINING_PER_SAVING = 50;
  private static final int TRAINING_PER_REPORTING = 5;

  private final Training training;
  private final GuardedOutput output;
  private final Path state;
  private final Trainer.Listener listener;
  private final long games;
  private final ListMultimap<String, TrainingPage.Point> curves = LinkedListMultimap.create();
  private boolean written;
  private String strength = "";

  TrainingRun(Training training, long games, GuardedOutput output, Trainer.Listener listener) {
    this.games = games;
    this.training = training;
    this.output = output;
    this.state = GuardedOutput.stateOf(output.file());
    this.listener = listener;
  }

  /** Checks that the files can be written, and restores the saved state if there is one. */
  void resume() {
    Path out = output.file();
    if (Files.exists(out) && !Files.isRegularFile(out)) {
      throw new ArenaException("cannot write " + out + ": it is not a plain file");
    }
    UserFiles.checkWritable(state);
    if (state.toFile().length() == 0) {
      return;
    }
    String advice = "; delete it to start afresh, or name another --out";
    try {
      training.restore(state);
    } catch (IOException e) {
      throw new ArenaException(e.getMessage() + advice, e);
    }
    if (training.games() > games) {
      throw new ArenaException(state + " has had " + training.games() + " games already" + advice);
    }
    listener.log(
        Text.oneLine("Carrying on from " + state + ": " + TrainingReport.amount(training)));
  }

  /** Returns at a limit, on an interrupt or when training diverges, with the state saved. */
  void train(Duration limit, int threads, @Nullable StrengthCheck check) throws IOException {
    // Only whole rounds are saved, so that a resumed run ends with the same weights.
    long wholeRounds = games - games % Training.ROUND;
    Duration nextSave = Duration.ZERO;
    Duration nextReport = training.time().plus(FIRST_REPORT);

    while (training.games() < wholeRounds && shouldContinue(limit)) {
      if (training.time().compareTo(nextReport) >= 0) {
        nextReport = logProgress(check);
      }
      training.play(
          wholeRounds, Collections.min(List.of(limit, training.time().plus(SLICE))), threads);
      showProgress(limit);
      record();
      if (training.time().compareTo(nextSave) >= 0 && shouldContinue(limit)) {
        long began = System.nanoTime();
        save();
        nextSave =
            training
                .time()
                .plus(Duration.ofNanos(TRAINING_PER_SAVING * (System.nanoTime() - began)));
      }
    }

    save();
    if (shouldContinue(limit)) {
      training.play(games, limit, threads);
      record();
      written = output.writeDraft(training.network()::write);
    }
  }

  private void record() {
    training.meanScore().ifPresent(score -> record("Mean score in self-play", score));
    record("Error", training.error());
  }

  private void record(String curve, double value) {
    if (Double.isFinite(value)) {
      curves.put(curve, new TrainingPage.Point(training.games(), value));
    }
  }

  /** What has been measured since this run started or resumed, by the title of its chart. */
  ListMultimap<String, TrainingPage.Point> curves() {
    return curves;
  }

  /** Whether the output holds this run's weights. */
  boolean hasWritten() {
    return written;
  }

  private boolean shouldContinue(Duration limit) {
    return training.time().compareTo(limit) < 0
        && training.divergence().isEmpty()
        && !Thread.currentThread().isInterrupted();
  }

  private void showProgress(Duration limit) {
    double ofGames = (double) training.games() / (double) games;
    if (ofGames >= (double) training.time().toMillis() / (double) limit.toMillis()) {
      listener.progress(training.games(), games, strength);
    } else {
      listener.progress(training.time().toSeconds(), limit.toSeconds(), strength);
    }
  }

  /** Logs the error and the strength. Returns when the next line is due; the intervals double. */
  private Duration logProgress(@Nullable StrengthCheck check) throws IOException {
    long began = System.nanoTime();
    String line =
        String.format(
            Locale.ROOT, "%s, error %.3g", TrainingReport.amount(training), training.error());
    if (training.meanScore().isPresent()) {
      strength = Measure.SCORE.level(training.meanScore().getAsDouble());
      line += ", " + strength + " in self-play";
    }
    try {
      if (check != null) {
        training.meanMoves().ifPresent(check::fitTo);
        double estimate = check.estimate(training.network());
        boolean isRate = check.measure() == Measure.WINS;
        record(
            (isRate ? "Win rate in %" : "Mean score") + check.opponents(),
            isRate ? 100 * estimate : estimate);
        strength = check.measure().level(estimate);
        line += ", " + strength + (check.opponents().isEmpty() ? " in matches" : check.opponents());
      }
      listener.log(Text.oneLine(line));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    Duration usual = Collections.min(List.of(training.time(), MAX_REPORT_INTERVAL));
    Duration least = Duration.ofNanos(TRAINING_PER_REPORTING * (System.nanoTime() - began));
    return training.time().plus(Collections.max(List.of(usual, least)));
  }

  private void save() {
    written = output.writeDraft(training.network()::write);
    if (training.divergence().isEmpty() && training.games() > 0) {
      UserFiles.run("write", state, () -> training.save(state));
    }
  }
}

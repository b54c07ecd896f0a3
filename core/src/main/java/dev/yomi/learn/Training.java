package dev.yomi.learn;

import dev.yomi.learn.internal.GameSummary;
import dev.yomi.learn.internal.Safetensors;
import dev.yomi.learn.internal.SafetensorsWriter;
import dev.yomi.learn.internal.Settings;
import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.Seeds;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/**
 * One run of {@link SelfPlay}. Call it from one thread.
 *
 * <p>It plays in rounds of 64 games. The weights depend on the seed and the number of games alone:
 * not on the machine or the threads, nor on stopping, saving and restoring after any whole round.
 */
public final class Training {
  /** The games in a round. */
  public static final int ROUND = 64;

  private static final int LARGEST_FILE_MIB = 1024;

  private final SelfPlay selfPlay;
  private final long seed;
  private final LearningMethod method;
  private long games;
  private long nanos;
  private @Nullable GameSummary lastRound;
  private @Nullable String divergence;
  private @Nullable String identity;

  Training(SelfPlay selfPlay, long seed) {
    this.selfPlay = selfPlay;
    this.seed = seed;
    method =
        selfPlay.isTable()
            ? new TableMethod<>(selfPlay.objective, selfPlay.isToWin(), seed)
            : new NetworkMethod(selfPlay, seed);
  }

  /**
   * Plays and learns until the run has this many games, or has taken this long, in all. It also
   * returns if training diverges, or after the round in which the thread is interrupted.
   */
  public void play(long totalGames, Duration totalTime, int threads) {
    Require.nonNull("totalTime", totalTime);
    Require.atLeast("threads", threads, 1);
    ExecutorService pool = Executors.newFixedThreadPool(Math.min(threads, ROUND + 1));
    long began = System.nanoTime() - nanos;
    try {
      while (games < totalGames
          && time().compareTo(totalTime) < 0
          && divergence == null
          && !Thread.currentThread().isInterrupted()) {
        int count = (int) Math.min(ROUND, totalGames - games);
        lastRound = method.playRound(games, count, settings(), threads, pool);
        games += count;
        nanos = System.nanoTime() - began;
      }
      if (divergence == null) {
        method.catchUp(settings());
      }
    } catch (DivergenceException e) {
      divergence = e.getMessage();
    } finally {
      pool.shutdown();
      nanos = System.nanoTime() - began;
    }
  }

  private Settings settings() {
    return Settings.after(lastRound, selfPlay.isToWin(), selfPlay.expansions);
  }

  /** The network so far: an average of the latest weights, without any that had diverged. */
  public Network network() {
    return method.network();
  }

  public long games() {
    return games;
  }

  /** How long {@link #play} has taken in all. */
  public Duration time() {
    return Duration.ofNanos(nanos);
  }

  /**
   * The root of the mean squared error in the last round, or NaN before the first. It is no measure
   * of strength, since the targets move as play improves.
   */
  public double error() {
    return method.error();
  }

  /**
   * The mean score of the last round that was played, if it is {@link SelfPlay#toScore}. Its random
   * moves keep it below what the network scores in earnest.
   */
  public OptionalDouble meanScore() {
    return lastRound == null || selfPlay.hasOpponents()
        ? OptionalDouble.empty()
        : OptionalDouble.of(lastRound.result());
  }

  /** The players' moves in a game of the last round that was played, on average. */
  public OptionalDouble meanMoves() {
    return lastRound == null ? OptionalDouble.empty() : OptionalDouble.of(lastRound.moves());
  }

  /**
   * Says so if the network is dead: in many positions no unit is active, so all moves look alike.
   */
  public Optional<String> findSilence() {
    return new Diagnosis<>(selfPlay.objective, network()).silence();
  }

  /**
   * Says so unless the network plays clearly better than none, when both look one move ahead. It
   * plays up to 4,000 games.
   */
  public Optional<String> findWeakness() {
    return new Diagnosis<>(selfPlay.objective, network()).weakness();
  }

  /** Why training cannot go on, if it cannot. */
  public Optional<String> divergence() {
    return Optional.ofNullable(divergence);
  }

  /**
   * Writes the latest positions, up to about a million, as {@link Samples#write} does.
   *
   * @throws IllegalStateException for a table, which keeps none
   */
  public void writeSamples(Path file) throws IOException {
    Require.nonNull("file", file);
    method.writeSamples(file);
  }

  /**
   * Replaces a file, all at once, with all that {@link #restore} needs. That includes the latest
   * positions, so it grows to about 100 MB.
   *
   * @throws IllegalStateException if training has diverged
   */
  public void save(Path file) throws IOException {
    Require.nonNull("file", file);
    if (divergence != null) {
      throw new IllegalStateException("training has diverged: " + divergence);
    }
    SafetensorsWriter out = new SafetensorsWriter();
    out.note("seed", seed).note("units", selfPlay.units).note("game", identity());
    out.note("games", games).note("nanos", nanos);
    if (lastRound != null) {
      out.note("moves", lastRound.moves())
          .note("choices", lastRound.choices())
          .note("result", lastRound.result());
    }
    method.save(out);
    out.write(file);
  }

  /**
   * Carries on from a saved run. The learning rate and the expansions may differ from that run's.
   *
   * @throws IOException naming the file, if it is damaged or has another seed, other units, or
   *     other rules or features. This run must then not be used
   */
  public void restore(Path file) throws IOException {
    Require.nonNull("file", file);
    var in = Safetensors.read(file, LARGEST_FILE_MIB);
    if (!in.note("seed").equals(Long.toString(seed))) {
      throw in.refusal("it is a run with the seed " + in.note("seed") + ", not " + seed);
    }
    if (!in.note("units").equals(Integer.toString(selfPlay.units))) {
      throw in.refusal(
          "it is a run with "
              + (in.note("units").equals("0") ? "n-tuples" : in.note("units") + " units")
              + ", not "
              + (selfPlay.isTable() ? "n-tuples" : selfPlay.units));
    }
    if (!in.note("game").equals(identity())) {
      throw in.refusal("it is a run with other rules or features");
    }
    try {
      games = Long.parseLong(in.note("games"));
      nanos = Long.parseLong(in.note("nanos"));
      lastRound =
          in.optionalNote("moves").isEmpty()
              ? null
              : new GameSummary(
                  Double.parseDouble(in.note("moves")),
                  Double.parseDouble(in.note("choices")),
                  Double.parseDouble(in.note("result")));
      method.restore(in);
    } catch (NumberFormatException e) {
      throw in.refusal("its metadata is damaged: " + e.getMessage());
    }
    divergence = null;
  }

  /** A hash of the rules, features and symmetries, by which a saved run is recognised. */
  private String identity() {
    // An interrupt cuts searches short, which would give the same game another identity.
    boolean interrupted = false;
    while (identity == null) {
      interrupted |= Thread.interrupted();
      String found = playForIdentity();
      identity = Thread.currentThread().isInterrupted() ? null : found;
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    return identity;
  }

  private String playForIdentity() {
    long symmetries = Arrays.deepHashCode(Symmetries.of(selfPlay.objective.features()));
    try {
      long fingerprint = method.fingerprint();
      return Long.toHexString(Seeds.derive(fingerprint, symmetries));
    } catch (DivergenceException e) {
      return "diverges"; // play will say why
    }
  }
}

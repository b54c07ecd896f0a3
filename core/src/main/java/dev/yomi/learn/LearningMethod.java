package dev.yomi.learn;

import dev.yomi.learn.internal.GameSummary;
import dev.yomi.learn.internal.Safetensors;
import dev.yomi.learn.internal.SafetensorsWriter;
import dev.yomi.learn.internal.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;

/** What differs between training hidden units and training a table. */
sealed interface LearningMethod permits NetworkMethod, TableMethod {
  /**
   * Plays and learns from a round of games, and returns their mean.
   *
   * @param first the number of the first game in the whole run
   * @throws DivergenceException if training cannot go on
   */
  GameSummary playRound(
      long first, int count, Settings settings, int threads, ExecutorService pool);

  /** Learns what the last round has left to learn. */
  default void catchUp(Settings settings) {}

  Network network();

  /** The root of the mean squared error in the last round, or NaN before the first. */
  double error();

  /** A hash of the rules and features, by which a saved run is recognised. */
  long fingerprint();

  void writeSamples(Path file) throws IOException;

  void save(SafetensorsWriter file);

  void restore(Safetensors file) throws IOException;
}

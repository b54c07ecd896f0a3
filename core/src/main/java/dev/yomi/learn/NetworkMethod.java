package dev.yomi.learn;

import dev.yomi.learn.internal.GameSummary;
import dev.yomi.learn.internal.Safetensors;
import dev.yomi.learn.internal.SafetensorsWriter;
import dev.yomi.learn.internal.Settings;
import dev.yomi.learn.internal.Weights;
import dev.yomi.search.internal.Seeds;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/**
 * Trains hidden units. While {@link Actor}s play a round with the network so far, AdamW fits the
 * network to a {@link ReplayBuffer} of earlier positions.
 */
final class NetworkMethod implements LearningMethod {
  private record Played(GameSummary summary, Samples<?> samples, int from, int to) {}

  private final SelfPlay selfPlay;
  private final long seed;
  private final ReplayBuffer buffer;
  private final List<Actor<?, ?>> actors = new ArrayList<>();
  private final Network untrained;

  // What the next round plays with: the average as it was before the last round was learned.
  private Weights actorWeights;
  private double spread = 1;

  NetworkMethod(SelfPlay selfPlay, long seed) {
    this.selfPlay = selfPlay;
    this.seed = seed;
    buffer = new ReplayBuffer(selfPlay, seed);
    actorWeights = buffer.average();
    untrained = Network.rounded(actorWeights.copy(), Weights.FINE);
  }

  @Override
  public GameSummary playRound(
      long first, int count, Settings settings, int threads, ExecutorService pool) {
    int players = Math.min(threads, count);
    while (actors.size() < players) {
      actors.add(new Actor<>(selfPlay.objective));
    }
    Network network = Network.rounded(actorWeights, Weights.FINE);
    Played[] played = new Played[count];
    AtomicInteger next = new AtomicInteger();
    List<CompletableFuture<?>> jobs = new ArrayList<>();
    jobs.add(CompletableFuture.runAsync(() -> buffer.learn(settings), pool));
    for (Actor<?, ?> actor : actors.subList(0, players)) {
      actor.prepare(network, spread, settings);
      jobs.add(CompletableFuture.runAsync(() -> playGames(actor, first, next, played), pool));
    }
    try {
      CompletableFuture.allOf(jobs.toArray(new CompletableFuture<?>[0])).join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
    actorWeights = buffer.average();
    spread = buffer.spread();
    for (Played game : played) {
      buffer.add(game.samples(), game.from(), game.to(), settings);
    }
    return GameSummary.meanOf(
        IntStream.range(0, count).mapToObj(i -> played[i].summary()).toList());
  }

  private void playGames(Actor<?, ?> actor, long first, AtomicInteger next, Played[] played) {
    for (int game; (game = next.getAndIncrement()) < played.length; ) {
      int from = actor.samples.size();
      GameSummary summary = actor.play(new SplittableRandom(Seeds.derive(seed, first + game)));
      played[game] = new Played(summary, actor.samples, from, actor.samples.size());
    }
  }

  @Override
  public void catchUp(Settings settings) {
    buffer.learn(settings);
  }

  @Override
  public Network network() {
    return Network.rounded(buffer.average(), Weights.FINE);
  }

  @Override
  public double error() {
    return buffer.error();
  }

  @Override
  public long fingerprint() {
    return new Actor<>(selfPlay.objective).fingerprint(untrained);
  }

  @Override
  public void writeSamples(Path file) throws IOException {
    buffer.samples.write(file);
  }

  @Override
  public void save(SafetensorsWriter file) {
    file.note("playedSpread", spread);
    actorWeights.save(file, "playing");
    buffer.save(file);
  }

  @Override
  public void restore(Safetensors file) throws IOException {
    spread = Double.parseDouble(file.note("playedSpread"));
    actorWeights = buffer.average();
    actorWeights.restore(file, "playing");
    buffer.restore(file);
  }
}

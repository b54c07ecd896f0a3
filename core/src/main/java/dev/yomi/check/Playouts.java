package dev.yomi.check;

import static java.util.stream.Collectors.joining;

import dev.yomi.check.Rule.Breach;
import dev.yomi.search.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays random lines through a walker, and shortens the first that breaks a rule. */
final class Playouts<A extends Action> {
  /** A breach and the one or two lines that show it. A move is an action for each who chooses. */
  private record Failure<A>(Breach breach, List<List<List<A>>> lines) {
    int longest() {
      return lines.stream().mapToInt(List::size).max().orElse(0);
    }
  }

  /** Picks the next move of a line, or null to end it. */
  private interface Chooser<A> {
    @Nullable List<A> choose(int line, int length, List<List<A>> actions);
  }

  // Shortening replays whole lines, so on a long line it has to give up at some point.
  private static final int MOST_REPLAYS = 2000;

  private final Walker<A> walker;
  private final long seed;
  private final int playouts;
  private @Nullable Position root;
  private int replays;

  Playouts(Walker<A> walker, long seed, int playouts) {
    this.walker = walker;
    this.seed = seed;
    this.playouts = playouts;
  }

  void verify(int maxLength) {
    Failure<A> failure = playAtRandom(maxLength);
    if (failure != null) {
      Failure<A> shortest = shorten(failure);
      String lines = shortest.lines().stream().map(this::show).collect(joining(" and after "));
      throw shortest.breach().report("  seed " + seed + ", from the root after " + lines);
    }
    if (root != null && root.isOver()) {
      throw new IllegalArgumentException(
          "the root has no actions, so nothing was checked: " + root);
    }
  }

  private @Nullable Failure<A> playAtRandom(int maxLength) {
    var random = new SplittableRandom(seed);
    return play(
        playouts,
        (line, length, actions) ->
            length == maxLength
                ? null
                : actions.stream().map(own -> own.get(random.nextInt(own.size()))).toList());
  }

  /** Plays these lines again, each for as long as its moves are legal. */
  private @Nullable Failure<A> replay(List<List<List<A>>> lines) {
    replays++;
    return play(
        lines.size(),
        (line, length, actions) -> {
          if (length == lines.get(line).size()) {
            return null;
          }
          List<A> move = lines.get(line).get(length);
          boolean legal =
              IntStream.range(0, move.size()).allMatch(p -> actions.get(p).contains(move.get(p)));
          return legal ? move : null;
        });
  }

  private @Nullable Failure<A> play(int lines, Chooser<A> chooser) {
    var sightings = new Sightings<List<A>>();
    for (int index = 0; index < lines; index++) {
      List<List<A>> line = new ArrayList<>();
      try {
        while (true) {
          Position position = Position.inspect(walker::look);
          root = root == null ? position : root;
          sightings.add(walker, position, line);
          List<A> move =
              position.isOver() ? null : chooser.choose(index, line.size(), walker.actions());
          if (move == null) {
            break;
          }
          line.add(move);
          walker.play(move, position);
        }
        walker.restart();
      } catch (RuntimeException | AssertionError | StackOverflowError e) {
        List<List<A>> rival = sightings.rivalLine();
        return new Failure<>(
            Rule.THROWS.blame(e), rival == null ? List.of(line) : List.of(rival, line));
      }
    }
    return null;
  }

  /** First looks for the same breach in ever shorter playouts, then leaves out runs of moves. */
  private Failure<A> shorten(Failure<A> first) {
    Failure<A> best = first;
    while (best.longest() > 1 && backAtRoot()) {
      Failure<A> shorter = playAtRandom(best.longest() * 3 / 4);
      if (shorter == null || shorter.breach().rule != first.breach().rule) {
        break;
      }
      best = shorter;
    }
    for (Failure<A> shorter = best; shorter != null; shorter = withoutSomeMoves(best)) {
      best = shorter;
    }
    backAtRoot();
    return best;
  }

  private @Nullable Failure<A> withoutSomeMoves(Failure<A> failure) {
    for (int run = Integer.highestOneBit(failure.longest()); run > 0; run /= 2) {
      for (int index = 0; index < failure.lines().size(); index++) {
        for (int from = 0; from + run <= failure.lines().get(index).size(); from += run) {
          if (replays >= MOST_REPLAYS || !backAtRoot()) {
            return null;
          }
          List<List<List<A>>> lines = new ArrayList<>(failure.lines());
          List<List<A>> cut = new ArrayList<>(lines.get(index));
          cut.subList(from, from + run).clear();
          lines.set(index, cut);
          Failure<A> shorter = replay(lines);
          if (shorter != null && shorter.breach().rule == failure.breach().rule) {
            return shorter;
          }
        }
      }
    }
    return null;
  }

  /** Restarts, and returns false if the fault has damaged the root, so that replays would lie. */
  private boolean backAtRoot() {
    try {
      walker.restart();
      return walker.look().equals(root);
    } catch (RuntimeException | AssertionError | StackOverflowError e) {
      return false;
    }
  }

  private String show(List<List<A>> line) {
    return line.stream().map(move -> move.size() == 1 ? move.get(0) : move).toList().toString();
  }
}

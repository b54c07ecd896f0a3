package dev.yomi.check;

import static com.google.common.base.Preconditions.checkArgument;

import dev.yomi.check.Rule.Breach;
import dev.yomi.search.Action;
import dev.yomi.search.Keys;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** Plays random lines through a walker, and shortens the first that breaks a rule. */
final class Playouts<S, A extends Action> {
  /** A breach and the one or two lines that show it. */
  private record Failure<A extends Action>(Breach breach, List<Route<A>> lines) {
    int longest() {
      return lines.stream().mapToInt(line -> line.moves().size()).max().orElse(0);
    }
  }

  /** Picks the next move of a line, or null to end it. */
  private interface Chooser<A extends Action> {
    @Nullable Move<A> choose(int line, int length, Position<A> position);
  }

  // Shortening replays whole lines, so on a long line it has to give up at some point.
  private static final int MOST_REPLAYS = 2000;
  // A failure shows seeds, so they are kept short enough to type.
  private static final int SEEDS = 1_000_000;

  private final Settings settings;
  private final Walker<S, A> walker;
  private final List<Probe<S, A>> probes;
  private @Nullable Position<A> root;
  private long rootLuck;
  private boolean moved;
  private int replays;

  Playouts(Settings settings, Walker<S, A> walker, List<Probe<S, A>> probes) {
    this.settings = settings;
    this.walker = walker;
    this.probes = probes;
  }

  void verify() {
    Failure<A> failure = playAtRandom(settings.maxLength());
    if (failure != null) {
      Failure<A> shortest = shorten(failure);
      throw shortest.breach().report("  seed " + settings.seed() + ", " + show(shortest.lines()));
    }
    checkArgument(moved, "the root has no actions, so nothing was checked: %s", root);
    probes.forEach(Probe::requireThatItChecked);
  }

  private @Nullable Failure<A> playAtRandom(int maxLength) {
    var random = new SplittableRandom(settings.seed());
    var luck = new SplittableRandom(Keys.mix(settings.seed()));
    return play(
        settings.playouts(),
        line -> luck.nextInt(SEEDS),
        (line, length, position) ->
            length == maxLength
                ? null
                : new Move<>(
                    walker.kind().choose(walker.state(), position.actions(), random),
                    luck.nextInt(SEEDS)));
  }

  /** Plays these lines again, each for as long as its moves are legal. */
  private @Nullable Failure<A> replay(List<Route<A>> lines) {
    replays++;
    return play(
        lines.size(),
        line -> lines.get(line).luck(),
        (line, length, position) -> {
          List<Move<A>> moves = lines.get(line).moves();
          boolean goesOn =
              length < moves.size()
                  && walker.kind().allows(walker.state(), position.actions(), moves.get(length));
          return goesOn ? moves.get(length) : null;
        });
  }

  private @Nullable Failure<A> play(int lines, IntToLongFunction luck, Chooser<A> chooser) {
    var sightings = new Sightings<A>(settings.isKeyCoarse());
    for (int index = 0; index < lines; index++) {
      var line = new Route<A>(luck.applyAsLong(index), new ArrayList<>());
      try {
        walker.start(line.luck());
        while (true) {
          Position<A> position = visit(line, sightings);
          Move<A> move =
              position.isOver() ? null : chooser.choose(index, line.moves().size(), position);
          if (move == null) {
            break;
          }
          moved = true;
          line.moves().add(move);
          walker.play(move, position);
        }
        rewind();
      } catch (RuntimeException | AssertionError | StackOverflowError e) {
        Route<A> rival = sightings.rivalLine();
        return new Failure<>(
            Rule.THROWS.blame(e), rival == null ? List.of(line) : List.of(rival, line));
      }
    }
    return null;
  }

  /** Checks the position at which the line has arrived. */
  private Position<A> visit(Route<A> line, Sightings<A> sightings) {
    Position<A> position = Position.inspect(walker::look);
    if (root == null) {
      root = position;
      rootLuck = line.luck();
    }
    walker.kind().inspect(walker.state(), position);
    var visit = new Visit<>(walker, position, line);
    Position<A> recorded = position;
    for (Probe<S, A> probe : probes) {
      probe.check(visit);
      Long key = probe.key();
      recorded = key == null ? recorded : position.withKey(key);
    }
    sightings.add(walker, recorded, line);
    return position;
  }

  private void rewind() {
    walker.rewind();
    probes.forEach(Probe::rewind);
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
        for (int from = 0; from + run <= failure.lines().get(index).moves().size(); from += run) {
          if (replays >= MOST_REPLAYS || !backAtRoot()) {
            return null;
          }
          List<Route<A>> lines = new ArrayList<>(failure.lines());
          lines.set(index, lines.get(index).without(from, run));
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
      rewind();
      walker.start(rootLuck);
      return walker.look().equals(root);
    } catch (RuntimeException | AssertionError | StackOverflowError e) {
      return false;
    }
  }

  private String show(List<Route<A>> lines) {
    List<String> parts = new ArrayList<>();
    String shown = "";
    for (Route<A> line : lines) {
      String start = walker.showStart(line.luck());
      List<String> moves = line.moves().stream().map(walker.kind()::show).toList();
      parts.add((start.equals(shown) ? "" : "from " + start + " ") + "after " + moves);
      shown = start;
    }
    return String.join(" and ", parts);
  }
}

package dev.yomi.arena.check;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.yomi.arena.Exchange;
import dev.yomi.arena.PlayerResult;
import dev.yomi.arena.Recording;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.bot.Input;
import dev.yomi.search.Joint;
import dev.yomi.search.Payoff;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows one seat through one recording, and compares each of its inputs with the model. */
final class SeatReplay<S> {
  // A model with chance is run again until it gives what happened, or this often.
  private static final int MAX_RUNS = 10_000;
  private static final int RUNS_BETWEEN_COMPARISONS = 4;

  /** A difference that showed after the exchanges from {@code from} up to {@code to}. */
  record Difference(int from, int to, String text) {
    /** Of two that show together, the one with fewer turns behind it says more. */
    static final Comparator<Difference> EARLIEST =
        Comparator.comparingInt(Difference::to).thenComparingInt(difference -> -difference.from());
  }

  private final Model<S> model;
  private final Recording game;
  private final List<Exchange> exchanges;
  private final int seat;
  private final List<Integer> seats; // by the model's player
  private final int stop;
  private final Coverage coverage = new Coverage();
  private @Nullable BiFunction<@Nullable S, Input, S> reader;
  private int inputs;

  private SeatReplay(Model<S> model, Recording game, int seat, List<Integer> seats) {
    this.model = model;
    this.game = game;
    this.exchanges = game.exchanges();
    this.seat = seat;
    this.seats = seats;
    stop =
        IntStream.range(0, exchanges.size())
            .filter(
                at ->
                    exchanges.get(at).output().isEmpty()
                        || (hasFailed(exchanges.get(at).player())
                            && nextOf(exchanges.get(at).player(), at + 1) < 0))
            .findFirst()
            .orElse(Integer.MAX_VALUE);
  }

  private boolean hasFailed(int player) {
    return game.failure(player).isPresent()
        || game.scores().get(player) == PlayerResult.FAILED_SCORE;
  }

  private int nextOf(int player, int from) {
    return IntStream.range(from, exchanges.size())
        .filter(at -> exchanges.get(at).player() == player)
        .findFirst()
        .orElse(-1);
  }

  /** Tries each usual way to number the players, and takes the one that gets furthest. */
  static <S> Optional<Difference> firstDifference(
      Model<S> model, Recording game, int seat, Coverage coverage) {
    List<Integer> inOrder = IntStream.range(0, game.players().size()).boxed().toList();
    checkArgument(!model.isTracking() || inOrder.size() == 1, "tracking is for a game of one seat");
    List<Integer> rotated =
        inOrder.stream().map(player -> (player + seat) % inOrder.size()).toList();
    List<Integer> ownFirst = Stream.concat(Stream.of(seat), inOrder.stream()).distinct().toList();
    List<Difference> differences = new ArrayList<>();
    for (List<Integer> seats : Stream.of(rotated, inOrder, ownFirst).distinct().toList()) {
      var replay = new SeatReplay<>(model, game, seat, seats);
      Optional<Difference> difference = replay.follow();
      if (difference.isEmpty()) {
        coverage.addAll(replay.coverage, seat == 0);
        return difference;
      }
      differences.add(difference.get());
    }
    return differences.stream().max(Comparator.comparingInt(Difference::to));
  }

  private Optional<Difference> follow() {
    int own = nextOf(seat, 0);
    if (own < 0) {
      return Optional.empty();
    }
    S position = read(own, null);
    int at = own;
    // Others may have answered before this seat, in its first turn.
    while (position instanceof Joint && at > 0 && own - at + 1 < Model.movers(position).size()) {
      at--;
    }
    while (true) {
      var first = new Prediction<>(position, at, 0).run(model, exchanges, stop, seat, seats);
      int nextOwn = nextOf(seat, own + 1);
      if (first.isStopped
          || (nextOwn < 0 && (game.isCutShort() || stop < exchanges.size()))
          || nextOwn > stop) {
        return Optional.empty();
      }
      coverage.addTurns(Model.actions(position, seats.indexOf(seat)), first.turns);
      S seen =
          nextOwn < 0 || (model.isTracking() && first.problem != null)
              ? null
              : read(nextOwn, first.position);
      Prediction<S> fitting = fit(first, position, at, seen);
      if (fitting.problem != null) {
        return Optional.of(new Difference(at, fitting.next, where(at, fitting) + fitting.problem));
      }
      coverage.addPosition(seen == null && model.score() != null);
      if (seen == null) {
        return Optional.empty();
      }
      position = seen;
      at = fitting.next;
      own = nextOwn;
    }
  }

  private S read(int exchange, @Nullable S predicted) {
    Input input = Input.of(exchanges.get(exchange).input());
    inputs++;
    try {
      if (reader == null) {
        reader = model.reader().apply(input);
      }
      S position = reader.apply(predicted, input);
      checkArgument(
          !(position instanceof Joint<?, ?> joint) || joint.players() == seats.size(),
          "a Joint needs a player for each of the %s seats",
          seats.size());
      return position;
    } catch (RuntimeException e) {
      throw new AssertionError(
          "seed %d, input %d of seat %d: the parser threw %s"
              .formatted(game.seed(), inputs, seat, describe(e)),
          e);
    }
  }

  /** A run that follows the recording, with a problem if no run gives what the referee did. */
  private Prediction<S> fit(Prediction<S> first, S from, int at, @Nullable S seen) {
    Map<String, String> real =
        seen == null
            ? finalFields(true, player -> game.scores().get(seats.get(player)))
            : model.isTracking() ? Map.of() : model.fields(seen);
    if (!first.usedChance
        && (first.problem != null || predictedFields(first.position, seen == null).equals(real))) {
      return first;
    }
    var values = new FieldValues();
    Prediction<S> followed = null;
    for (int runs = 0; runs < (first.usedChance ? MAX_RUNS : 1); runs++) {
      var run =
          runs == 0
              ? first
              : new Prediction<>(from, at, runs).run(model, exchanges, stop, seat, seats);
      if (run.problem == null) {
        followed = run;
        values.add(predictedFields(run.position, seen == null));
        if ((runs + 1) % RUNS_BETWEEN_COMPARISONS == 0 && values.differences(real).isEmpty()) {
          break;
        }
      }
    }
    if (followed == null) {
      return first;
    }
    values.randomPaths().forEach(coverage::addRandomField);
    followed.problem = values.differences(real).orElse(null);
    return followed;
  }

  private Map<String, String> predictedFields(S position, boolean isEnd) {
    if (!isEnd) {
      return model.isTracking() ? Map.of() : model.fields(position);
    }
    Payoff<S> score = model.score();
    return finalFields(
        Model.movers(position).isEmpty(), player -> requireNonNull(score).of(position, player));
  }

  private Map<String, String> finalFields(boolean isOver, IntToDoubleFunction score) {
    Map<String, String> fields =
        new LinkedHashMap<>(Map.of("the game", isOver ? "over" : "going on"));
    for (int player = 0; model.score() != null && player < seats.size(); player++) {
      fields.put(
          "seat " + seats.get(player) + "'s final score",
          Double.toString(score.applyAsDouble(player) + 0.0).replaceFirst("\\.0$", ""));
    }
    return fields;
  }

  /** Names the turn as the replay page does, if the recording has frames. */
  private String where(int at, Prediction<S> run) {
    int last = Math.max(at, run.next - 1);
    int player = exchanges.get(last).player();
    long count =
        exchanges.subList(0, last + 1).stream().filter(each -> each.player() == player).count();
    String turn =
        exchanges.get(last).frame() > 0
            ? "turn " + exchanges.get(last).frame()
            : "answer " + count + " of seat " + player;
    String moves =
        run.turns.stream()
            .map(actions -> actions.values().toString())
            .collect(Collectors.joining(" "));
    return turn
        + (moves.isEmpty() ? "" : ", after " + Text.shorten(moves, 10_000))
        + ", as seat "
        + seat
        + " sees it: ";
  }

  static String describe(RuntimeException e) {
    return e
        + Stream.of(e.getStackTrace())
            .filter(frame -> !frame.getClassName().matches("(java|dev\\.yomi\\.bot)\\..*"))
            .findFirst()
            .map(frame -> " at " + frame)
            .orElse("");
  }
}

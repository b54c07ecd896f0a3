package dev.yomi.arena.check;

import dev.yomi.arena.Exchange;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.search.Action;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * One run of the model from a position that a seat has read, through the recorded answers, to where
 * that seat is next asked or the recording ends.
 */
final class Prediction<S> implements RandomGenerator {
  S position;

  /** The index of the first exchange that has not been applied. */
  int next;

  /** Each turn's actions by seat. */
  final List<Map<Integer, Action>> turns = new ArrayList<>();

  /** Why the model could not follow the recording, if it could not. */
  @Nullable String problem;

  /** Whether it came to a disqualification, past which nothing is checked. */
  boolean isStopped;

  boolean usedChance;
  private final SplittableRandom random;

  Prediction(S position, int next, long seed) {
    this.position = position;
    this.next = next;
    random = new SplittableRandom(seed);
  }

  @Override
  public long nextLong() {
    usedChance = true;
    return random.nextLong();
  }

  /**
   * Runs on, for a seat whose model has these seats as its players.
   *
   * @param stop the index of the first exchange that is not checked
   */
  Prediction<S> run(
      Model<S> model, List<Exchange> exchanges, int stop, int seat, List<Integer> seats) {
    try {
      do {
        step(model, exchanges, stop, seats);
      } while (problem == null
          && !isStopped
          && next < exchanges.size()
          && !isAsked(seat, exchanges, seats));
    } catch (RuntimeException e) {
      problem = "the model threw " + SeatReplay.describe(e);
    }
    return this;
  }

  /** Whether the seat has an answer in the turn that is due. */
  private boolean isAsked(int seat, List<Exchange> exchanges, List<Integer> seats) {
    List<Integer> movers =
        Model.movers(position).stream()
            .filter(player -> player >= 0 && player < seats.size())
            .map(seats::get)
            .toList();
    return exchanges.get(next).player() == seat
        || turn(exchanges, movers).stream().anyMatch(each -> each.player() == seat);
  }

  /** The next exchanges, as far as they are of one frame and of different ones of these seats. */
  private List<Exchange> turn(List<Exchange> exchanges, List<Integer> movers) {
    Set<Integer> waiting = new HashSet<>(movers);
    int end = next;
    while (end < exchanges.size()
        && waiting.remove(exchanges.get(end).player())
        && exchanges.get(end).frame() == exchanges.get(next).frame()) {
      end++;
    }
    return exchanges.subList(next, end);
  }

  private void step(Model<S> model, List<Exchange> exchanges, int stop, List<Integer> seats) {
    List<Integer> movers = Model.movers(position).stream().map(seats::get).sorted().toList();
    List<Exchange> turn = turn(exchanges, movers);
    if (next + Math.max(1, turn.size()) > stop) {
      isStopped = true;
      return;
    } else if (movers.isEmpty()) {
      problem = "the model's game is over, but the referee's goes on";
      return;
    } else if (turn.size() < movers.size()) {
      List<Integer> asked =
          turn.isEmpty()
              ? List.of(exchanges.get(next).player())
              : turn.stream().map(Exchange::player).toList();
      problem = "the model has moves for seats " + movers + ", but the referee asks " + asked;
      return;
    }
    Map<Integer, Action> byPlayer = new TreeMap<>();
    Map<Integer, Action> bySeat = new TreeMap<>();
    for (Exchange exchange : turn) {
      int player = seats.indexOf(exchange.player());
      String answer = exchange.output().orElseThrow();
      Action action = model.action(position, player, answer);
      if (action == null) {
        problem =
            "seat %d answers \"%s\", but the model offers only %s (if its actions are not listed so, give ModelCheck.of a parser of answers; if the referee lets an illegal answer pass, give illegalAs)"
                .formatted(
                    exchange.player(),
                    Text.shorten(answer, 80),
                    Text.shorten(Model.actions(position, player).toString(), 200));
        return;
      }
      byPlayer.put(player, action);
      bySeat.put(exchange.player(), action);
    }
    turns.add(bySeat);
    position = model.apply(position, byPlayer, this);
    next += turn.size();
  }
}

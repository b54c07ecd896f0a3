package dev.yomi.examples.codealamode.champion;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.Exchange;
import dev.yomi.arena.Recording;
import dev.yomi.bot.Input;
import dev.yomi.games.codealamode.Command;
import dev.yomi.games.codealamode.KitchenParser;
import dev.yomi.games.codealamode.KitchenState;
import dev.yomi.learn.Network;
import dev.yomi.learn.Samples;
import java.util.ArrayList;
import java.util.List;

/** The moves of other chefs, from which a network learns what a {@link Stranger} makes for. */
final class Study {
  private final List<Seen> moves = new ArrayList<>();

  /** The positions on either side of a move. */
  private record Seen(KitchenState before, KitchenState after) {
    boolean follows(Command command) {
      return Stranger.outcome(before.apply(command)) == Stranger.outcome(after);
    }
  }

  /**
   * Adds the moves of the second and third seats.
   *
   * @throws ArenaException if a bot was disqualified
   */
  void watch(Recording recording) {
    for (int seat = 0; seat < recording.bots().size(); seat++) {
      if (recording.failure(seat).isPresent()) {
        throw new ArenaException(
            recording.bots().get(seat) + " was disqualified: " + recording.failure(seat).get());
      }
    }
    KitchenParser[] parsers = {new KitchenParser(), new KitchenParser(), new KitchenParser()};
    boolean[] opened = new boolean[parsers.length];
    KitchenState before = null;
    for (Exchange exchange : recording.exchanges()) {
      int player = exchange.player();
      Input input = Input.of(exchange.input());
      if (!opened[player]) {
        parsers[player].readOpening(input);
        opened[player] = true;
      }
      KitchenState state = parsers[player].readTurn(input, line -> {}).withBothChefs();
      if (before != null && state.turn() == before.turn() + 1) {
        moves.add(new Seen(before, state));
      }
      before = player > 0 ? state : null;
    }
  }

  boolean isEmpty() {
    return moves.stream().allMatch(seen -> seen.follows(Command.WAIT));
  }

  void addAll(Study other) {
    moves.addAll(other.moves);
  }

  /** Fits the chance that heading for a goal gives the move seen, where any goal does. */
  Network fit(int units, int passes) {
    Samples<Goal> samples = Samples.of(Goal.FEATURES);
    for (Seen seen : moves) {
      List<Goal> goals = Goal.allIn(seen.before);
      if (goals.stream().anyMatch(goal -> seen.follows(Command.use(goal.counter())))) {
        goals.forEach(goal -> samples.add(goal, seen.follows(Command.use(goal.counter())) ? 1 : 0));
      }
    }
    return samples.fit(units, passes);
  }

  /** The share of the moves that a network and the habits seen so far foretell, without pauses. */
  double foretoldBy(Network network) {
    Stranger stranger = new Stranger(network);
    int turn = KitchenState.TURNS;
    double foretold = 0;
    int count = 0;
    for (Seen seen : moves) {
      if (seen.before.turn() < turn) {
        stranger.habits.reset();
      }
      turn = seen.before.turn();
      if (!seen.follows(Command.WAIT)) {
        count++;
        foretold += seen.follows(stranger.predict(seen.before)) ? 1 : 0;
        stranger.expect(seen.before);
        stranger.habits.observe(seen.after);
      }
    }
    return foretold / count;
  }
}

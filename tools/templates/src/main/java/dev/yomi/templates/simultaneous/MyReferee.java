package dev.yomi.templates.simultaneous;

import dev.yomi.game.Referee;
import dev.yomi.search.Joint;
import dev.yomi.templates.turns.Move;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Runs one match by the rules in {@link Position}, so it seldom needs changing. It asks the seats
 * one by one, and plays the turn after the last. A seat that gives an illegal answer is out, and
 * scores -1. Override {@code drawing} to see a board in replays.
 */
final class MyReferee implements Referee {
  private final SplittableRandom chance;
  private final List<@Nullable Move> chosen = new ArrayList<>();
  private final Map<Integer, String> failures = new HashMap<>();
  private Position position;
  private int turn = 1;

  MyReferee(long seed) {
    position = Position.start(seed);
    chance = new SplittableRandom(seed).split();
    skipSeatsThatAreOut();
  }

  @Override
  public boolean isOver() {
    // Only a turn in which nobody can move is left with every seat skipped.
    return chosen.size() == position.players();
  }

  @Override
  public int player() {
    return chosen.size() % position.players();
  }

  @Override
  public int turnNumber() {
    return turn;
  }

  @Override
  public List<String> input() {
    return Protocol.write(position, player());
  }

  @Override
  public List<String> legalAnswers() {
    return legalMoves().stream().map(Move::toString).toList();
  }

  /** If {@code forEachAction} offers only some of the legal moves, parse the answer instead. */
  @Override
  public void answer(String answer) {
    legalMoves().stream()
        .filter(move -> move.toString().equals(answer.strip()))
        .findFirst()
        .ifPresentOrElse(this::choose, () -> forfeit("not a legal move: " + answer));
  }

  @Override
  public void forfeit(String reason) {
    failures.put(player(), reason);
    choose(null);
  }

  @Override
  public long score(int seat) {
    return failures.containsKey(seat) ? -1 : position.score(seat);
  }

  @Override
  public Optional<String> failure(int seat) {
    return Optional.ofNullable(failures.get(seat));
  }

  private void choose(@Nullable Move move) {
    chosen.add(move);
    skipSeatsThatAreOut();
    if (chosen.size() == position.players()) {
      position = position.apply(chosen, chance);
      turn++;
      chosen.clear();
      skipSeatsThatAreOut();
    }
  }

  private void skipSeatsThatAreOut() {
    while (chosen.size() < position.players()
        && (failures.containsKey(player()) || legalMoves().isEmpty())) {
      chosen.add(null);
    }
  }

  private List<Move> legalMoves() {
    return Joint.actionsOf(position, player());
  }
}

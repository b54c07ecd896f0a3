package dev.yomi.templates.turns;

import dev.yomi.game.Referee;
import dev.yomi.search.State;
import java.util.List;
import java.util.Optional;

/**
 * Runs one match by the rules in {@link Position}, so it seldom needs changing. An illegal answer
 * ends the match, and scores -1. Override {@code drawing} to see a board in replays.
 */
final class MyReferee implements Referee {
  private Position position;
  private Optional<String> failure = Optional.empty();

  MyReferee(long seed) {
    position = Position.start(seed);
  }

  @Override
  public boolean isOver() {
    return failure.isPresent() || State.actionsOf(position).isEmpty();
  }

  @Override
  public int player() {
    return position.player();
  }

  @Override
  public List<String> input() {
    return Protocol.write(position);
  }

  @Override
  public List<String> legalAnswers() {
    return State.actionsOf(position).stream().map(Move::toString).toList();
  }

  /** If {@code forEachAction} offers only some of the legal moves, parse the answer instead. */
  @Override
  public void answer(String answer) {
    for (Move move : State.actionsOf(position)) {
      if (move.toString().equals(answer.strip())) {
        position = position.apply(move);
        return;
      }
    }
    forfeit("not a legal move: " + answer);
  }

  @Override
  public void forfeit(String reason) {
    failure = Optional.of(reason);
  }

  @Override
  public long score(int seat) {
    return failure(seat).isPresent() ? -1 : position.score(seat);
  }

  @Override
  public Optional<String> failure(int seat) {
    return seat == player() ? failure : Optional.empty();
  }
}

package dev.yomi.arena.replay;

import dev.yomi.arena.Exchange;
import dev.yomi.arena.Recording;
import dev.yomi.game.Referee;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Replays a recording whose real referee is not available, such as an outside program's. A turn is
 * a frame of the engine, or else lasts until a seat is asked a second time. The scores are the
 * final ones throughout.
 */
final class RecordedReferee implements Referee {
  private final List<Exchange> exchanges;
  private final List<Long> scores;
  private final Set<Integer> askedThisTurn = new HashSet<>();
  private final Map<Integer, String> failures = new HashMap<>();
  private int answered;
  private int turn = 1;

  RecordedReferee(Recording recording) {
    exchanges = recording.exchanges();
    scores = recording.scores();
  }

  @Override
  public boolean isOver() {
    return answered == exchanges.size();
  }

  @Override
  public int player() {
    return exchanges.get(answered).player();
  }

  @Override
  public List<String> input() {
    return exchanges.get(answered).input();
  }

  @Override
  public void answer(String answer) {
    askedThisTurn.add(player());
    answered++;
    if (!isOver() && askedThisTurn.contains(player())) {
      askedThisTurn.clear();
      turn++;
    }
  }

  @Override
  public void forfeit(String reason) {
    // A missing answer is a failure only if the seat scored below 0 and was never asked again.
    int seat = player();
    answer("");
    if (scores.get(seat) < 0
        && exchanges.subList(answered, exchanges.size()).stream()
            .noneMatch(later -> later.player() == seat)) {
      failures.put(seat, reason);
    }
  }

  @Override
  public long score(int seat) {
    return scores.get(seat);
  }

  @Override
  public Optional<String> failure(int seat) {
    return Optional.ofNullable(failures.get(seat));
  }

  @Override
  public int turnNumber() {
    return !isOver() && exchanges.get(answered).frame() > 0
        ? exchanges.get(answered).frame()
        : turn;
  }
}

package dev.yomi.examples.uttt;

import dev.yomi.game.Drawing;
import dev.yomi.game.Event;
import dev.yomi.game.Referee;
import dev.yomi.search.Keys;
import dev.yomi.search.State;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One match. A seat is sent the opponent's last move ({@code -1 -1} if there is none), the number
 * of valid moves, and each of them, in an order that the seed shuffles. It answers {@code ROW
 * COLUMN}, and may add a message. A score is the boards won, 10 for a line of them, and -1 if
 * disqualified.
 */
final class UltimateReferee implements Referee {
  private static final Pattern ANSWER = Pattern.compile("([0-8])\\s+([0-8])(\\s.*)?");
  private static final int LINE_SCORE = 10;

  private final long seed;
  private Ultimate position = Ultimate.EMPTY;
  private @Nullable Move last;
  private int moves;
  private List<Event> events = List.of();
  private Optional<String> failure = Optional.empty();

  UltimateReferee(long seed) {
    this.seed = seed;
  }

  @Override
  public boolean isOver() {
    return failure.isPresent() || position.isOver();
  }

  @Override
  public int player() {
    return position.player();
  }

  @Override
  public List<String> input() {
    List<String> lines = new ArrayList<>();
    position.forEachAction(move -> lines.add(move.toString()));
    Collections.shuffle(lines, new Random(Keys.mix(Keys.mix(seed) ^ moves)));
    lines.add(0, Integer.toString(lines.size()));
    lines.add(0, last == null ? "-1 -1" : last.toString());
    return lines;
  }

  @Override
  public List<String> legalAnswers() {
    return State.actionsOf(position).stream().map(Move::toString).sorted().toList();
  }

  @Override
  public Optional<String> textFor(int seat) {
    StringBuilder text = new StringBuilder("   0 1 2  3 4 5  6 7 8\n");
    for (int row = 0; row < 9; row++) {
      text.append(row % 3 == 0 ? "\n" : "").append(row);
      for (int column = 0; column < 9; column++) {
        text.append(column % 3 == 0 ? "  " : " ")
            .append(".XO".charAt(position.owner(Move.at(row, column)) + 1));
      }
      text.append('\n');
    }
    return Optional.of(text + "You are " + "XO".charAt(seat) + ". A move is a row and a column.");
  }

  @Override
  public void answer(String answer) {
    Matcher words = ANSWER.matcher(answer.strip());
    if (!words.matches()) {
      forfeit("expected a row and a column from 0 to 8, not \"" + answer + "\"");
      return;
    }
    Move move = Move.at(Integer.parseInt(words.group(1)), Integer.parseInt(words.group(2)));
    if (!position.isLegal(move)) {
      forfeit(move + " is not among the valid moves");
      return;
    }
    int seat = player();
    int wonBefore = position.boardsWon(seat);
    position = position.apply(move);
    last = move;
    moves++;
    String verb = Cells.hasLine(position.boardsWon(seat)) ? "completes a row with" : "wins";
    events =
        position.boardsWon(seat) == wonBefore
            ? List.of()
            : List.of(Event.of(seat, moves, verb + " " + UltimateDrawing.nameOf(move.board())));
  }

  @Override
  public void forfeit(String reason) {
    failure = Optional.of(reason);
    events = List.of();
  }

  @Override
  public long score(int seat) {
    if (failure(seat).isPresent()) {
      return -1;
    }
    int won = position.boardsWon(seat);
    return Cells.hasLine(won) ? LINE_SCORE : Integer.bitCount(won);
  }

  @Override
  public Optional<String> failure(int seat) {
    return seat == player() ? failure : Optional.empty();
  }

  @Override
  public List<Event> events() {
    return events;
  }

  @Override
  public Optional<Drawing> drawing() {
    return Optional.of(UltimateDrawing.of(position));
  }
}

package dev.yomi.templates.interactive;

import static java.util.stream.Collectors.joining;

import dev.yomi.bot.Input;
import dev.yomi.bot.InputException;
import dev.yomi.game.Referee;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Tells a case to the bot a turn at a time. REPLACE with your problem's cases and answers, or use
 * the contest's tester alone: the README says how.
 */
final class MyReferee implements Referee {
  private final List<Move> cards;
  private Position position;
  private Optional<String> failure = Optional.empty();

  /** Reads a case, which holds what the bot may not yet know. */
  MyReferee(String text) {
    Input input = Input.of(text);
    int turns = Protocol.readTurns(input);
    cards = Stream.generate(() -> Protocol.readCard(input)).limit(turns).toList();
    position = Position.start(turns);
  }

  /** Makes a case, as the statement says that the judge does. */
  static String generate(long seed) {
    var cards = new SplittableRandom(seed).ints(100, 0, Position.CARDS);
    return cards.mapToObj(Integer::toString).collect(joining(" ", "100\n", "\n"));
  }

  @Override
  public boolean isOver() {
    return failure.isPresent() || position.turnsLeft() == 0;
  }

  @Override
  public int player() {
    return 0;
  }

  @Override
  public List<String> input() {
    String card = card().toString();
    return turn() == 0 ? List.of(Integer.toString(cards.size()), card) : List.of(card);
  }

  @Override
  public int openingLines() {
    return 1;
  }

  @Override
  public void answer(String answer) {
    try {
      int pile = Input.of(answer).nextInt("a pile", 0, Position.PILES - 1);
      position = position.apply(card()).apply(new Move(pile));
    } catch (InputException e) {
      forfeit("not a pile: " + answer);
    }
  }

  private int turn() {
    return cards.size() - position.turnsLeft();
  }

  private Move card() {
    return cards.get(turn());
  }

  @Override
  public void forfeit(String reason) {
    failure = Optional.of(reason);
  }

  @Override
  public long score(int seat) {
    return failure.isPresent() ? 0 : position.score();
  }

  @Override
  public Optional<String> failure(int seat) {
    return failure;
  }
}

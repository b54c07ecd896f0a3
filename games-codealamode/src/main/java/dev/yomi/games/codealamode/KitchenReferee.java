package dev.yomi.games.codealamode;

import static com.google.common.base.Preconditions.checkState;

import dev.yomi.game.Drawing;
import dev.yomi.game.Event;
import dev.yomi.game.Referee;
import dev.yomi.game.Round;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A match: three rounds in one kitchen, one for each pair of players. */
final class KitchenReferee implements Referee {
  static final int SEATS = 3;

  // The first of a pair starts on the first spawn and plays the odd turns.
  private static final List<List<Integer>> PAIRS =
      List.of(List.of(0, 1), List.of(2, 0), List.of(1, 2));
  private static final long DISQUALIFIED_SCORE = -1;

  private final Setup setup;
  private final List<RefereeRound> played = new ArrayList<>();
  private final Map<Integer, String> failures = new HashMap<>();
  private final boolean[] hasAnswered = new boolean[SEATS];
  private List<Event> events = List.of();
  private int roundOfLastAnswer = 1;
  private @Nullable KitchenDrawing drawing;

  KitchenReferee(Setup setup) {
    this.setup = setup;
    startRound();
  }

  /** The round being played, or the last one once the match is over. */
  RefereeRound current() {
    return played.get(played.size() - 1);
  }

  @Override
  public boolean isOver() {
    return current().state().isOver();
  }

  @Override
  public int player() {
    return current().seat();
  }

  @Override
  public List<String> input() {
    List<String> lines = new ArrayList<>();
    if (!hasAnswered[player()]) {
      // Everybody is shown 0 where its first round starts, which for seat 1 is the second spawn.
      lines.addAll(Protocol.opening(setup.kitchen(), player() == 1));
    }
    lines.addAll(Protocol.turn(current().view()));
    return lines;
  }

  @Override
  public void answer(String answer) {
    checkState(!isOver(), "the match is over");
    try {
      Command command = Protocol.command(answer);
      hasAnswered[player()] = true;
      events = eventsOf(command);
      current().play(command);
      moveOn();
    } catch (Protocol.BadAnswerException e) {
      forfeit(String.valueOf(e.getMessage()));
    }
  }

  @Override
  public void forfeit(String reason) {
    checkState(!isOver(), "the match is over");
    failures.put(player(), reason);
    events = List.of();
    current().disqualify();
    moveOn();
  }

  @Override
  public long score(int seat) {
    if (failures.containsKey(seat)) {
      return DISQUALIFIED_SCORE;
    }
    return rounds().stream().filter(r -> r.seats().contains(seat)).mapToLong(Round::score).sum();
  }

  @Override
  public Optional<String> failure(int seat) {
    return Optional.ofNullable(failures.get(seat));
  }

  @Override
  public List<Event> events() {
    return events;
  }

  @Override
  public List<Round> rounds() {
    List<Round> rounds = new ArrayList<>();
    for (RefereeRound current : played) {
      rounds.add(Round.of(PAIRS.get(rounds.size()), current.state().score()));
    }
    return rounds;
  }

  @Override
  public Optional<Drawing> drawing() {
    return Optional.of(draw(played.size()));
  }

  @Override
  public void forEachStep(BiConsumer<Drawing, long[]> step) {
    if (roundOfLastAnswer < played.size()) {
      step.accept(
          draw(roundOfLastAnswer), IntStream.range(0, SEATS).mapToLong(this::score).toArray());
    }
  }

  @Override
  public Optional<String> textFor(int seat) {
    return isOver()
        ? Optional.empty()
        : Optional.of(PlayerText.of(setup.kitchen(), current().view()));
  }

  @Override
  public int openingLines() {
    return Protocol.opening(setup.kitchen(), false).size();
  }

  @Override
  public int turnNumber() {
    return (played.size() - 1) * KitchenState.TURNS + current().state().turn();
  }

  private Drawing draw(int round) {
    if (drawing == null) {
      drawing = new KitchenDrawing(setup.kitchen());
    }
    return drawing.of(played.get(round - 1), round);
  }

  private void moveOn() {
    roundOfLastAnswer = played.size();
    while (isOver() && played.size() < PAIRS.size()) {
      startRound();
    }
  }

  private void startRound() {
    int first = PAIRS.get(played.size()).get(0);
    int second = PAIRS.get(played.size()).get(1);
    played.add(
        new RefereeRound(
            setup.kitchen(),
            first,
            failures.containsKey(first) ? Board.NOWHERE : setup.firstSpawn(),
            second,
            failures.containsKey(second) ? Board.NOWHERE : setup.secondSpawn()));
  }

  /** The events that a command will cause. Turns are counted through the whole match. */
  private List<Event> eventsOf(Command command) {
    KitchenState state = current().state();
    if (!command.isUse() || !Board.touches(state.cell(), command.cell())) {
      return List.of();
    }
    int turn = turnNumber();
    String held = current().view().chef().item();
    if (state.heldAfterUsing(command.cell()) == state.held()) {
      String text = "answers " + command + ", which does nothing while holding " + held;
      return List.of(Event.warning(player(), turn, text));
    }
    if (setup.kitchen().stationAt(command.cell()) != Station.WINDOW) {
      return List.of();
    }
    int place = state.placeFor(state.held());
    String outcome = place < 0 ? ", which nobody ordered" : " for " + state.award(place);
    return List.of(Event.of(player(), turn, "serves " + held + outcome));
  }
}

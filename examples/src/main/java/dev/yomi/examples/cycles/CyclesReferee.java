package dev.yomi.examples.cycles;

import dev.yomi.game.Drawing;
import dev.yomi.game.Event;
import dev.yomi.game.Referee;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Asks the riders one after the other, and moves them all after the last answer. */
final class CyclesReferee implements Referee {
  private static final int CELL_PIXELS = 50;

  private final SplittableRandom random;
  private final List<Cycles> history = new ArrayList<>();
  private final List<Event> events = new ArrayList<>();
  private final @Nullable Direction[] answers;
  private final @Nullable String[] failures;
  private Cycles game;
  private int player;

  CyclesReferee(long seed, int seats) {
    random = new SplittableRandom(seed);
    answers = new Direction[seats];
    failures = new String[seats];
    // Starts have an odd column and an odd row, so nobody begins at the wall or beside another.
    int half = Cycles.SIDE / 2;
    game =
        Cycles.start(
            random
                .ints(0, half * half)
                .distinct()
                .limit(seats)
                .map(spot -> (2 * (spot / half) + 1) * Cycles.SIDE + 2 * (spot % half) + 1)
                .toArray());
    history.add(game);
  }

  @Override
  public boolean isOver() {
    return game.isOver();
  }

  @Override
  public int player() {
    return player;
  }

  @Override
  public int turnNumber() {
    return game.turn();
  }

  @Override
  public List<String> input() {
    return new TurnInput(game, player).lines();
  }

  @Override
  public List<String> legalAnswers() {
    return Direction.ALL.stream().map(Direction::name).toList();
  }

  /** The grid, with each rider's number on their cycle. */
  @Override
  public Optional<String> textFor(int seat) {
    StringBuilder text = new StringBuilder();
    for (int cell = 0; cell < Cycles.SIDE * Cycles.SIDE; cell++) {
      text.append(game.isFree(cell) ? '.' : '#').append((cell + 1) % Cycles.SIDE == 0 ? '\n' : ' ');
    }
    for (int rider = 0; rider < game.players(); rider++) {
      text.setCharAt(2 * game.head(rider), game.isRiding(rider) ? (char) ('0' + rider) : 'x');
    }
    return Optional.of(text.toString().strip());
  }

  @Override
  public void answer(String answer) {
    Direction.ALL.stream()
        .filter(direction -> direction.name().equals(answer.strip()))
        .findAny()
        .ifPresentOrElse(this::take, () -> forfeit("the answer is not UP, RIGHT, DOWN or LEFT"));
  }

  @Override
  public void forfeit(String reason) {
    failures[player] = reason;
    take(null);
  }

  private void take(@Nullable Direction direction) {
    events.clear();
    answers[player] = direction;
    player = nextRider(player + 1);
    if (player < game.players()) {
      return;
    }
    Cycles before = game;
    game = game.apply(Arrays.asList(answers), random);
    history.add(game);
    player = nextRider(0) % game.players();
    for (int seat = 0; seat < game.players(); seat++) {
      if (before.isRiding(seat) && !game.isRiding(seat)) {
        events.add(Event.of(seat, before.turn(), crash(before, seat)));
      }
    }
    Arrays.fill(answers, null);
  }

  private String crash(Cycles before, int seat) {
    Direction direction = answers[seat];
    if (direction == null) {
      return "crashed for want of a move";
    }
    int target = direction.from(before.head(seat));
    for (int other = 0; other < game.players(); other++) {
      int rider = other;
      if (history.stream().anyMatch(past -> past.head(rider) == target) && !before.isFree(target)) {
        return "crashed into " + (other == seat ? "its own trail" : "the trail of seat " + other);
      } else if (other != seat && game.head(other) == target) {
        return "crashed head-on with seat " + other;
      }
    }
    return "crashed into the wall";
  }

  private int nextRider(int first) {
    int seat = first;
    while (seat < game.players() && !game.isRiding(seat)) {
      seat++;
    }
    return seat;
  }

  @Override
  public long score(int seat) {
    return game.turnsSurvived(seat);
  }

  @Override
  public Optional<String> failure(int seat) {
    return Optional.ofNullable(failures[seat]);
  }

  @Override
  public List<Event> events() {
    return List.copyOf(events);
  }

  @Override
  public Optional<Drawing> drawing() {
    int size = Cycles.SIDE * CELL_PIXELS;
    Drawing grid = new Drawing(size, size);
    grid.rect(0, 0, size, size).rounded(8).fill(0x141B2B);
    for (int at = CELL_PIXELS; at < size; at += CELL_PIXELS) {
      grid.line(at, 0, at, size).stroke(0x26324D, 1);
      grid.line(0, at, size, at).stroke(0x26324D, 1);
    }
    Drawing picture = new Drawing(size, size);
    picture.place(0, 0, grid);
    for (int seat = 0; seat < game.players(); seat++) {
      drawCycle(picture, seat);
    }
    return Optional.of(picture);
  }

  private void drawCycle(Drawing picture, int seat) {
    double[] trail =
        history.stream()
            .mapToInt(past -> past.head(seat))
            .distinct()
            .mapToObj(
                cell -> DoubleStream.of(centre(cell % Cycles.SIDE), centre(cell / Cycles.SIDE)))
            .flatMapToDouble(point -> point)
            .toArray();
    int color = Drawing.seatColor(seat);
    double opacity = game.isRiding(seat) ? 1 : 0.45;
    if (trail.length > 2) {
      picture.line(trail).stroke(color, 0.35 * CELL_PIXELS).opacity(opacity);
    }
    double x = trail[trail.length - 2];
    double y = trail[trail.length - 1];
    picture.circle(x, y, 0.36 * CELL_PIXELS).fill(color);
    if (!game.isRiding(seat)) {
      picture.line(x - 9, y - 9, x + 9, y + 9).stroke(0x141B2B, 5);
      picture.line(x - 9, y + 9, x + 9, y - 9).stroke(0x141B2B, 5);
    }
  }

  private static double centre(int index) {
    return (index + 0.5) * CELL_PIXELS;
  }
}

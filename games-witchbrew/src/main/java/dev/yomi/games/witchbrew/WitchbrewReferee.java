package dev.yomi.games.witchbrew;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import dev.yomi.game.Drawing;
import dev.yomi.game.Event;
import dev.yomi.game.Referee;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One match. Seat 0 is asked, then seat 1, and then both answers are carried out. */
final class WitchbrewReferee implements Referee {
  private static final int FIRST_LEARNED_ID = 86;
  private static final int LONGEST_ANSWER_BYTES = 9_999;
  private static final int LONGEST_QUOTE = 49;
  private static final int TIER_0 = Inventory.delta(1, 0, 0, 0);

  private final League league;
  private final CardTable table;
  private final Seat[] seats;
  private final List<Event> events = new ArrayList<>();
  private final List<Integer> brewed = new ArrayList<>();
  private final List<Integer> learned = new ArrayList<>();
  private int nextSpellId = FIRST_LEARNED_ID;
  private int turn = 1;
  private int player;
  private boolean over;

  WitchbrewReferee(long seed, League league) {
    this.league = league;
    this.table = new CardTable(seed, league);
    this.seats = new Seat[] {new Seat(0, league), new Seat(1, league)};
  }

  /** A snapshot in which {@code me} is seat 0. Once the match is over, its turn is the last one. */
  Position position() {
    return new Position(
        league, turn, table.orders(), table.tome(), seats[0].witch(), seats[1].witch());
  }

  @Override
  public boolean isOver() {
    return over;
  }

  @Override
  public int player() {
    return player;
  }

  @Override
  public List<String> input() {
    Seat me = seats[player];
    Seat opponent = seats[1 - player];
    int cards = table.lines().size() + me.spellCount() + opponent.spellCount();
    List<String> lines = new ArrayList<>(cards + 3);
    lines.add(Integer.toString(cards));
    lines.addAll(table.lines());
    me.addSpellLines(lines, true);
    opponent.addSpellLines(lines, false);
    lines.add(me.inventoryLine());
    lines.add(opponent.inventoryLine());
    return lines;
  }

  @Override
  public void answer(String answer) {
    checkState(!over, "the match is over");
    Optional<Command> command = Command.parse(answer);
    if (answer.getBytes(UTF_8).length > LONGEST_ANSWER_BYTES) {
      forfeit("answered with a line of 10,000 bytes or more");
    } else if (command.isEmpty()) {
      forfeit("malformed answer \"" + Ascii.truncate(answer, LONGEST_QUOTE, "...") + "\"");
    } else if (!command.get().keyword().isAllowedIn(league)) {
      forfeit("this league has no " + command.get().keyword());
    } else {
      seats[player].command = command.get();
      moveOn();
    }
  }

  @Override
  public void forfeit(String reason) {
    checkState(!over, "the match is over");
    seats[player].failure = reason;
    seats[player].command = null;
    moveOn();
  }

  @Override
  public long score(int seat) {
    Seat witch = seats[seat];
    if (witch.failure != null) {
      return -1;
    }
    return over ? league.finalScore(witch.rupees, witch.inventory) : witch.rupees;
  }

  @Override
  public Optional<String> failure(int seat) {
    return Optional.ofNullable(seats[seat].failure);
  }

  @Override
  public List<Event> events() {
    return List.copyOf(events);
  }

  @Override
  public Optional<Drawing> drawing() {
    return Optional.of(WitchbrewDrawing.of(position(), this));
  }

  @Override
  public Optional<String> textFor(int seat) {
    return Optional.of(PlayerText.of(seenBy(seat)));
  }

  @Override
  public List<String> legalAnswers() {
    return PlayerText.answers(seenBy(player));
  }

  @Override
  public int turnNumber() {
    return turn;
  }

  private Position seenBy(int seat) {
    return seat == 0 ? position() : position().swapped();
  }

  private void moveOn() {
    events.clear();
    player = 1 - player;
    if (player == 1) {
      return;
    }
    for (int seat = 0; seat < seats.length; seat++) {
      Command command = seats[seat].command;
      Optional<String> refusal = command == null ? Optional.empty() : carryOut(seat, command);
      if (refusal.isPresent()) {
        events.add(Event.warning(seat, turn, "cannot " + command + ": " + refusal.get()));
      }
      over |= seats[seat].failure != null || seats[seat].potions == league.potions();
    }
    if (!brewed.isEmpty() || !learned.isEmpty()) {
      table.settle(brewed, learned);
      brewed.clear();
      learned.clear();
    }
    over |= turn == League.LAST_TURN;
    turn += over ? 0 : 1;
  }

  /** Makes the move, or says why it is impossible. */
  private Optional<String> carryOut(int seat, Command command) {
    return switch (command.keyword()) {
      case WAIT -> Optional.empty();
      case REST -> seats[seat].rest();
      case CAST -> seats[seat].cast(command.id(), command.times());
      case BREW -> brew(seat, command.id());
      case LEARN -> learn(seats[seat], command.id());
    };
  }

  private Optional<String> brew(int seat, int id) {
    int place = Iterables.indexOf(table.orders(), order -> order.id() == id);
    if (place < 0) {
      return Optional.of("no such order is on show");
    }
    Order order = table.orders().get(place);
    Seat witch = seats[seat];
    if (!Inventory.isValid(witch.inventory + order.delta())) {
      return Optional.of("it lacks the ingredients");
    }
    int pay = order.price() + order.bonus();
    witch.inventory += order.delta();
    witch.rupees += pay;
    witch.potions++;
    brewed.add(place);
    String count = " rupees (potion " + witch.potions + " of " + league.potions() + ")";
    events.add(Event.of(seat, turn, "brews order " + id + " for " + pay + count));
    return Optional.empty();
  }

  private Optional<String> learn(Seat witch, int id) {
    int place = Iterables.indexOf(table.tome(), lesson -> lesson.spell().id() == id);
    if (place < 0) {
      return Optional.of("no such spell is in the tome");
    }
    if (Inventory.count(witch.inventory, 0) < place) {
      return Optional.of("it cannot pay the tax of " + place);
    }
    Lesson lesson = table.tome().get(place);
    witch.inventory -= place * TIER_0;
    witch.inventory += Math.min(lesson.stock(), Inventory.free(witch.inventory)) * TIER_0;
    witch.learn(
        new Spell(nextSpellId++, lesson.spell().delta(), lesson.spell().repeatable(), true));
    learned.add(place);
    return Optional.empty();
  }
}

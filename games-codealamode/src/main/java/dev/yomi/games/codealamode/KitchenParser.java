package dev.yomi.games.codealamode;

import dev.yomi.bot.Input;
import dev.yomi.games.codealamode.Kitchen.Customer;
import dev.yomi.games.codealamode.View.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads one player's input for a match, and works out what the protocol leaves out: a new round,
 * the dishwasher's stock, the round's score and the place in the list of customers. Input that is
 * truncated or garbled raises an {@link dev.yomi.bot.InputException}.
 */
public final class KitchenParser {
  private static final int CUSTOMERS = 20;
  private static final int MOST_POINTS = 9999;

  private final Tracker tracker = new Tracker();
  private @Nullable Kitchen kitchen;
  private int dishes;

  public KitchenParser() {}

  /** Reads the lines that open a match. */
  public Kitchen readOpening(Input input) {
    String opening = "the match's opening lines (20, the customers, the kitchen) before any turn";
    if (!input.nextLine(opening).equals("20")) {
      throw input.error(opening);
    }
    List<Customer> customers = new ArrayList<>();
    while (customers.size() < CUSTOMERS) {
      // With 20 turns left, a turn starts with the same line as a match.
      customers.add(readCustomer(input, customers.isEmpty() ? opening : "an order"));
    }
    List<String> rows = new ArrayList<>();
    for (int y = 0; y < Board.HEIGHT; y++) {
      String expected = "row " + y + " of the kitchen";
      String row = input.nextLine(expected);
      for (int x = 0; x < Board.WIDTH; x++) {
        String letters =
            Board.isFloor(Board.cell(x, y))
                ? ".01"
                : x == 5 && y % 6 == 0 ? y == 0 ? "D" : "W" : "#IBSCHO";
        if (row.length() != Board.WIDTH || letters.indexOf(row.charAt(x)) < 0) {
          throw input.error(expected);
        }
      }
      rows.add(row);
    }
    kitchen = new Kitchen(customers, rows);
    return kitchen;
  }

  /**
   * Reads a turn, and returns its position with a partner that stands still.
   *
   * @param log is told what had to be assumed, when a turn does not follow from the one before
   */
  public KitchenState readTurn(Input input, Consumer<String> log) {
    return tracker.follow(kitchen(), readView(input), log).withPartner(PartnerModel.IDLE);
  }

  /** Reads a turn as it was sent, for a bot that tracks the round itself. */
  public View readView(Input input) {
    dishes = 0;
    int turnsLeft = readNumber(input, "the turns left", KitchenState.TURNS - 1);
    Spot chef = readSpot(input, "the chef", Station.FLOOR, List.of());
    Spot partner = readSpot(input, "the partner", Station.FLOOR, List.of(chef));
    List<Spot> tables = new ArrayList<>();
    for (int n = readNumber(input, "the counters in use", 45); n > 0; n--) {
      tables.add(readSpot(input, "an item", Station.TABLE, tables));
    }
    input.nextLine("the oven");
    String oven = input.nextWord("the oven's contents");
    boolean empty = oven.equals("NONE");
    if (!empty && !List.of("DOUGH", "RAW_TART", "CROISSANT", "TART").contains(oven)) {
      throw input.error("the oven's contents");
    }
    int timer = input.nextInt("the oven's timer", empty ? 0 : 1, empty ? 0 : 10);
    input.endLine();
    if (!input.nextLine("the number of customers").equals("3")) {
      throw input.error("3, the number of customers");
    }
    List<Customer> waiting = new ArrayList<>();
    while (waiting.size() < Line.PLACES) {
      Customer customer = readCustomer(input, "an order");
      if (Tracker.findEntry(kitchen(), customer, 0) < 0) {
        throw input.error("an order from this match's opening lines");
      }
      waiting.add(customer);
    }
    return new View(
        turnsLeft, chef, partner, List.copyOf(tables), oven, timer, List.copyOf(waiting));
  }

  /** What is carried from turn to turn, for {@link dev.yomi.bot.Bot#memory()}. It has no spaces. */
  public String memory() {
    return tracker.memory();
  }

  /** Restores what {@link #memory()} returned. */
  public void restore(String memory) {
    tracker.restore(memory);
  }

  private Kitchen kitchen() {
    if (kitchen == null) {
      throw new IllegalStateException("call readOpening before reading a turn");
    }
    return kitchen;
  }

  private static int readNumber(Input input, String what, int max) {
    input.nextLine(what);
    int number = input.nextInt(what, 0, max);
    input.endLine();
    return number;
  }

  private static Customer readCustomer(Input input, String what) {
    input.nextLine(what);
    String order = input.nextWord(what);
    if (!order.startsWith("DISH-") || Items.parse(order) < 0) {
      throw input.error(what);
    }
    int award = input.nextInt("an award", -MOST_POINTS, MOST_POINTS);
    input.endLine();
    return new Customer(order, award);
  }

  private Spot readSpot(Input input, String what, Station station, List<Spot> taken) {
    input.nextLine(what);
    int x = input.nextInt("x of " + what, what.equals("the partner") ? -1 : 0, Board.WIDTH - 1);
    int y = input.nextInt("y of " + what, Math.min(x, 0), x < 0 ? -1 : Board.HEIGHT - 1);
    int cell = x < 0 ? Board.NOWHERE : Board.cell(x, y);
    boolean free = x < 0 || kitchen().stationAt(cell) == station;
    for (Spot other : taken) {
      free &= other.cell() != cell;
    }
    if (!free) {
      throw input.error("a cell where " + what + " can be");
    }
    String item = input.nextWord("an item");
    if (Items.parse(item) < 0) {
      throw input.error("an item such as NONE, DOUGH or DISH-TART");
    }
    if (item.startsWith("DISH") && ++dishes > KitchenState.DISHES) {
      throw input.error("at most 3 dishes in the kitchen");
    }
    input.endLine();
    return new Spot(cell, item);
  }
}

package dev.yomi.games.codealamode;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.yomi.games.codealamode.Kitchen.Customer;
import dev.yomi.games.codealamode.View.Spot;
import java.util.ArrayList;
import java.util.List;

/** The referee's side of the protocol: it prints input and reads answers. */
final class Protocol {
  private static final int LONGEST_ANSWER_BYTES = 9_999;
  private static final CharMatcher SPACE =
      CharMatcher.forPredicate(c -> Character.isWhitespace(c) || Character.isSpaceChar(c));

  private Protocol() {}

  /** An answer that disqualifies. The message says why. */
  static final class BadAnswerException extends Exception {
    private static final long serialVersionUID = 1;

    BadAnswerException(String reason) {
      super(reason, null, false, false);
    }
  }

  static List<String> opening(Kitchen kitchen, boolean swapSpawns) {
    List<String> lines = new ArrayList<>();
    addCustomers(kitchen.customers(), lines);
    for (String row : kitchen.rows()) {
      lines.add(swapSpawns ? row.replace('0', '?').replace('1', '0').replace('?', '1') : row);
    }
    return lines;
  }

  static List<String> turn(View view) {
    List<String> lines = new ArrayList<>();
    lines.add(Integer.toString(view.turnsLeft()));
    lines.add(line(view.chef()));
    lines.add(line(view.partner()));
    lines.add(Integer.toString(view.tables().size()));
    view.tables().forEach(table -> lines.add(line(table)));
    lines.add(view.oven() + " " + view.ovenTimer());
    addCustomers(view.waiting(), lines);
    return lines;
  }

  static Command command(String answer) throws BadAnswerException {
    if (answer.isEmpty()) {
      throw new BadAnswerException("answered with an empty line");
    }
    if (answer.getBytes(UTF_8).length > LONGEST_ANSWER_BYTES) {
      throw new BadAnswerException("answered with a line of 10,000 bytes or more");
    }
    String stripped = SPACE.trimFrom(answer);
    int message = stripped.indexOf(';');
    List<String> words =
        Splitter.on(' ').splitToList(message < 0 ? stripped : stripped.substring(0, message));
    if (stripped.isEmpty() || words.get(0).equals("WAIT")) {
      return Command.WAIT;
    }
    boolean use = words.get(0).equals("USE");
    if (words.size() < 3 || !(use || words.get(0).equals("MOVE"))) {
      throw refusal(answer, "expected WAIT, MOVE x y or USE x y");
    }
    int cell =
        Board.cell(
            coordinate(answer, words.get(1), "x", Board.WIDTH),
            coordinate(answer, words.get(2), "y", Board.HEIGHT));
    if (use && Board.isFloor(cell)) {
      throw refusal(answer, "USE is aimed at a floor cell");
    }
    return use ? Command.use(cell) : Command.move(cell);
  }

  private static int coordinate(String answer, String word, String axis, int size)
      throws BadAnswerException {
    int value;
    try {
      value = Integer.parseInt(word);
    } catch (NumberFormatException e) {
      value = -1;
    }
    if (value < 0 || value >= size) {
      throw refusal(answer, axis + " must be a whole number from 0 to " + (size - 1));
    }
    return value;
  }

  private static BadAnswerException refusal(String answer, String why) {
    String shown = answer.length() > 60 ? answer.substring(0, 57) + "..." : answer;
    String oneLine = shown.replaceAll("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]", "?");
    return new BadAnswerException("answered \"" + oneLine + "\": " + why);
  }

  private static void addCustomers(List<Customer> customers, List<String> lines) {
    lines.add(Integer.toString(customers.size()));
    customers.forEach(customer -> lines.add(customer.order() + " " + customer.award()));
  }

  private static String line(Spot spot) {
    int cell = spot.cell();
    return (cell == Board.NOWHERE ? "-1 -1" : Board.x(cell) + " " + Board.y(cell))
        + " "
        + spot.item();
  }
}

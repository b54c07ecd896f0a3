package dev.yomi.games.witchbrew;

import dev.yomi.search.State;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What a person who plays is shown: the table in words, and the moves that are possible. */
final class PlayerText {
  private PlayerText() {}

  static String of(Position table) {
    List<String> lines = new ArrayList<>();
    lines.add(
        "Turn " + table.turn() + ". Ingredients are listed as blue, green, orange and yellow.");
    table.orders().forEach(order -> lines.add("  " + order));
    int tax = 0;
    for (Lesson lesson : table.tome()) {
      lines.add(
          "  tome: %s, costs %s blue, gives %s"
              .formatted(describe(lesson.spell()), tax++, lesson.stock()));
    }
    lines.add("Opponent: " + describe(table.opponent()));
    lines.add("You: " + describe(table.me()));
    table.me().spells().forEach(spell -> lines.add("  " + describe(spell)));
    return String.join("\n", lines);
  }

  private static String describe(Spell spell) {
    return spell + (spell.repeatable() ? ", repeatable" : "");
  }

  private static String describe(Witch witch) {
    return "(%s), %d rupees, %d potions"
        .formatted(Inventory.format(witch.inventory()), witch.rupees(), witch.potions());
  }

  /** WAIT is always possible, though a search is offered it only in place of REST. */
  static List<String> answers(Position table) {
    return Stream.concat(State.actionsOf(Workshop.of(table)).stream(), Stream.of(Move.pass()))
        .map(Move::toString)
        .distinct()
        .toList();
  }
}

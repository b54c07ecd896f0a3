package dev.yomi.games.witchbrew;

import java.util.ArrayList;
import java.util.List;

/** What a person who plays is shown: the table in words, and the moves that are possible. */
final class PlayerText {
  private PlayerText() {}

  static String of(Position table, Witch me, Witch opponent) {
    List<String> lines = new ArrayList<>();
    lines.add(
        "Turn " + table.turn() + ". Ingredients are listed as blue, green, orange and yellow.");
    table.orders().forEach(order -> lines.add("  " + order));
    int tax = 0;
    for (Lesson lesson : table.tome()) {
      lines.add(
          "  tome: "
              + describe(lesson.spell())
              + ", costs "
              + tax++
              + " blue, gives "
              + lesson.stock());
    }
    lines.add("Opponent: " + describe(opponent));
    lines.add("You: " + describe(me));
    me.spells().forEach(spell -> lines.add("  " + describe(spell)));
    return String.join("\n", lines);
  }

  private static String describe(Spell spell) {
    return spell + (spell.repeatable() ? ", repeatable" : "");
  }

  private static String describe(Witch witch) {
    return "(%s), %d rupees, %d potions"
        .formatted(Inventory.format(witch.inventory()), witch.rupees(), witch.potions());
  }

  static List<String> answers(Position table, Witch me) {
    List<String> answers = new ArrayList<>();
    for (Order order : table.orders()) {
      if (Inventory.isValid(me.inventory() + order.delta())) {
        answers.add("BREW " + order.id());
      }
    }
    for (Spell spell : me.spells()) {
      int most = !spell.ready() ? 0 : spell.repeatable() ? Inventory.CAPACITY : 1;
      for (int times = 1;
          times <= most && Inventory.isValid(me.inventory() + times * spell.delta());
          times++) {
        answers.add("CAST " + spell.id() + (times == 1 ? "" : " " + times));
      }
    }
    table.tome().stream()
        .limit(Inventory.count(me.inventory(), 0) + 1L)
        .forEach(lesson -> answers.add("LEARN " + lesson.spell().id()));
    if (!me.spells().stream().allMatch(Spell::ready)) {
      answers.add("REST");
    }
    answers.add("WAIT");
    return answers;
  }
}

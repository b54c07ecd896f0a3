package dev.yomi.games.witchbrew;

import dev.yomi.bot.Input;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Reads one player's turns. The protocol sends neither the turn nor the potion counts, so keep one
 * reader for a match: it counts them. If the first turn that it reads is from the middle of a game,
 * it estimates them, and {@link #assumption()} says so.
 */
public final class TurnReader {
  private static final int LOWEST_PAYMENT = 6;
  private static final int USUAL_PAYMENT = 14;
  private static final int HIGHEST_PAYMENT = 23;
  private static final int USUAL_TURNS_A_POTION = 4;
  private static final int BASE_SPELLS = 4;
  private static final int[] MOST_OF_KIND = {
    Position.ORDERS, Position.LESSONS, Position.SPELLS, Position.SPELLS
  };

  // Nearly every line comes again next turn, and looking it up is much quicker than parsing it.
  private final Map<String, CardLine> parsed = new HashMap<>();
  private final int[] rupees = new int[2];
  private final int[] potions = new int[2];
  private int turn;
  private String assumption = "";

  public TurnReader() {}

  /**
   * Reads exactly one turn's lines.
   *
   * @throws dev.yomi.bot.InputException if they are truncated or garbled
   */
  public Position read(Input input) {
    input.nextLine("the number of cards");
    int count = input.nextInt("the number of cards", 1, 104);
    input.endLine();
    List<Order> orders = new ArrayList<>();
    List<Lesson> tome = new ArrayList<>();
    List<List<Spell>> spells = List.of(new ArrayList<>(), new ArrayList<>());
    int[] ofKind = new int[MOST_OF_KIND.length];
    for (int card = 0; card < count; card++) {
      CardLine line = parsed.computeIfAbsent(input.nextLine("a card"), s -> CardLine.parse(input));
      int kind = line.kind();
      if (++ofKind[kind] > MOST_OF_KIND[kind]) {
        throw input.error("at most " + MOST_OF_KIND[kind] + " " + CardLine.KINDS.get(kind) + "s");
      }
      switch (kind) {
        case 0 -> orders.add((Order) line.card());
        case 1 -> tome.add((Lesson) line.card());
        default -> spells.get(kind - 2).add((Spell) line.card());
      }
    }
    Witch me = readWitch(input, "your inventory and score", spells.get(0));
    Witch opponent = readWitch(input, "the opponent's inventory and score", spells.get(1));
    int most = Math.max(me.spells().size(), opponent.spells().size());
    League league =
        !tome.isEmpty() || most > BASE_SPELLS
            ? League.FULL
            : most > 0 ? League.CASTING : League.BREWING;
    assumption = "";
    if (turn == 0 || !follows(0, me) || !follows(1, opponent)) {
      estimateCounts(league, me, opponent, most);
    } else {
      turn++;
    }
    return new Position(
        league, turn, orders, tome, counted(0, me, league), counted(1, opponent, league));
  }

  /** What the last {@link #read} had to guess, as a sentence for the log. */
  public Optional<String> assumption() {
    return assumption.isEmpty() ? Optional.empty() : Optional.of(assumption);
  }

  /** The counts that this reader carries from turn to turn, for a bot's own {@code memory()}. */
  public String memory() {
    return turn + "," + rupees[0] + "," + potions[0] + "," + rupees[1] + "," + potions[1];
  }

  /** Restores what {@link #memory()} returned. */
  public void restore(String memory) {
    if (!memory.matches("[0-9]{1,6}(,[0-9]{1,4}){4}")) {
      throw new IllegalArgumentException("not the memory of a witchbrew bot: " + memory);
    }
    String[] numbers = memory.split(",", -1);
    turn = Integer.parseInt(numbers[0]);
    for (int player = 0; player < 2; player++) {
      rupees[player] = Integer.parseInt(numbers[1 + 2 * player]);
      potions[player] = Integer.parseInt(numbers[2 + 2 * player]);
    }
  }

  private static Witch readWitch(Input input, String expected, List<Spell> spells) {
    input.nextLine(expected);
    int inventory = Inventory.of(0, 0, 0, 0) + CardLine.readItems(input, 0, Inventory.CAPACITY);
    int score = input.nextInt("the score", 0, 9999);
    input.endLine();
    return new Witch(inventory, score, 0, spells);
  }

  /** Whether one turn can have taken this player from the last score to this one. */
  private boolean follows(int player, Witch witch) {
    int earned = witch.rupees() - rupees[player];
    return earned >= 0 && earned <= HIGHEST_PAYMENT;
  }

  private Witch counted(int player, Witch witch, League league) {
    int brewed = witch.rupees() > rupees[player] ? 1 : 0;
    potions[player] = Math.min(potions[player] + brewed, league.potions() - 1);
    rupees[player] = witch.rupees();
    return new Witch(witch.inventory(), witch.rupees(), potions[player], witch.spells());
  }

  /** Sets the counts from a position alone. */
  private void estimateCounts(League league, Witch me, Witch opponent, int mostSpells) {
    boolean opening = mostSpells <= BASE_SPELLS;
    for (int player = 0; player < 2; player++) {
      Witch witch = player == 0 ? me : opponent;
      int score = witch.rupees();
      int usual = Math.max(score / LOWEST_PAYMENT > 0 ? 1 : 0, (score + 7) / USUAL_PAYMENT);
      rupees[player] = score;
      potions[player] = Math.min(usual, league.potions() - 1);
      opening &= score == 0 && witch.inventory() == league.startingInventory();
    }
    int brewing = USUAL_TURNS_A_POTION * Math.max(potions[0], potions[1]);
    turn = opening ? 1 : 1 + Math.max(1, Math.max(0, mostSpells - BASE_SPELLS) + brewing);
    if (!opening) {
      assumption =
          "joined in mid-game, so assuming from the scores and spells: "
              + "turn %s, potions brewed %s (you) and %s (opponent)"
                  .formatted(turn, potions[0], potions[1]);
    }
  }
}

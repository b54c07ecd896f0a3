package dev.yomi.examples.witchbrew.champion;

import dev.yomi.examples.witchbrew.champion.DeckValue.Deck;
import dev.yomi.examples.witchbrew.champion.DraftTable.Pick;
import dev.yomi.games.witchbrew.Cards;
import dev.yomi.games.witchbrew.Lesson;
import dev.yomi.games.witchbrew.Order;
import dev.yomi.games.witchbrew.Position;
import dev.yomi.learn.Network;
import dev.yomi.learn.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/**
 * Trains both networks of {@link DeckValue}: {@code DraftSchool FOLDER}. Random decks are far worse
 * than drafted ones, so it works in stages, and each drafts with the networks of the one before.
 * Every run gives the same weights. No bot reaches this class.
 */
final class DraftSchool {
  private static final int GAMES = 800_000;
  // Each stage ends when this part of the games has been played.
  private static final int[] STAGES = {64, 16, 4, 1};
  // For earnings. Prospects are smoother, and get a third as many.
  private static final int UNITS = 256;
  private static final int PASSES = 4;
  private static final int STEPS = 127;
  private static final int MOST_PICKS = 15;

  private final Random random = new Random(1);
  private final SplittableRandom dealer = new SplittableRandom(1);
  private final Solitaire solitaire = new Solitaire();

  public static void main(String[] args) {
    if (args.length != 1 || args[0].startsWith("-")) {
      System.err.println("Name a folder for the weights.");
      System.exit(2);
    }
    try {
      new DraftSchool().run(Path.of(args[0]), GAMES, UNITS);
    } catch (IOException e) {
      System.err.println("Cannot write weights to the folder " + args[0] + ": " + e);
      System.exit(2);
    }
  }

  void run(Path folder, int total, int units) throws IOException {
    Files.createDirectories(folder);
    Samples<Deck> games = Samples.of(DeckValue.FEATURES);
    games.add(new Deck(Hand.FIRST, List.of()), 0);
    Network earnings = games.fit(1, 1);
    Network prospects = earnings;
    for (int part : STAGES) {
      DeckValue values = new DeckValue(earnings, prospects);
      while (games.size() < total / part) {
        playAlone(values, games);
      }
      earnings = games.round(games.fit(units, PASSES), STEPS);
      // Better prospects make better drafts, so they are measured twice.
      for (int again = 0; again < 2; again++) {
        Samples<Deck> drafts = Samples.of(DeckValue.FEATURES);
        values = new DeckValue(earnings, prospects);
        while (drafts.size() < 2 * games.size()) {
          finishDraft(values, drafts);
        }
        prospects = drafts.round(drafts.fit(units / 3, PASSES), STEPS);
      }
      System.out.println(games.size() + " of " + total + " games");
    }
    earnings.write(folder.resolve("decks.safetensors"));
    prospects.write(folder.resolve("drafts.safetensors"));
  }

  /** Adds what a drafted hand earns. Most have about eight spells. */
  private void playAlone(DeckValue values, Samples<Deck> games) {
    List<Order> orders = shuffled(Cards.orders());
    List<Order> shown = orders.subList(0, Position.ORDERS);
    Hand hand = begin(values, shown, 2 + random.nextInt(7) + random.nextInt(7)).mine;
    games.add(new Deck(hand, shown), solitaire.play(hand, orders, random));
  }

  /** Finishes a draft by the values, and adds each hand on the way with the worth of the last. */
  private void finishDraft(DeckValue values, Samples<Deck> drafts) {
    List<Order> shown = shuffled(Cards.orders()).subList(0, Position.ORDERS);
    DraftTable table = begin(values, shown, 1 + random.nextInt(MOST_PICKS - 1));
    double[] none = new double[Hand.SPELLS + 1];
    List<Hand> hands = new ArrayList<>();
    while (table.mine.drafting()) {
      hands.add(table.mine);
      boolean full = Long.bitCount(table.mine.deck()) == MOST_PICKS;
      table = table.apply(full ? Pick.STOP : table.favourite(table.mine, none, true));
    }
    for (Hand hand : hands) {
      drafts.add(new Deck(hand, shown), values.of(table.mine));
    }
  }

  /** A new draft after so many picks, by two witches who misjudge spells by up to 1 to 6 rupees. */
  private DraftTable begin(DeckValue values, List<Order> shown, int picks) {
    values.show(shown);
    List<Lesson> tome = shuffled(Cards.tome()).stream().map(card -> new Lesson(card, 0)).toList();
    DraftTable table = DraftTable.deal(tome, Hand.FIRST, Hand.FIRST, values, dealer);
    double whim = random.nextDouble(1, 6);
    for (int pick = 0; pick < picks; pick++) {
      table =
          table.apply(
              table.favourite(table.mine, DraftTable.whims(whim, dealer), false),
              table.favourite(table.theirs, DraftTable.whims(whim, dealer), false));
    }
    return table;
  }

  private <T> List<T> shuffled(List<T> cards) {
    List<T> copy = new ArrayList<>(cards);
    Collections.shuffle(copy, random);
    return copy;
  }
}

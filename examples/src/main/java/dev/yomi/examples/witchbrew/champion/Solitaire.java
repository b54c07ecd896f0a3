package dev.yomi.examples.witchbrew.champion;

import dev.yomi.games.witchbrew.Cards;
import dev.yomi.games.witchbrew.Inventory;
import dev.yomi.games.witchbrew.League;
import dev.yomi.games.witchbrew.Move;
import dev.yomi.games.witchbrew.Order;
import dev.yomi.games.witchbrew.Position;
import dev.yomi.games.witchbrew.Spell;
import dev.yomi.games.witchbrew.Witch;
import dev.yomi.games.witchbrew.Workshop;
import dev.yomi.learn.Network;
import dev.yomi.learn.Samples;
import dev.yomi.search.BeamSearch;
import dev.yomi.search.Keys;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;

/**
 * Measures random decks, from which the network of {@link DeckValue} is made: one witch brews with
 * each for a fixed number of turns. No bot reaches this class.
 */
final class Solitaire {
  private static final int GAMES = 500_000;
  private static final int UNITS = 128;
  private static final int PASSES = 25;
  private static final int TURNS = 22;
  private static final int FEWEST_SPELLS = 4;
  private static final int MOST_SPELLS = 13;
  private static final int MOST_CHOICES = 4;
  private static final int STEPS_A_PLAN = 6;
  private static final double INVENTORY_WEIGHT = 0.75;
  private static final double HASTE = 0.025;

  private final BeamSearch beam = BeamSearch.builder().width(32).depth(10).build();
  private final ToDoubleFunction<DeckValue.Deck> drafter;

  /**
   * One measurement.
   *
   * @param deck with the orders on show at the start
   * @param rupees earned, with part of the worth of the items left
   */
  record Sample(DeckValue.Deck deck, double rupees) {
    private void addTo(Samples<DeckValue.Deck> samples) {
      samples.add(deck, rupees);
    }
  }

  Solitaire(ToDoubleFunction<DeckValue.Deck> drafter) {
    this.drafter = drafter;
  }

  /** Writes the weights to the file named, the same on every run, and prints their error. */
  public static void main(String[] args) throws IOException {
    if (args.length != 1) {
      throw new IllegalArgumentException("name the file for the weights");
    }
    train(GAMES).write(Path.of(args[0]));
  }

  /**
   * Random decks are far worse than drafted ones. So only the first tenth of the games have them,
   * and a network fitted to those drafts the decks of the rest.
   */
  static Network train(int games) {
    Samples<DeckValue.Deck> samples = Samples.of(DeckValue.FEATURES);
    var first = new Solitaire(deck -> 0);
    LongStream.range(0, games / 10).mapToObj(first::play).forEach(game -> game.addTo(samples));
    var second = new Solitaire(samples.fit(UNITS / 4, PASSES).evaluation(DeckValue.FEATURES));
    LongStream.range(games / 10, games).mapToObj(second::play).forEach(game -> game.addTo(samples));
    Network network = samples.fit(UNITS, PASSES);
    double error = error(network, LongStream.range(-games / 50, 0).mapToObj(second::play).toList());
    System.err.printf(Locale.ROOT, "error on new games: %.3f rupees%n", error);
    return network;
  }

  /** The root of the mean squared error. */
  static double error(Network network, List<Sample> games) {
    var value = network.evaluation(DeckValue.FEATURES);
    double squares = 0;
    for (Sample game : games) {
      squares += Math.pow(value.applyAsDouble(game.deck()) - game.rupees(), 2);
    }
    return Math.sqrt(squares / games.size());
  }

  Sample play(long seed) {
    Random random = new Random(Keys.mix(seed));
    List<Order> orders = new ArrayList<>(Cards.orders());
    Collections.shuffle(orders, random);
    DeckValue.Deck deck = draft(List.copyOf(orders.subList(0, Position.ORDERS)), random);
    List<Spell> spells = new ArrayList<>(Cards.tome());
    spells.removeIf(spell -> (deck.spells() & (1L << spell.id())) == 0);
    spells.addAll(Cards.baseSpells(0));

    int inventory = Inventory.of(3, 0, 0, 0);
    int rupees = 0;
    for (int turn = 0; turn < TURNS; ) {
      List<Move> plan = plan(new Witch(inventory, 0, 0, spells), orders);
      for (int step = 0; step < STEPS_A_PLAN && turn < TURNS; step++) {
        Move move = plan.get(step);
        turn++;
        inventory += move.delta();
        if (move instanceof Move.Brew brew) {
          rupees += brew.order().price();
          orders.remove(brew.slot());
          // An opponent would take about as many orders.
          orders.remove(random.nextInt(Position.ORDERS));
          break;
        } else if (move instanceof Move.Cast) {
          spells.set(move.slot(), withReady(spells.get(move.slot()), false));
        } else {
          spells.replaceAll(spell -> withReady(spell, true));
        }
      }
    }
    return new Sample(deck, rupees + INVENTORY_WEIGHT * Inventory.worth(inventory));
  }

  /** Each spell is the best of a few, by the drafter's values. */
  private DeckValue.Deck draft(List<Order> orders, Random random) {
    var deck = new DeckValue.Deck(0, orders);
    for (int size = random.nextInt(FEWEST_SPELLS, MOST_SPELLS + 1); size > 0; size--) {
      List<DeckValue.Deck> choices = new ArrayList<>();
      for (int count = random.nextInt(1, MOST_CHOICES + 1); choices.size() < count; ) {
        long spell = 1L << random.nextInt(Cards.tome().size());
        if ((deck.spells() & spell) == 0) {
          choices.add(new DeckValue.Deck(deck.spells() | spell, orders));
        }
      }
      deck = Collections.max(choices, Comparator.comparingDouble(drafter));
    }
    return deck;
  }

  private List<Move> plan(Witch witch, List<Order> orders) {
    List<Order> shown = orders.subList(0, Position.ORDERS);
    return beam.from(Workshop.of(new Position(League.FULL, 1, shown, List.of(), witch, witch)))
        .maximizing(workshop -> INVENTORY_WEIGHT * Inventory.worth(workshop.inventory()))
        .rewarding((from, move, to, depth) -> (to.rupees() - from.rupees()) * (1 - HASTE * depth))
        .search()
        .actions();
  }

  private static Spell withReady(Spell spell, boolean ready) {
    return new Spell(spell.id(), spell.delta(), spell.repeatable(), ready);
  }
}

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
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.LongStream;

/**
 * Measures random decks, from which the network of {@link DeckValue} is made: one witch brews with
 * each for a fixed number of turns. No bot reaches this class.
 */
final class Solitaire {
  private static final int GAMES = 240_000;
  private static final int UNITS = 96;
  private static final int PASSES = 60;
  private static final int TURNS = 22;
  private static final int MOST_SPELLS = 13;
  private static final int STEPS_A_PLAN = 6;
  private static final double INVENTORY_WEIGHT = 0.75;
  private static final double HASTE = 0.025;

  private final BeamSearch beam = BeamSearch.builder().width(32).depth(10).build();

  /**
   * One measurement.
   *
   * @param deck with the orders on show at the start
   * @param rupees earned, with part of the worth of the items left
   */
  record Sample(DeckValue.Deck deck, double rupees) {}

  /** Writes the weights to the file named, the same on every run, and prints their error. */
  public static void main(String[] args) throws IOException {
    if (args.length != 1) {
      throw new IllegalArgumentException("name the file for the weights");
    }
    fit(LongStream.range(0, GAMES).mapToObj(new Solitaire()::play).toList())
        .write(Path.of(args[0]));
  }

  /** Fits to all but the first twentieth of the games, which measures the error. */
  static Network fit(List<Sample> games) {
    List<Sample> heldOut = games.subList(0, games.size() / 20);
    Samples<DeckValue.Deck> samples = Samples.of(DeckValue.FEATURES);
    for (Sample game : games.subList(heldOut.size(), games.size())) {
      samples.add(game.deck(), game.rupees());
    }
    Network network = samples.fit(UNITS, PASSES);
    System.err.printf(
        Locale.ROOT, "error on held-out games: %.3f rupees%n", error(network, heldOut));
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
    List<Spell> tome = new ArrayList<>(Cards.tome());
    Collections.shuffle(tome, random);
    List<Spell> spells = new ArrayList<>(tome.subList(0, 1 + random.nextInt(MOST_SPELLS)));
    long deck = spells.stream().mapToLong(spell -> 1L << spell.id()).sum();
    spells.addAll(Cards.baseSpells(0));
    List<Order> orders = new ArrayList<>(Cards.orders());
    Collections.shuffle(orders, random);
    List<Order> first = List.copyOf(orders.subList(0, Position.ORDERS));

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
    return new Sample(
        new DeckValue.Deck(deck, first), rupees + INVENTORY_WEIGHT * Inventory.worth(inventory));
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

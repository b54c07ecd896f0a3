package dev.yomi.search.proving;

import static dev.yomi.search.proving.Rounds.Rules.INVESTMENT;
import static dev.yomi.search.proving.Rounds.Rules.PUBLIC_GOODS;
import static dev.yomi.search.proving.Rounds.Rules.SADDLE_POINT;
import static org.junit.jupiter.api.Named.named;

import dev.yomi.search.proving.Control.Boat;
import dev.yomi.search.proving.Control.Cake;
import dev.yomi.search.proving.Control.Cart;
import dev.yomi.search.proving.Games.Coins;
import dev.yomi.search.proving.Games.Lane;
import dev.yomi.search.proving.Games.Nim;
import dev.yomi.search.proving.Games.Offers;
import dev.yomi.search.proving.Games.Pig;
import dev.yomi.search.proving.Games.Pursuit;
import dev.yomi.search.proving.Games.Rooms;
import dev.yomi.search.proving.Games.Tightrope;
import dev.yomi.search.proving.Puzzles.Hanoi;
import dev.yomi.search.proving.Puzzles.Pegs;
import dev.yomi.search.proving.Puzzles.Sliding;
import dev.yomi.search.proving.Puzzles.Squares;
import dev.yomi.search.proving.Puzzles.Walk;
import dev.yomi.search.proving.Solitaires.Knapsack;
import dev.yomi.search.proving.Solitaires.Mine;
import dev.yomi.search.proving.Solitaires.Road;
import dev.yomi.search.proving.Solitaires.Salesman;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Named;

/** The problems, by the kind of game. A new one is a row here, and every search then plays it. */
final class Problems {
  // Powers of two, so that sums stay exact. The square of either is out of a double's range.
  static final double HUGE = 0x1p600;
  static final double TINY = 0x1p-600;

  private static final String HILLS =
      """
      19111
      19191
      11191
      #7#91
      11281
      """;

  static final List<Named<Node>> PUZZLES =
      List.of(
          named("the 8-puzzle", Node.of(new Sliding("647850321"))),
          named("Hanoi", plain(new Hanoi("aaaa"))),
          named("peg solitaire", Node.of(Pegs.START)),
          named("a long corridor", plain(Walk.alongCorridor(13))),
          named("four squares", Node.of(new Squares(431))),
          named("hills, huge costs", huge(Walk.across(HILLS))),
          named("hills, tiny costs", tiny(Walk.across(HILLS))));

  static final List<Named<Node>> SOLITAIRES =
      List.of(
          named("a knapsack", Node.of(new Knapsack(0, 150))),
          named("a salesman, huge scores", huge(new Salesman(1, 0))),
          named("a long, narrow road", plain(new Road(200, 4, 1, 0))),
          named("a short, wide road, tiny scores", tiny(new Road(3, 120, 120, 0))),
          named("a mine with dead ends", plain(new Mine(0, 0, 0))));

  static final List<Named<Node>> TWO_PLAYER_GAMES =
      List.of(
          named("Nim", plain(new Nim(List.of(1, 3, 4), 0))),
          named("Nim, huge payoffs", huge(new Nim(List.of(2, 2, 3), 0))),
          named("Nim, tiny payoffs", tiny(new Nim(List.of(2, 2, 3), 0))),
          named("a long tightrope", Node.of(new Tightrope(61, false, 0))),
          named("forty offers", Node.of(Offers.START)),
          named("Pig", Node.of(Pig.START)),
          named("Pig, huge payoffs and odds", huge(Pig.START)),
          named("Pig, tiny payoffs and odds", tiny(Pig.START)));

  static final List<Named<Node>> THREE_PLAYER_GAMES =
      List.of(named("coins in a row", Node.of(Coins.START)));

  /** Games for two, each with a list of starts, in which a win can be put off for ever. */
  static final List<Named<List<Node>>> GAMES_WITH_CYCLES =
      List.of(
          named("cop and robber", List.of(Node.of(new Pursuit(1, 15, 0)))),
          named("cop and robber, huge payoffs", List.of(huge(new Pursuit(1, 15, 0)))),
          named("cop and robber, tiny payoffs", List.of(tiny(new Pursuit(1, 15, 0)))),
          named("a long lane", List.of(Node.of(new Lane(0, 13, 0)))),
          named(
              "random rooms",
              IntStream.range(0, 6).mapToObj(i -> plain(new Rooms(i, 2))).toList()));

  static final List<Named<Rounds>> SIMULTANEOUS_GAMES =
      List.of(
          named("a saddle point", Rounds.start(SADDLE_POINT, 2, 1)),
          named("public goods, huge scores", Rounds.start(PUBLIC_GOODS, 3, HUGE)),
          named("investment, tiny scores", Rounds.start(INVESTMENT, 4, TINY)));

  static final List<Named<Landscape>> LANDSCAPES =
      List.of(
          named("a rippled bowl", Landscape.rippledBowl()),
          named("a rippled bowl, tiny scores", Landscape.rippledBowl().times(TINY)),
          named("queens", Landscape.queens()),
          named("a grid tour, huge scores", Landscape.gridTour().times(HUGE)),
          named("deceptive traps", Landscape.traps()));

  static final List<Named<Control>> CONTROLS =
      List.of(
          named("a cart", new Cart(1, 0, 0, 0)),
          named("a cart, tiny scores", new Cart(TINY, 0, 0, 0)),
          named("a boat that may dawdle", new Boat(1, 3)),
          named("a cake, huge scores", new Cake(HUGE, 0, 1, 0)));

  private Problems() {}

  /** Nodes without keys, which the searches compare by {@code equals}. */
  private static Node plain(Position start) {
    return Node.of(start, 1, false);
  }

  private static Node huge(Position start) {
    return Node.of(start, HUGE, true);
  }

  private static Node tiny(Position start) {
    return Node.of(start, TINY, true);
  }
}

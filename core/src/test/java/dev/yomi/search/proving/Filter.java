package dev.yomi.search.proving;

import static dev.yomi.search.TurnBased.CHANCE;

import java.util.List;

/** The moves that a search, and its oracle, may try. */
enum Filter {
  NONE,
  NO_THIRD_MOVE;

  boolean allows(Move move) {
    Node from = move.from();
    return this == NONE || from.player() == CHANCE || from.moves().indexOf(move) != 2;
  }

  List<Move> moves(Node node) {
    return this == NONE ? node.moves() : node.moves().stream().filter(this::allows).toList();
  }
}

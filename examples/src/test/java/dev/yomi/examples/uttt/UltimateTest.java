package dev.yomi.examples.uttt;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UltimateTest {
  private static List<Move> moves(Ultimate position) {
    List<Move> moves = new ArrayList<>();
    position.forEachAction(moves::add);
    return moves;
  }

  private static long lines(Ultimate position, int depth) {
    return depth == 0
        ? 1
        : moves(position).stream().mapToLong(move -> lines(position.apply(move), depth - 1)).sum();
  }

  @Test
  void countsTheLinesFromTheEmptyGrid() {
    assertThat(IntStream.rangeClosed(1, 5).mapToLong(depth -> lines(Ultimate.EMPTY, depth)))
        .containsExactly(81L, 720L, 6336L, 55080L, 473256L);
  }

  @Test
  void aMoveKnowsItsPlaceInTheGrid() {
    assertThat(Move.at(1, 5)).isSameAs(Move.of(1, 5)).hasToString("1 5");
    assertThat(Move.at(6, 2)).isSameAs(Move.of(6, 2));
    assertThat(Move.at(3, 8)).isSameAs(Move.of(5, 2)).hasToString("3 8");
  }

  @Test
  void agreesWithTheRulesOnArrays() {
    var random = new SplittableRandom(1);
    for (int game = 0; game < 200; game++) {
      int[][] owners = new int[9][9];
      Arrays.stream(owners).forEach(board -> Arrays.fill(board, Ultimate.NOBODY));
      int[] winners = owners[0].clone();
      Ultimate position = Ultimate.EMPTY;
      List<Move> legal = IntStream.range(0, 81).mapToObj(Move::of).toList();
      for (int player = 0; !legal.isEmpty(); player = 1 - player) {
        assertThat(moves(position)).isEqualTo(legal);
        assertThat(IntStream.range(0, 81).mapToObj(Move::of).filter(position::isLegal))
            .isEqualTo(legal);
        Move move = legal.get(random.nextInt(legal.size()));
        position = position.apply(move);
        assertThat(position.owner(move)).isEqualTo(player);
        owners[move.board()][move.cell()] = player;
        winners[move.board()] = winner(owners[move.board()]);
        List<Move> open =
            IntStream.range(0, winner(winners) < 0 ? 81 : 0)
                .mapToObj(Move::of)
                .filter(m -> winners[m.board()] < 0 && owners[m.board()][m.cell()] < 0)
                .toList();
        List<Move> named = open.stream().filter(m -> m.board() == move.cell()).toList();
        legal = named.isEmpty() ? open : named;
      }
      int lead = Arrays.stream(winners).map(w -> w < 0 ? 0 : 1 - 2 * w).sum();
      double result = winner(winners) < 0 ? 0.5 + 0.5 * Integer.signum(lead) : 1 - winner(winners);
      assertThat(position.isOver()).isTrue();
      assertThat(position.result(0)).isEqualTo(result);
      assertThat(position.result(1)).isEqualTo(1 - result);
    }
  }

  @Test
  void drawsEachLegalMoveEquallyOften() {
    var random = new SplittableRandom(2);
    Ultimate position = Ultimate.EMPTY;
    for (; !position.isOver(); position = position.apply(position.randomMove(random))) {
      List<Move> legal = moves(position);
      int[] counts = new int[legal.size()];
      for (int draw = 0; draw < 400 * legal.size(); draw++) {
        counts[legal.indexOf(position.randomMove(random))]++;
      }
      assertThat(Arrays.stream(counts)).allMatch(count -> count > 310 && count < 490);
    }
    assertThat(position.randomMove(random)).isNull();
  }

  @Test
  void aScratchPlayoutEndsLikeRandomMoves() {
    var random = new SplittableRandom(3);
    var scratch = new ScratchPlayout();
    Ultimate start = Ultimate.EMPTY;
    for (; !start.isOver(); start = start.apply(start.randomMove(random))) {
      double difference = 0;
      for (int game = 0; game < 2000; game++) {
        Ultimate end = start;
        while (!end.isOver()) {
          end = end.apply(end.randomMove(random));
        }
        difference += end.result(0) - scratch.finish(start, random).result(0);
      }
      assertThat(difference / 2000).isBetween(-0.075, 0.075);
    }
    assertThat(scratch.finish(start, random).result(1)).isEqualTo(start.result(1));
  }

  private static int winner(int[] nine) {
    for (String line : "012 345 678 036 147 258 048 246".split(" ")) {
      int[] three = line.chars().map(digit -> nine[digit - '0']).distinct().toArray();
      if (three.length == 1 && three[0] >= 0) {
        return three[0];
      }
    }
    return Ultimate.NOBODY;
  }
}

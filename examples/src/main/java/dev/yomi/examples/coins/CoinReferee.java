package dev.yomi.examples.coins;

import dev.yomi.game.Drawing;
import dev.yomi.game.Referee;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Deals a board and scores one answer: a line of up to 500 letters from U, D, L and R. */
final class CoinReferee implements Referee {
  private static final int SIDE = 50;
  private static final int STEPS = 500;
  private static final int LARGEST_PILE = 99;
  private static final int START = SIDE / 2;

  private final int[] piles;
  private final CoinField field;
  private final List<Integer> route = new ArrayList<>();
  private boolean over;
  private @Nullable String failure;

  CoinReferee(long seed) {
    Random random = new Random(seed);
    piles = new int[SIDE * SIDE];
    // The product makes large piles rare, so that detours pay.
    Arrays.setAll(
        piles,
        cell -> random.nextInt(LARGEST_PILE + 1) * random.nextInt(LARGEST_PILE + 1) / LARGEST_PILE);
    piles[START * SIDE + START] = 0;
    field = new CoinField(SIDE, piles, START, START, STEPS);
    route.add(field.cell());
  }

  @Override
  public boolean isOver() {
    return over;
  }

  @Override
  public int player() {
    return 0;
  }

  @Override
  public List<String> input() {
    List<String> lines = new ArrayList<>(List.of(SIDE + " " + STEPS + " " + START + " " + START));
    for (int row = 0; row < SIDE; row++) {
      lines.add(
          Arrays.stream(piles, row * SIDE, (row + 1) * SIDE)
              .mapToObj(Integer::toString)
              .collect(Collectors.joining(" ")));
    }
    return lines;
  }

  @Override
  public void answer(String answer) {
    over = true;
    for (char letter : answer.strip().toCharArray()) {
      int index = "UDLR".indexOf(letter);
      if (index < 0) {
        forfeit("step " + route.size() + " is not U, D, L or R");
        return;
      }
      Direction direction = Direction.values()[index];
      if (!field.allows(direction)) {
        forfeit(
            field.stepsLeft() == 0
                ? "more than " + STEPS + " steps"
                : "step " + route.size() + " leaves the board");
        return;
      }
      field.perform(direction);
      route.add(field.cell());
    }
  }

  @Override
  public void forfeit(String reason) {
    over = true;
    failure = reason;
  }

  @Override
  public long score(int seat) {
    return failure == null ? field.coins() : 0;
  }

  @Override
  public Optional<String> failure(int seat) {
    return Optional.ofNullable(failure);
  }

  @Override
  public Optional<Drawing> drawing() {
    var walk = new CoinDrawing(SIDE, piles, route.get(0));
    route.stream().skip(1).forEach(walk::stepTo);
    return Optional.of(walk.picture());
  }

  @Override
  public void forEachStep(BiConsumer<Drawing, long[]> step) {
    var walk = new CoinDrawing(SIDE, piles, route.get(0));
    for (int cell : route.subList(1, route.size())) {
      walk.stepTo(cell);
      step.accept(walk.picture(), new long[] {walk.coins()});
    }
  }
}

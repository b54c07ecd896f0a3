package dev.yomi.examples.game2048;

import dev.yomi.bot.Parameters;
import dev.yomi.bot.Turn;
import java.util.Comparator;
import java.util.function.BiFunction;

/** Looks one move ahead, at the points alone. */
public final class GreedyBot extends TilesBot {
  @Override
  public String name() {
    return "greedy";
  }

  @Override
  public String description() {
    return "the slide that earns most at once";
  }

  @Override
  BiFunction<Tiles, Turn, Step> strategy(Parameters parameters) {
    return (tiles, turn) ->
        Step.Slide.ALL.stream()
            .filter(tiles::allows)
            .max(Comparator.comparingInt(slide -> Boards.points(tiles.board(), slide)))
            .orElseThrow();
  }
}

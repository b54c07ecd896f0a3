package dev.yomi.examples.game2048;

import dev.yomi.bot.Parameters;
import dev.yomi.bot.Turn;
import java.util.List;
import java.util.function.BiFunction;

/** Any legal move. */
public final class RandomBot extends TilesBot {
  @Override
  public String name() {
    return "random";
  }

  @Override
  public String description() {
    return "any slide that moves a tile";
  }

  @Override
  BiFunction<Tiles, Turn, Step> strategy(Parameters parameters) {
    return (tiles, turn) -> {
      List<Step.Slide> slides = Step.Slide.ALL.stream().filter(tiles::allows).toList();
      return slides.get(turn.random().nextInt(slides.size()));
    };
  }
}

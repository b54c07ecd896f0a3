package dev.yomi.examples.game2048;

import dev.yomi.bot.Parameters;
import dev.yomi.game.RulesBot;
import dev.yomi.search.State;
import java.util.Collections;
import java.util.Comparator;

/** Looks one move ahead, at the points alone. */
public final class GreedyBot extends RulesBot<Tiles, Step> {
  public GreedyBot() {
    super(new TilesGame(), "greedy");
  }

  @Override
  protected Strategy<Tiles, Step> strategy(Parameters parameters) {
    return (tiles, player, turn) ->
        Collections.max(
            State.actionsOf(tiles), Comparator.comparingInt(slide -> tiles.apply(slide).score()));
  }

  @Override
  public String description() {
    return "the slide that earns most at once";
  }
}

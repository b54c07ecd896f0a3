package dev.yomi.examples.game2048;

import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.bot.Turn;
import dev.yomi.learn.Learner;
import dev.yomi.learn.Network;
import dev.yomi.learn.SelfPlay;
import dev.yomi.search.AlphaBetaSearch;
import java.util.List;
import java.util.function.BiFunction;

/** Expectimax on a table of n-tuples that taught itself the game. */
public final class LearnedBot extends TilesBot implements Learner {
  private static final Parameter<String> WEIGHTS =
      Parameter.file("weights", "dev/yomi/examples/game2048/weights.safetensors", "the table");
  private static final Parameter<Integer> DEPTH =
      Parameter.integer("depth", 3, 1, 20, "the most slides to look ahead");

  @Override
  public String name() {
    return "learned";
  }

  @Override
  public String description() {
    return "expectimax on a table of n-tuples trained by self-play";
  }

  @Override
  public int priority() {
    return 20;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(WEIGHTS, DEPTH);
  }

  @Override
  public SelfPlay selfPlay() {
    return SelfPlay.toScore(Tuples.ALL, Tiles::start, Tiles::gain).withTable();
  }

  @Override
  BiFunction<Tiles, Turn, Step> strategy(Parameters parameters) {
    var toCome = Network.load(parameters.get(WEIGHTS), Tuples.ALL).scoreToCome(Tuples.ALL);
    var search = AlphaBetaSearch.builder().depth(parameters.get(DEPTH)).tableSize(1 << 14).build();
    return (tiles, turn) -> {
      var query = search.from(tiles).rewarding(Tiles::gain).maximizing(toCome);
      return query.search(turn.budget()).action().orElseThrow();
    };
  }
}

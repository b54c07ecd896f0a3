package dev.yomi.examples.coins;

import dev.yomi.bot.Bot;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.bot.TimeLimits;
import dev.yomi.search.Line;
import dev.yomi.search.UndoBeamSearch;
import java.util.List;
import java.util.stream.Collectors;

/** Plans the whole walk with one undo beam, as wide as the time allows. */
public final class CoinBeam implements BotFactory {
  /** The judge's one limit, which includes starting the JVM. */
  static final TimeLimits LIMITS = TimeLimits.oneShot(2000);

  private static final Parameter<Integer> WIDTH =
      Parameter.integer("width", 100_000, 1, 1_000_000, "the most walks kept, if time allows");
  private static final Parameter<Integer> PER_CELL =
      Parameter.integer("perCell", 20, 1, 1_000_000, "the most walks kept that end on one cell");

  @Override
  public String game() {
    return "coins";
  }

  @Override
  public String name() {
    return "beam";
  }

  @Override
  public String description() {
    return "undo beam search, kept varied by where the walker stands";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(WIDTH, PER_CELL);
  }

  @Override
  public TimeLimits timeLimits() {
    return LIMITS;
  }

  @Override
  public Bot create(Parameters parameters) {
    return turn -> {
      CoinField field = CoinField.read(turn.input());
      var beam =
          UndoBeamSearch.builder()
              .width(parameters.get(WIDTH))
              .depth(field.stepsLeft())
              .adaptiveWidth(true)
              .build();
      Line<Direction> walk =
          beam.from(field)
              .maximizing(CoinField::coins)
              .limitingGroups(CoinField::cell, parameters.get(PER_CELL))
              .search(turn.budget());
      turn.log((long) walk.score() + " coins; " + walk.statistics());
      // A budget that runs out leaves the walk short, and no step loses a coin.
      walk.actions().forEach(field::perform);
      return walk.actions().stream().map(Direction::name).collect(Collectors.joining())
          + CoinGreedy.finish(field, turn.random());
    };
  }
}

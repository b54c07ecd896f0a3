package dev.yomi.examples.cycles;

import dev.yomi.bot.Bot;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.bot.Turn;
import dev.yomi.search.EvolutionSearch;
import dev.yomi.search.Plan;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Evolves a line of its own moves, against sampled futures in which the others ride at random. */
public final class EvolutionRider implements BotFactory {
  private static final Parameter<Integer> DEPTH =
      Parameter.integer("depth", 4, 1, 100, "the moves in a plan");
  private static final Parameter<Integer> WORLDS =
      Parameter.integer("worlds", 24, 1, 1000, "the futures that a plan is judged in");

  @Override
  public String game() {
    return "cycles";
  }

  @Override
  public String name() {
    return "evolution";
  }

  @Override
  public String description() {
    return "evolves a plan of moves against sampled random riders";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(DEPTH, WORLDS);
  }

  @Override
  public Bot create(Parameters parameters) {
    var evolution = EvolutionSearch.builder().depth(parameters.get(DEPTH)).build();
    return new Rider(evolution, parameters.get(WORLDS));
  }

  private static final class Rider implements Bot {
    private final EvolutionSearch evolution;
    private final int worlds;
    private List<Direction> rest = List.of();

    Rider(EvolutionSearch evolution, int worlds) {
      this.evolution = evolution;
      this.worlds = worlds;
    }

    @Override
    public String play(Turn turn) {
      TurnInput input = TurnInput.read(turn.input());
      var now = new SampledGame(input.game(), input.me(), 0);
      Plan<SampledGame, Direction> plan =
          evolution
              .from(now, SampledGame::apply)
              .drawing((game, random) -> Direction.ALL.get(random.nextInt(4)))
              .sampling(worlds, random -> new SampledGame(now.game(), now.me(), random.nextLong()))
              .startingFrom(rest)
              .endingWhen(SampledGame::isOver)
              .maximizing(SampledGame::evaluate)
              .seed(turn.random().nextLong())
              .search(turn.budget());
      rest = plan.rest();
      Direction preferred = plan.actions().isEmpty() ? Direction.UP : plan.actions().get(0);
      return now.steer(now.me(), preferred).name();
    }

    @Override
    public String memory() {
      return rest.stream().map(Direction::name).collect(Collectors.joining(" "));
    }

    @Override
    public void restore(String memory) {
      rest =
          Arrays.stream(memory.split(" "))
              .filter(w -> !w.isEmpty())
              .map(Direction::valueOf)
              .toList();
    }
  }
}

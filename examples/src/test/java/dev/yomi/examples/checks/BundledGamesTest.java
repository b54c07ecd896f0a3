package dev.yomi.examples.checks;

import dev.yomi.bot.Bot;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Input;
import dev.yomi.bot.Parameters;
import dev.yomi.bot.Turn;
import dev.yomi.check.RefereeCheck;
import dev.yomi.check.StateCheck;
import dev.yomi.games.codealamode.CodeALaMode;
import dev.yomi.games.codealamode.KitchenParser;
import dev.yomi.games.codealamode.KitchenState;
import dev.yomi.games.codealamode.PartnerModel;
import dev.yomi.games.witchbrew.Duel;
import dev.yomi.games.witchbrew.Position;
import dev.yomi.games.witchbrew.TurnReader;
import dev.yomi.games.witchbrew.Witchbrew;
import dev.yomi.games.witchbrew.Workshop;
import dev.yomi.search.Action;
import dev.yomi.search.State;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Yomi's own games, held to the checks that it offers for a new one. */
class BundledGamesTest {
  private final StateCheck states = StateCheck.standard().playouts(40);
  private final RefereeCheck referees = RefereeCheck.standard().matches(2);

  private record Dice(String game, String name, Supplier<Bot> bots) implements BotFactory {
    @Override
    public Bot create(Parameters parameters) {
      return bots.get();
    }
  }

  private static final class RandomChef implements Bot {
    private final KitchenParser parser = new KitchenParser();

    @Override
    public void start(Input input) {
      parser.readOpening(input);
    }

    @Override
    public String play(Turn turn) {
      return anyAction(parser.readTurn(turn.input(), turn::log), turn);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void witchbrewPasses(int league) {
    var game = new Witchbrew();
    Position root = new TurnReader().read(Input.of(game.newReferee(league, league).input()));
    states.verify(Workshop.of(root));
    states.verify(Duel.of(root));
    referees.league(league).verify(game, new Dice(game.name(), "random", this::randomWitch));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void codeALaModePasses(int league) {
    var game = new CodeALaMode();
    Input input = Input.of(game.newReferee(league, league).input());
    var parser = new KitchenParser();
    parser.readOpening(input);
    KitchenState root = parser.readTurn(input, note -> {});
    states.verify(root.withPartner(PartnerModel.IDLE));
    states.verify(root.withBothChefs());
    referees.league(league).verify(game, new Dice(game.name(), "random", RandomChef::new));
  }

  private Bot randomWitch() {
    var reader = new TurnReader();
    return turn -> anyAction(Workshop.of(reader.read(turn.input())), turn);
  }

  private static String anyAction(State<?, ?> state, Turn turn) {
    List<Action> actions = new ArrayList<>();
    state.forEachAction(actions::add);
    return actions.get(turn.random().nextInt(actions.size())).toString();
  }
}

package dev.yomi.examples.codealamode.champion;

import dev.yomi.bot.Bot;
import dev.yomi.bot.Input;
import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.bot.Turn;
import dev.yomi.games.codealamode.Board;
import dev.yomi.games.codealamode.Command;
import dev.yomi.games.codealamode.KitchenParser;
import dev.yomi.games.codealamode.KitchenState;
import dev.yomi.learn.Network;
import dev.yomi.search.BeamSearch;
import java.util.List;
import java.util.Locale;
import java.util.Scanner;

/** One turn of the champion: judge the partner, plan, and note what to expect next. */
final class Champion implements Bot {
  static final Parameter<String> VALUE =
      Parameter.file(
          "value", "dev/yomi/examples/codealamode/value.safetensors", "the score still to come");
  static final Parameter<String> GOALS =
      Parameter.file(
          "goals", "dev/yomi/examples/codealamode/goals.safetensors", "what a stranger makes for");
  private static final Parameter<Integer> DEPTH =
      Parameter.integer("depth", 22, 1, 200, "turns planned for both chefs");
  private static final Parameter<Integer> DEPTH_APART =
      Parameter.integer("depthApart", 11, 1, 100, "own turns planned around any other partner");
  private static final Parameter<Double> HASTE =
      Parameter.real("haste", 0.01, 0, 0.5, "chance that a plan for both is given up at each turn");
  private static final Parameter<Double> HASTE_APART =
      Parameter.real("hasteApart", 0.06, 0, 0.5, "the same for each own turn, with other partners");
  private static final Parameter<Boolean> TEAMWORK =
      Parameter.flag("teamwork", true, "plan for both chefs while the partner follows the plan");
  private static final Parameter<Boolean> STRANGERS =
      Parameter.flag("strangers", true, "plan around a partner that does not follow the plan");
  private static final Parameter<Boolean> BREAK_RUTS =
      Parameter.flag("breakRuts", true, "play something else when a position repeats");
  private static final Parameter<Boolean> RHYTHM =
      Parameter.flag("rhythm", true, "expect a stranger that pauses regularly to keep doing so");
  static final List<Parameter<?>> PARAMETERS =
      List.of(
          VALUE,
          GOALS,
          DEPTH,
          DEPTH_APART,
          HASTE,
          HASTE_APART,
          TEAMWORK,
          STRANGERS,
          BREAK_RUTS,
          RHYTHM);

  // A partner that has stood still for so many of its turns is part of the furniture.
  private static final int TURNS_PARKED = 8;
  // A search of fewer children is worse than doing what a stranger would.
  private static final int FEWEST_CHILDREN = 8;
  private static final int FEWEST_IN_A_DROUGHT = 2000;
  private static final int OLD_WORDS = 35;

  private final Parameters parameters;
  private final KitchenParser parser = new KitchenParser();
  private final Gait gait = new Gait();
  private final Trust trust = new Trust();
  private final Ruts ruts = new Ruts();
  private final LastPlan lastPlan = new LastPlan();
  private final Observer observer = new Observer();
  private final Stranger stranger;
  private final Planner forBoth;
  private final Planner forOne;

  Champion(Parameters parameters) {
    this.parameters = parameters;
    stranger = new Stranger(Network.load(parameters.get(GOALS), Goal.FEATURES));
    Value value = new Value(Network.load(parameters.get(VALUE), observer.features), observer);
    forBoth = planner(value, parameters.get(DEPTH), parameters.get(HASTE));
    forOne = planner(value, parameters.get(DEPTH_APART), parameters.get(HASTE_APART));
  }

  private Planner planner(Value value, int depth, double haste) {
    return new Planner(
        BeamSearch.builder().depth(depth).adaptiveWidth(true), haste, value, lastPlan);
  }

  @Override
  public void start(Input input) {
    parser.readOpening(input);
  }

  @Override
  public String play(Turn turn) {
    KitchenState state = parser.readTurn(turn.input(), turn::log);
    List<Command> tried = parameters.get(BREAK_RUTS) ? ruts.triedIn(state) : List.of();
    Partner partner = judge(state, !tried.isEmpty());
    boolean parked = partner == Partner.IDLE && gait.turnsInPlace() >= TURNS_PARKED;
    observer.assume(state.kitchen(), partner, parked ? state.partnerCell() : Board.NOWHERE);
    boolean together = partner == Partner.TEAMMATE;
    KitchenState root =
        together
            ? state.withBothChefs()
            : partner == Partner.IDLE ? state : state.withPartner(this::predict);
    var plan = (together ? forBoth : forOne).plan(root, tried, turn.budget());
    boolean stalled = ruts.isDrought(state) && plan.end().score() == root.score();
    boolean lost = plan.statistics().children() < (stalled ? FEWEST_IN_A_DROUGHT : FEWEST_CHILDREN);
    List<Command> line = lost && tried.isEmpty() ? List.of(byHabit(root)) : plan.actions();

    lastPlan.note(root, line);
    ruts.note(state, line.get(0));
    KitchenState next = state.withBothChefs().apply(line.get(0));
    if (next.player() == 1) {
      trust.expect(next, together && line.size() > 1 ? line.get(1) : null, predict(next));
      stranger.expect(next);
    }
    turn.log("partner: " + partner.name().toLowerCase(Locale.ROOT));
    turn.log("plan: " + line);
    turn.log(plan.statistics().toString());
    return line.get(0).toString();
  }

  @Override
  public String memory() {
    return String.join(
        " ",
        parser.memory(),
        gait.memory(),
        ruts.memory(),
        trust.memory(),
        lastPlan.memory(),
        stranger.habits.memory());
  }

  @Override
  public void restore(String memory) {
    Scanner words = new Scanner(memory).useLocale(Locale.ROOT);
    parser.restore(words.next());
    // Release 0.1.0 judged its partner by other predictions, so only its parser's memory is of use.
    if (memory.split(" ", -1).length != OLD_WORDS) {
      gait.restore(words);
      ruts.restore(words);
      trust.restore(words);
      lastPlan.restore(words);
      stranger.habits.restore(words);
    }
  }

  private Command byHabit(KitchenState state) {
    Command command = stranger.predict(state);
    return state.apply(command).key() == state.apply(Command.WAIT).key() ? Command.WAIT : command;
  }

  private Command predict(KitchenState state) {
    return parameters.get(RHYTHM) && gait.pausesIn(state) ? Command.WAIT : stranger.predict(state);
  }

  private Partner judge(KitchenState state, boolean deadlocked) {
    if (gait.observe(state)) {
      trust.weigh(state, gait.paused());
      if (!gait.paused()) {
        stranger.habits.observe(state);
      }
    } else {
      trust.reset();
      stranger.habits.reset();
    }
    Partner partner = trust.verdict(state, gait, deadlocked);
    if (partner == Partner.IDLE) {
      return partner;
    } else if (!parameters.get(STRANGERS)) {
      return Partner.TEAMMATE;
    }
    return partner == Partner.TEAMMATE && !parameters.get(TEAMWORK) ? Partner.STRANGER : partner;
  }
}

package dev.yomi.examples.codealamode.champion;

import dev.yomi.bot.Bot;
import dev.yomi.bot.Input;
import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.bot.Turn;
import dev.yomi.games.codealamode.Command;
import dev.yomi.games.codealamode.KitchenParser;
import dev.yomi.games.codealamode.KitchenState;
import dev.yomi.search.Plan;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Scanner;
import org.jspecify.annotations.Nullable;

/** One turn of the champion: judge the partner, plan, and note what to expect next. */
final class Champion implements Bot {
  private static final Parameter<Integer> DEPTH =
      Parameter.integer("depth", 20, 1, 200, "turns planned for both chefs");
  private static final Parameter<Integer> DEPTH_APART =
      Parameter.integer("depthApart", 10, 1, 100, "own turns planned around any other partner");
  private static final Parameter<Double> HASTE =
      Parameter.real("haste", 0.025, 0, 0.5, "share that a gain loses for each turn ahead");
  private static final Parameter<Double> HASTE_APART =
      Parameter.real("hasteApart", 0.12, 0, 0.5, "the same for each own turn, with other partners");
  private static final Parameter<Integer> ENDGAME =
      Parameter.integer(
          "endgame", 30, 1, 200, "turns left from which plans run to the round's end");
  private static final Parameter<Double> ENDGAME_HASTE =
      Parameter.real(
          "endgameHaste", 0.04, 0, 0.5, "share that a gain loses for each own turn then");
  private static final Parameter<Integer> SAME_ITEMS =
      Parameter.integer("sameItems", 6, 1, 100_000, "most lines kept that differ only in places");
  private static final Parameter<Boolean> TEAMWORK =
      Parameter.flag("teamwork", true, "plan for both chefs while the partner follows the plan");
  private static final Parameter<Boolean> STRANGERS =
      Parameter.flag("strangers", true, "plan around a partner that does not follow the plan");
  private static final Parameter<Boolean> BREAK_RUTS =
      Parameter.flag("breakRuts", true, "play something else when a position repeats");
  private static final Parameter<Boolean> CAUTION =
      Parameter.flag("caution", true, "count only on oneself beside an erratic partner");
  static final List<Parameter<?>> PARAMETERS =
      List.of(
          DEPTH,
          DEPTH_APART,
          HASTE,
          HASTE_APART,
          ENDGAME,
          ENDGAME_HASTE,
          SAME_ITEMS,
          Styles.LEARN,
          TEAMWORK,
          STRANGERS,
          CAUTION,
          Outlook.GUESSES,
          BREAK_RUTS,
          Gait.HEADING,
          Gait.RHYTHM);

  private final Parameters parameters;
  private final KitchenParser parser = new KitchenParser();
  private final Gait gait;
  private final Trust trust = new Trust();
  private final Ruts ruts = new Ruts();
  private final Planner forBoth;
  private final Planner forOne;
  private final Planner bothToTheEnd;
  private final Planner oneToTheEnd;
  private @Nullable Outlook outlook;

  Champion(Parameters parameters) {
    this.parameters = parameters;
    gait = new Gait(parameters);
    forBoth = planner(DEPTH, HASTE);
    forOne = planner(DEPTH_APART, HASTE_APART);
    int turns = parameters.get(ENDGAME);
    double haste = parameters.get(ENDGAME_HASTE);
    bothToTheEnd = new Planner(turns, haste / 2, parameters.get(SAME_ITEMS));
    oneToTheEnd = new Planner((turns + 1) / 2, haste, parameters.get(SAME_ITEMS));
  }

  @Override
  public void start(Input input) {
    outlook = new Outlook(parser.readOpening(input), gait, parameters);
  }

  @Override
  public String play(Turn turn) {
    Outlook view = Objects.requireNonNull(outlook);
    KitchenState state = parser.readTurn(turn.input(), turn::log);
    List<Command> tried = parameters.get(BREAK_RUTS) ? ruts.triedIn(state) : List.of();
    Partner partner = judge(state, view.styles, !tried.isEmpty());
    boolean together = partner == Partner.TEAMMATE;
    Planner planner = together ? forBoth : forOne;
    if (state.turn() + parameters.get(ENDGAME) > KitchenState.TURNS) {
      planner = together ? bothToTheEnd : oneToTheEnd;
    }
    Plan<KitchenState, Command> plan =
        planner.plan(
            view.roots(state, partner), view.evaluation(state, partner), tried, turn.budget());
    List<Command> line = plan.actions();

    ruts.note(state, line.get(0));
    KitchenState next = state.withBothChefs().apply(line.get(0));
    if (next.player() == 1) {
      trust.expect(next, together && line.size() > 1 ? line.get(1) : null);
      view.styles.expect(next);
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
        trust.memory(),
        ruts.memory(),
        Objects.requireNonNull(outlook).styles.memory());
  }

  @Override
  public void restore(String memory) {
    Scanner words = new Scanner(memory).useLocale(Locale.ROOT);
    parser.restore(words.next());
    gait.restore(words);
    trust.restore(words);
    ruts.restore(words);
    Objects.requireNonNull(outlook).styles.restore(words);
  }

  private Planner planner(Parameter<Integer> depth, Parameter<Double> haste) {
    return new Planner(parameters.get(depth), parameters.get(haste), parameters.get(SAME_ITEMS));
  }

  private Partner judge(KitchenState state, Styles styles, boolean deadlocked) {
    if (gait.observe(state)) {
      trust.weigh(state, styles.weigh(state), gait.paused());
    } else {
      trust.reset();
      styles.reset();
    }
    Partner partner = trust.verdict(state, gait.turnsInPlace(), deadlocked);
    if (partner == Partner.TEAMMATE
        ? !parameters.get(TEAMWORK)
        : partner == Partner.ERRATIC && !parameters.get(CAUTION)) {
      partner = Partner.STRANGER;
    }
    boolean modelled = partner == Partner.STRANGER || partner == Partner.ERRATIC;
    return modelled && !parameters.get(STRANGERS) ? Partner.TEAMMATE : partner;
  }
}

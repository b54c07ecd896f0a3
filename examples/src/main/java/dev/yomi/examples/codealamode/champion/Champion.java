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
  private static final Parameter<Boolean> TEAMWORK =
      Parameter.flag("teamwork", true, "plan for both chefs while the partner follows the plan");
  private static final Parameter<Boolean> STRANGERS =
      Parameter.flag("strangers", true, "plan around a partner that does not follow the plan");
  private static final Parameter<Boolean> BREAK_RUTS =
      Parameter.flag("breakRuts", true, "play something else when a position repeats");
  private static final Parameter<Boolean> CAUTION =
      Parameter.flag("caution", true, "count only on oneself beside an erratic partner");
  static final List<Parameter<?>> PARAMETERS =
      List.of(Styles.LEARN, TEAMWORK, STRANGERS, CAUTION, BREAK_RUTS, Gait.HEADING, Gait.RHYTHM);

  private final Parameters parameters;
  private final KitchenParser parser = new KitchenParser();
  private final Gait gait;
  private final Trust trust = new Trust();
  private final Ruts ruts = new Ruts();
  private final Horizons horizons;
  private @Nullable Outlook outlook;

  Champion(Parameters parameters) {
    this.parameters = parameters;
    gait = new Gait(parameters);
    horizons = new Horizons(parameters);
  }

  @Override
  public void start(Input input) {
    outlook = new Outlook(parser.readOpening(input), gait, parameters);
  }

  @Override
  public String play(Turn turn) {
    Outlook view = outlook();
    KitchenState state = parser.readTurn(turn.input(), turn::log);
    List<Command> tried = parameters.get(BREAK_RUTS) ? ruts.triedIn(state) : List.of();
    Partner partner = judge(state, view.styles, !tried.isEmpty());
    boolean together = partner == Partner.TEAMMATE;
    Planner planner = horizons.plannerFor(state, together);
    Plan<KitchenState, Command> plan =
        planner.plan(
            view.root(state, partner), view.evaluation(state, partner), tried, turn.budget());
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
        outlook().styles.memory());
  }

  @Override
  public void restore(String memory) {
    Scanner words = new Scanner(memory).useLocale(Locale.ROOT);
    parser.restore(words.next());
    gait.restore(words);
    trust.restore(words);
    ruts.restore(words);
    outlook().styles.restore(words);
  }

  private Outlook outlook() {
    return Objects.requireNonNull(outlook, "the match has not started");
  }

  private Partner judge(KitchenState state, Styles styles, boolean deadlocked) {
    if (gait.observe(state)) {
      trust.weigh(state, styles.weigh(state), gait.paused());
    } else {
      trust.reset();
      styles.reset();
    }
    Partner partner = trust.verdict(state, gait.turnsInPlace(), deadlocked);
    Partner stranger = parameters.get(STRANGERS) ? Partner.STRANGER : Partner.TEAMMATE;
    return switch (partner) {
      case TEAMMATE -> parameters.get(TEAMWORK) ? partner : stranger;
      case STRANGER -> stranger;
      case ERRATIC -> parameters.get(CAUTION) && parameters.get(STRANGERS) ? partner : stranger;
      case IDLE -> partner;
    };
  }
}

package dev.yomi.examples.witchbrew.champion;

import dev.yomi.bot.Parameters;
import dev.yomi.bot.Turn;
import dev.yomi.games.witchbrew.Market;
import dev.yomi.games.witchbrew.Menu;
import dev.yomi.games.witchbrew.Move;
import dev.yomi.games.witchbrew.Position;
import dev.yomi.games.witchbrew.Witch;
import dev.yomi.learn.Network;
import dev.yomi.search.BeamSearch;
import dev.yomi.search.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Chooses the champion's move. In the opening it drafts spells by {@link DraftSearch}. After that
 * it forecasts the opponent's moves with a narrow beam, and plans against them with a wide one.
 */
final class Champion {
  private static final int LEARNING_TURNS = 3;
  private static final int RIVAL_LEARNING_TURNS = 1;
  // A plan should brew within this many turns.
  private static final int SOON = 10;
  private static final double RIVAL_SHARE = 0.15;
  private static final double DRAFT_SHARE = 0.5;

  private final Parameters parameters;
  private final DeckValue decks;
  private final DraftSearch draft;
  private final DeadEnds deadEnds = new DeadEnds();
  private final BeamSearch ownBeam;
  private final BeamSearch rivalBeam;

  Champion(Parameters parameters) {
    this.parameters = parameters;
    decks =
        new DeckValue(
            Network.load(parameters.get(Weights.DECKS), DeckValue.FEATURES),
            Network.load(parameters.get(Weights.DRAFTS), DeckValue.FEATURES));
    draft = new DraftSearch(parameters, decks);
    ownBeam = beam(parameters.get(Weights.WIDTH));
    rivalBeam = beam(Math.max(1, parameters.get(Weights.RIVAL_WIDTH)));
  }

  private BeamSearch beam(int width) {
    int depth = parameters.get(Weights.DEPTH);
    return BeamSearch.builder().width(width).depth(depth).adaptiveWidth(true).build();
  }

  Move choose(Position position, Turn turn) {
    decks.show(position.orders());
    Optional<Move> pick = draft.pick(position, turn.random(), turn.budget().share(DRAFT_SHARE));
    if (pick.isPresent()) {
      turn.log("plan [" + pick.get() + "]: drafting");
      return pick.get();
    }
    Forecast rival = forecastHurried(position.swapped(), turn);
    turn.log("expecting " + rival);
    Race root = Race.of(position, rival, LEARNING_TURNS);
    var evaluation = new Evaluation(parameters, position, false, decks);
    deadEnds.find(position.me().spells());
    evaluation.penalize(deadEnds, rival);
    if (parameters.get(Weights.RISK) > 0) {
      // A good opponent forecasts us too, and turns to the orders that we seem to leave it.
      evaluation.penalizeContested(
          forecast(position.swapped(), forecastHurried(position, turn), false, turn));
    }
    Plan<Race, Move> plan = lines(ownBeam, root, evaluation).search(turn.budget());
    turn.log("plan " + plan.actions());
    turn.log(plan.statistics().toString());
    Move first = plan.actions().get(0);
    if (isStalling(root, plan)) {
      turn.log("the plan brews nothing soon, so heading for the nearest order");
      return NearestOrder.move(position).orElseGet(() -> lesson(position, first));
    }
    return first;
  }

  /**
   * Whether a plan brews nothing soon: a brew that lies far ahead, or behind a wait, can be put off
   * again each turn. That is no fault if the game ends first, or if her last potion would lose it.
   */
  private static boolean isStalling(Race root, Plan<Race, Move> plan) {
    boolean holdingBack = root.potionsLeft() == 1 && root.score() < root.rivalScore();
    boolean ending = plan.end().isOver() && plan.actions().size() <= SOON;
    boolean brewing = plan.actions().stream().limit(SOON).anyMatch(Move.Brew.class::isInstance);
    boolean waiting = plan.actions().get(0) instanceof Move.Wait;
    return (waiting || !brewing) && !ending && !holdingBack;
  }

  /** With no order in reach, only a new spell can help: the planned one, or else the free one. */
  private static Move lesson(Position position, Move planned) {
    List<Move> lessons = new ArrayList<>();
    Menu.of(position).forEachLearn(Market.of(position), position.me().inventory(), lessons::add);
    return planned instanceof Move.Learn || lessons.isEmpty() ? planned : lessons.get(0);
  }

  /**
   * What a witch in a hurry would do if the other stood still. That errs on the safe side: an
   * opponent who knew our plan would seem to leave our orders alone, and real ones do not.
   */
  private Forecast forecastHurried(Position position, Turn turn) {
    return forecast(position, forecastIdle(position.opponent()), true, turn);
  }

  /** What {@code position.me()} would do against the other witch's forecast. */
  private Forecast forecast(Position position, Forecast other, boolean hurried, Turn turn) {
    if (parameters.get(Weights.RIVAL_WIDTH) == 0) {
      return forecastIdle(position.me());
    }
    Race root = Race.of(position, other, RIVAL_LEARNING_TURNS);
    var evaluation = new Evaluation(parameters, position, hurried, decks);
    List<Move> plan =
        lines(rivalBeam, root, evaluation).search(turn.budget().share(RIVAL_SHARE)).actions();
    var forecast = new Forecast(position.me(), root, plan, evaluation.bestScores());
    forecast.firstBrews = evaluation.firstBrews();
    return forecast;
  }

  private Forecast forecastIdle(Witch witch) {
    return new Forecast(witch, parameters.get(Weights.DEPTH));
  }

  private static BeamSearch.Query<Race, Move> lines(
      BeamSearch beam, Race root, Evaluation evaluation) {
    return beam.from(root).rewarding(evaluation::step).maximizing(evaluation::ending);
  }
}

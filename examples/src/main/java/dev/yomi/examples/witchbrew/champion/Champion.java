package dev.yomi.examples.witchbrew.champion;

import dev.yomi.bot.Parameters;
import dev.yomi.bot.Turn;
import dev.yomi.games.witchbrew.Move;
import dev.yomi.games.witchbrew.Position;
import dev.yomi.search.BeamSearch;
import dev.yomi.search.Budget;
import dev.yomi.search.Plan;
import java.util.List;
import java.util.Optional;

/** One turn of the champion: draft, force a win, or forecast the opponent and plan against it. */
final class Champion {
  private static final int LEARNING_TURNS = 3;
  private static final int RIVAL_LEARNING_TURNS = 1;
  private static final double ENDGAME_SHARE = 0.25;
  private static final double DRAFT_SHARE = 0.5;
  private static final double RIVAL_SHARE = 0.3;

  private final Parameters parameters;
  private final DeckValue decks;
  private final Endgame endgame = new Endgame();
  private final DraftSearch draft;
  private final Planner own;
  private final Planner rival;

  /** A beam, and the weights by which it plans for one of the witches. */
  private record Planner(BeamSearch beam, Evaluation evaluation) {
    Plan<Race, Move> plan(Race root, Budget budget) {
      return beam.from(root)
          .rewarding(evaluation::step)
          .maximizing(evaluation::ending)
          .search(budget);
    }
  }

  Champion(Parameters parameters) {
    this.parameters = parameters;
    decks = new DeckValue(parameters);
    draft = new DraftSearch(parameters, decks);
    own = planner(parameters.get(Weights.WIDTH), parameters.get(Weights.DISCOUNT));
    rival = planner(parameters.get(Weights.RIVAL_WIDTH), parameters.get(Weights.RIVAL_DISCOUNT));
  }

  private Planner planner(int width, double discount) {
    var beam = BeamSearch.builder().width(Math.max(1, width)).depth(parameters.get(Weights.DEPTH));
    return new Planner(beam.adaptiveWidth(true).build(), new Evaluation(parameters, discount));
  }

  Move choose(Position position, Turn turn) {
    decks.show(position.orders());
    Optional<Move> pick = draft.pick(position, turn.random(), turn.budget().share(DRAFT_SHARE));
    if (pick.isPresent()) {
      turn.log("plan [" + pick.get() + "]: drafting");
      return pick.get();
    }
    if (parameters.get(Weights.ENDGAME)) {
      Optional<Move> win = endgame.forcedWin(position, turn.budget().share(ENDGAME_SHARE));
      if (win.isPresent()) {
        turn.log("plan [" + win.get() + "]: a forced win");
        return win.get();
      }
    }
    Race root = Race.of(position, forecast(position.swapped(), turn), LEARNING_TURNS);
    own.evaluation.prepare(position, decks);
    Plan<Race, Move> plan = own.plan(root, turn.budget());
    turn.log("plan " + plan.actions());
    turn.log(plan.statistics().toString());
    return plan.actions().get(0);
  }

  /**
   * Plans for the opponent as if we stood still. That errs on the safe side: an opponent who knew
   * our plan would seem to leave our orders alone, and real ones do not.
   */
  private Forecast forecast(Position theirs, Turn turn) {
    int horizon = parameters.get(Weights.DEPTH);
    if (parameters.get(Weights.RIVAL_WIDTH) == 0) {
      return new Forecast(theirs.me(), horizon);
    }
    Race root = Race.of(theirs, new Forecast(theirs.opponent(), horizon), RIVAL_LEARNING_TURNS);
    rival.evaluation.prepare(theirs, decks);
    List<Move> plan = rival.plan(root, turn.budget().share(RIVAL_SHARE)).actions();
    turn.log("expecting " + plan);
    return new Forecast(theirs.me(), root, plan, rival.evaluation.bestScores());
  }
}

package dev.yomi.examples.codealamode.champion;

import static dev.yomi.examples.codealamode.champion.Partner.IDLE;
import static dev.yomi.examples.codealamode.champion.Partner.SLOW;
import static dev.yomi.examples.codealamode.champion.Partner.STRANGER;
import static dev.yomi.examples.codealamode.champion.Partner.TEAMMATE;

import dev.yomi.bot.Input;
import dev.yomi.games.codealamode.Board;
import dev.yomi.games.codealamode.CodeALaMode;
import dev.yomi.games.codealamode.Command;
import dev.yomi.games.codealamode.KitchenParser;
import dev.yomi.games.codealamode.KitchenState;
import dev.yomi.games.codealamode.PartnerModel;
import dev.yomi.learn.Network;
import dev.yomi.search.BeamSearch;
import dev.yomi.search.Budget;
import dev.yomi.search.State;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Plays the rounds that the value network is trained on. The chef plays by a narrow beam on the
 * network so far, beside a copy of the chef or an imitation of another bot, which may be slowed
 * down or stopped.
 */
final class TrainingRounds {
  // Each chef's last actions in a plan are only lookahead: it plans again before them.
  private static final int OWN_ACTIONS_UNPLAYED = 2;
  private static final double EXPLORATION_RATE = 0.03;
  private static final double PARTNER_EXPLORATION_RATE = 0.03;
  private static final List<Partner> MIX =
      List.of(
          TEAMMATE, TEAMMATE, TEAMMATE, TEAMMATE, TEAMMATE, STRANGER, STRANGER, STRANGER, STRANGER,
          SLOW, SLOW, IDLE);

  private final FeatureExtractor extractor = new FeatureExtractor();
  private final SplittableRandom random;
  private final ReplayBuffer replay;
  private final Predictor expected;
  private final List<Predictor> imitations;

  TrainingRounds(Network goals, List<Network> imitations, ReplayBuffer replay, long seed) {
    this.replay = replay;
    expected = new Predictor(goals);
    this.imitations = imitations.stream().map(Predictor::new).toList();
    random = new SplittableRandom(seed);
  }

  /** Adds rounds that two imitations play, to train the first network on. */
  void addImitated(int count) {
    for (int round = 0; round < count; round++) {
      List<KitchenState> line = new ArrayList<>(List.of(deal()));
      PartnerModel chefs = withRandomMoves(imitations.get(round % imitations.size()), 0.15);
      for (KitchenState state = line.get(0); !state.isOver(); line.add(state)) {
        state = state.apply(chefs.predict(state));
      }
      replay.add(new ReplayBuffer.Round(line, new BitSet(), anyPartner(), Board.NOWHERE));
    }
  }

  /** Adds rounds that the chef plays with a mix of partners, and returns their mean score. */
  double play(Network network, int count, int width) {
    Value value = new Value(network, extractor);
    Planner jointPlanner =
        new Planner(BeamSearch.builder().width(width).depth(12), 0.1, value, new LastPlan());
    Planner soloPlanner =
        new Planner(BeamSearch.builder().width(width).depth(7), 0.2, value, new LastPlan());
    double total = 0;
    for (int i = 0; i < count; i++) {
      Partner partner = anyPartner();
      ReplayBuffer.Round round =
          playRound(partner, partner == TEAMMATE ? jointPlanner : soloPlanner);
      replay.add(round);
      total += round.line().get(round.line().size() - 1).score();
    }
    return total / count;
  }

  private Partner anyPartner() {
    return MIX.get(random.nextInt(MIX.size()));
  }

  private ReplayBuffer.Round playRound(Partner partner, Planner planner) {
    KitchenState state = deal();
    PartnerModel actual = imitations.get(random.nextInt(imitations.size()));
    PartnerModel predicted = expected;
    if (partner == SLOW) {
      int period = 2 + random.nextInt(3);
      actual = pausing(actual, period);
      predicted = pausing(predicted, period);
    } else if (partner == IDLE) {
      actual = predicted = PartnerModel.IDLE;
    }
    boolean parked = partner == IDLE && random.nextBoolean();
    actual =
        parked ? actual : withRandomMoves(actual, partner == IDLE ? 0.5 : PARTNER_EXPLORATION_RATE);
    int obstacle = parked ? state.partnerCell() : Board.NOWHERE;
    extractor.assume(state.kitchen(), partner, obstacle);

    boolean together = partner == TEAMMATE;
    int unplayed = together ? 2 * OWN_ACTIONS_UNPLAYED : OWN_ACTIONS_UNPLAYED;
    List<KitchenState> line = new ArrayList<>(List.of(state));
    BitSet explored = new BitSet();
    while (!state.isOver()) {
      KitchenState planned = together ? state : state.withPartner(predicted);
      List<Command> plan = planner.plan(planned, List.of(), Budget.unlimited()).actions();
      for (Command action : plan.subList(0, Math.max(1, plan.size() - unplayed))) {
        boolean explores = random.nextDouble() < EXPLORATION_RATE;
        explored.set(line.size() - 1, explores);
        planned = planned.apply(action);
        Command played = explores ? anyAction(state) : action;
        state = (together ? state : state.withPartner(actual)).apply(played);
        line.add(state);
        if (state.key() != planned.key()) {
          break;
        }
      }
    }
    return new ReplayBuffer.Round(line, explored, partner, obstacle);
  }

  /** One kitchen in eight is of a lower league. */
  private KitchenState deal() {
    int league = random.nextInt(8) == 0 ? 1 + random.nextInt(3) : 4;
    expected.bias.reset();
    imitations.forEach(imitation -> imitation.bias.reset());
    Input input = Input.of(new CodeALaMode().newReferee(random.nextLong(), league).input());
    KitchenParser parser = new KitchenParser();
    parser.readOpening(input);
    return parser.readTurn(input, line -> {}).withBothChefs();
  }

  private static PartnerModel pausing(PartnerModel model, int period) {
    return state -> state.turn() / 2 % period == 0 ? Command.WAIT : model.predict(state);
  }

  private PartnerModel withRandomMoves(PartnerModel model, double chance) {
    return state -> random.nextDouble() < chance ? anyAction(state) : model.predict(state);
  }

  private Command anyAction(KitchenState state) {
    List<Command> actions = State.actionsOf(state);
    return actions.get(random.nextInt(actions.size()));
  }
}

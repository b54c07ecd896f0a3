package dev.yomi.search.proving;

import static dev.yomi.search.StopReason.DEPTH_REACHED;
import static dev.yomi.search.StopReason.GOAL_FOUND;
import static dev.yomi.search.StopReason.SPACE_EXHAUSTED;
import static dev.yomi.search.TurnBased.CHANCE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.yomi.search.AlphaBetaSearch;
import dev.yomi.search.BestFirstMinimaxSearch;
import dev.yomi.search.Budget;
import dev.yomi.search.Decision;
import dev.yomi.search.JointSearch;
import dev.yomi.search.MonteCarloTreeSearch;
import dev.yomi.search.StopReason;
import dev.yomi.search.proving.RandomGame.Kind;
import dev.yomi.search.proving.Rounds.Pick;
import dev.yomi.search.proving.Rounds.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The options of the searches with opponents, in any combination and on any budget. */
@DrawsOptions
class OpponentsOptionsTest {
  private static final Filter FILTER = Filter.NO_THIRD_MOVE;

  @Property(seed = "1")
  void alphaBeta(@ForAll Options options) {
    Node root = game(options, options.has("chance") ? Kind.SCORES_AND_DICE : Kind.SCORES);
    Minimax oracle = new Minimax(root, 2, options.filter());
    var builder = AlphaBetaSearch.builder().tableSize(options.has("tableSize") ? 4 : 1024);
    options.maybe("depth", () -> builder.depth(3));
    var query = builder.build().from(root).maximizing(Node::payoff);
    options.maybe("ordering", () -> query.ordering((node, move) -> move.weight()));
    options.maybe("filtering", () -> query.filtering((node, move) -> FILTER.allows(move)));
    options.maybe("until", () -> query.until(value -> value > 6));
    options.maybe("bounding", () -> query.bounding((node, p) -> oracle.value(node, p) + 2));
    Budget budget = options.budget(500);

    if (options.has("solve")) {
      options
          .unlessRefused(() -> query.solve(-9, 9, budget))
          .ifPresent(decision -> checkSolve(root, oracle, options, decision));
    } else {
      options
          .unlessRefused(() -> query.search(budget))
          .ifPresent(decision -> checkSearch(root, oracle, options, decision));
    }
  }

  private static void checkSolve(Node root, Minimax oracle, Options options, Decision<Move> made) {
    checkLegal(root, options, made);
    if (made.statistics().stopReason() == SPACE_EXHAUSTED) {
      checkExact(root, oracle, made);
    }
  }

  private static void checkSearch(Node root, Minimax oracle, Options options, Decision<Move> made) {
    checkSolve(root, oracle, options, made);
    StopReason reason = made.statistics().stopReason();
    int depth = made.statistics().depth();
    if (reason == DEPTH_REACHED || reason == GOAL_FOUND) {
      assertThat(made.value()).isCloseTo(oracle.value(root, 0, depth), within(1e-9));
    }
    // An unfinished depth may have valued some of the candidates.
    for (var candidate : made.candidates()) {
      Node after = candidate.action().to();
      assertThat(List.of(Math.max(0, depth - 1), depth))
          .as("the depths at which %s could be true, in %s", candidate, made)
          .anyMatch(below -> Math.abs(oracle.value(after, 0, below) - candidate.value()) < 1e-9);
    }
  }

  @Property(seed = "2")
  void bestFirstMinimax(@ForAll Options options) {
    Node root = game(options, options.has("chance") ? Kind.ONE_WINNER_AND_DICE : Kind.ONE_WINNER);
    var builder = BestFirstMinimaxSearch.builder().treeSize(options.has("treeSize") ? 20 : 1000);
    options.maybe("exploration", () -> builder.exploration(0));
    var query = builder.build().from(root).maximizing(Node::payoff);
    options.maybe("until", () -> query.until(value -> Math.abs(value) >= 1));

    var decision = query.search(options.budget(500));

    assertThat(root.after(decision.principalVariation())).isNotSameAs(root);
    if (List.of(SPACE_EXHAUSTED, GOAL_FOUND).contains(decision.statistics().stopReason())) {
      checkExact(root, new Minimax(root, 2), decision);
    }
  }

  /** One engine plays every seat of a whole game. */
  @Property(seed = "3")
  void uct(@ForAll Options options) {
    Kind kind =
        List.of(Kind.ONE_WINNER, Kind.ONE_WINNER_AND_DICE, Kind.THREE_PLAYERS)
            .get(Math.floorMod(options.seed(), 3));
    var builder = MonteCarloTreeSearch.builder().treeSize(options.has("treeSize") ? 20 : 1000);
    options.maybe("exploration", () -> builder.exploration(0));
    options.maybe("depth", () -> builder.depth(3));
    options.maybe("playoutDepth", () -> builder.playoutDepth(0));
    var engine = builder.build();

    for (Node node = game(options, kind); !node.isOver(); ) {
      Node root = node;
      Optional<Decision<Move>> decision =
          root.player() == CHANCE
              ? Optional.empty()
              : options.unlessRefused(() -> askUct(engine, root, options));
      if (decision.isPresent()) {
        checkLegal(root, options, decision.get());
        assertThat(decision.get().value()).isBetween(-1.0, 1.0);
        ClaimsTest.checkProof(root, kind.players, options.filter(), decision.get());
      }
      node = root.apply(decision.flatMap(Decision::action).orElse(root.moves().get(0)));
    }
  }

  private static Decision<Move> askUct(MonteCarloTreeSearch engine, Node root, Options options) {
    var query = options.has("continuingFrom") ? engine.continuingFrom(root) : engine.from(root);
    options.maybe("proving", () -> query.proving(1));
    options.maybe("preferring", () -> query.preferring((node, move) -> move.weight()));
    options.maybe("filtering", () -> query.filtering((node, move) -> FILTER.allows(move)));
    options.maybe("sampling", () -> query.sampling(random -> root));
    options.maybe("playingOut", () -> query.playingOut((node, p, moves, random) -> moves.get(0)));
    options.maybe("drawing", () -> query.drawing((node, p, random) -> anyMove(node, random)));
    options.maybe("finishing", () -> query.finishing(OpponentsOptionsTest::anyEnd));
    return query.maximizing(Node::payoff).seed(options.seed()).search(options.budget(500));
  }

  @Property(seed = "4")
  void joint(@ForAll Options options) {
    Rounds root = Rounds.start(Rules.values()[Math.floorMod(options.seed(), 3)], 3, 1);
    var builder = options.has("decoupled") ? JointSearch.decoupled() : JointSearch.smitsimax();
    builder.treeSize(options.has("treeSize") ? 20 : 1000);
    options.maybe("exploration", () -> builder.exploration(0));
    options.maybe("depth", () -> builder.depth(2));
    options.maybe("playoutDepth", () -> builder.playoutDepth(0));
    var query = builder.build().from(root).maximizing(Rounds::score).seed(options.seed());
    options.maybe("filtering", () -> query.filtering(1, (game, pick) -> pick.number() == 1));
    options.maybe("playingOut", () -> query.playingOut((game, p, picks, random) -> picks.get(0)));
    options.maybe("drawing", () -> query.drawing((g, p, r) -> g.left() > 0 ? new Pick(0) : null));

    var decisions = query.search(options.budget(500));

    assertThat(decisions).hasSize(root.players());
    for (int player = 0; player < root.players(); player++) {
      Decision<Pick> decision = decisions.get(player);
      List<Pick> legal = new ArrayList<>();
      root.forEachAction(player, legal::add);
      assertThat(decision.action().orElseThrow())
          .isIn(player == 1 && options.has("filtering") ? List.of(new Pick(1)) : legal);
      assertThat(legal.stream().mapToDouble(decision::share).sum()).isCloseTo(1, within(1e-9));
    }
  }

  private static Node game(Options options, Kind kind) {
    return Node.of(RandomGame.start(options.seed(), kind));
  }

  private static Move anyMove(Node node, SplittableRandom random) {
    return node.isOver() ? null : node.moves().get(random.nextInt(node.moves().size()));
  }

  private static Node anyEnd(Node node, SplittableRandom random) {
    return node.isOver() ? node : anyEnd(anyMove(node, random).to(), random);
  }

  private static void checkLegal(Node root, Options options, Decision<Move> decision) {
    assertThat(decision.principalVariation()).allMatch(options.filter()::allows);
    assertThat(root.after(decision.principalVariation())).isNotSameAs(root);
  }

  private static void checkExact(Node root, Minimax oracle, Decision<Move> decision) {
    assertThat(decision.value()).isCloseTo(oracle.value(root, 0), within(1e-9));
    assertThat(oracle.regret(decision.action().orElseThrow())).isLessThan(1e-9);
  }
}

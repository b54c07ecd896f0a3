package dev.yomi.search.proving;

import dev.yomi.search.AlphaBetaSearch;
import dev.yomi.search.AnnealingResult;
import dev.yomi.search.AnnealingSearch;
import dev.yomi.search.BeamSearch;
import dev.yomi.search.BestFirstMinimaxSearch;
import dev.yomi.search.BreadthFirstSearch;
import dev.yomi.search.Budget;
import dev.yomi.search.CfrSearch;
import dev.yomi.search.ChokudaiSearch;
import dev.yomi.search.Decision;
import dev.yomi.search.DijkstraSearch;
import dev.yomi.search.EvolutionSearch;
import dev.yomi.search.IdaStarSearch;
import dev.yomi.search.Joint;
import dev.yomi.search.JointSearch;
import dev.yomi.search.Line;
import dev.yomi.search.MonteCarloTreeSearch;
import dev.yomi.search.PathResult;
import dev.yomi.search.Payoff;
import dev.yomi.search.Plan;
import dev.yomi.search.UndoBeamSearch;
import dev.yomi.search.proving.Control.Push;
import dev.yomi.search.proving.Rounds.Pick;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;

/** Every search at its defaults, by the kind of game that the manual sends to it. */
final class Searches {
  /** A way to ask a search. {@code start} builds an engine, which a test keeps for a whole game. */
  record Row<T>(String name, Class<?> type, Supplier<T> engines) {
    T start() {
      return engines.get();
    }

    @Override
    public String toString() {
      return name;
    }
  }

  interface PathFinder {
    PathResult<? extends Line<Move>> search(Node root, Budget budget);
  }

  interface Planner {
    Line<Move> search(Node root, Budget budget);
  }

  interface Player {
    Decision<Move> search(Node root, long seed, Budget budget);
  }

  interface JointPlayer {
    <S extends Joint<S, Pick>> List<Decision<Pick>> search(
        S root, Payoff<S> payoff, long seed, Budget budget);
  }

  interface Improver {
    AnnealingResult<double[]> search(Landscape landscape, long seed, Budget budget);
  }

  interface Controller {
    Plan<Control, Push> search(Control root, List<Push> lastPlan, long seed, Budget budget);
  }

  static final List<Row<PathFinder>> FEWEST_MOVES =
      List.of(row("breadth-first", BreadthFirstSearch::create, Searches::breadthFirst));

  static final List<Row<PathFinder>> CHEAPEST_PATH =
      List.of(
          row("Dijkstra", DijkstraSearch::create, Searches::dijkstra),
          row("A*", DijkstraSearch::create, Searches::aStar),
          row("IDA*", IdaStarSearch::create, Searches::idaStar),
          row("IDA* on states", IdaStarSearch::create, Searches::idaStarOnStates));

  static final List<Row<Planner>> TO_A_GOAL =
      List.of(
          row("beam with a goal", BeamSearch::create, Searches::beamToGoal),
          row("undo beam with a goal", UndoBeamSearch::create, Searches::undoBeamToGoal),
          row("chokudai with a goal", ChokudaiSearch::create, Searches::chokudaiToGoal));

  static final List<Row<Planner>> FOR_A_SCORE =
      List.of(
          row("beam", BeamSearch::create, Searches::beam),
          row("undo beam", UndoBeamSearch::create, Searches::undoBeam),
          row("chokudai", ChokudaiSearch::create, Searches::chokudai));

  static final List<Row<Player>> MINIMAX =
      List.of(
          row("alpha-beta", AlphaBetaSearch::create, Searches::alphaBeta),
          row("best-first minimax", BestFirstMinimaxSearch::create, Searches::bestFirst));

  static final List<Row<Player>> MINIMAX_UNTIL_DECIDED =
      List.of(
          row("alpha-beta, until", AlphaBetaSearch::create, Searches::alphaBetaUntil),
          row(
              "best-first minimax, until",
              BestFirstMinimaxSearch::create,
              Searches::bestFirstUntil));

  static final List<Row<Player>> PLAIN_UCT =
      List.of(
          row("UCT", MonteCarloTreeSearch::create, e -> uct(e, false, false)),
          row("UCT, kept tree", MonteCarloTreeSearch::create, e -> uct(e, true, false)));

  static final List<Row<Player>> PROVING_UCT =
      List.of(
          row("UCT, proofs", MonteCarloTreeSearch::create, e -> uct(e, false, true)),
          row("UCT, kept tree, proofs", MonteCarloTreeSearch::create, e -> uct(e, true, true)));

  static final List<Row<JointPlayer>> JOINT =
      List.of(
          row("Smitsimax", () -> JointSearch.smitsimax().build(), Searches::joint),
          row("decoupled UCT", () -> JointSearch.decoupled().build(), Searches::joint));

  static final List<Row<Improver>> IMPROVERS =
      List.of(row("annealing", AnnealingSearch::create, Searches::annealing));

  static final List<Row<Controller>> CONTROLLERS =
      List.of(row("evolution", EvolutionSearch::create, Searches::evolution));

  static final List<Row<CfrSearch>> WHOLE_GAME =
      List.of(row("CFR+", CfrSearch::create, engine -> engine));

  static final List<Row<PathFinder>> PATH_FINDERS = join(FEWEST_MOVES, CHEAPEST_PATH);
  static final List<Row<Planner>> PLANNERS = join(TO_A_GOAL, FOR_A_SCORE);
  static final List<Row<Player>> MONTE_CARLO = join(PLAIN_UCT, PROVING_UCT);
  static final List<Row<Player>> PLAYERS = join(join(MINIMAX, MINIMAX_UNTIL_DECIDED), MONTE_CARLO);

  private Searches() {}

  static Stream<Row<?>> all() {
    return Stream.of(PATH_FINDERS, PLANNERS, PLAYERS, JOINT, IMPROVERS, CONTROLLERS, WHOLE_GAME)
        .flatMap(List::stream);
  }

  /** Each of these searches with each of these problems, as the arguments of a test. */
  static Stream<Arguments> pairs(List<? extends Row<?>> searches, List<?> problems) {
    return searches.stream().flatMap(row -> problems.stream().map(p -> Arguments.of(row, p)));
  }

  static <T> List<T> join(List<T> some, List<T> more) {
    return Stream.concat(some.stream(), more.stream()).toList();
  }

  private static <E, T> Row<T> row(String name, Supplier<E> engine, Function<E, T> asking) {
    return new Row<>(name, engine.get().getClass(), () -> asking.apply(engine.get()));
  }

  private static PathFinder breadthFirst(BreadthFirstSearch engine) {
    return (root, budget) -> engine.from(root).until(Node::isGoal).search(budget);
  }

  private static PathFinder dijkstra(DijkstraSearch engine) {
    return (root, budget) -> engine.from(root).until(Node::isGoal).search(budget);
  }

  static PathFinder aStar(DijkstraSearch engine) {
    return (root, budget) ->
        engine.from(root).until(Node::isGoal).guidedBy(Node::estimate).search(budget);
  }

  private static PathFinder idaStar(IdaStarSearch engine) {
    return (root, budget) ->
        engine
            .from(new Board(root))
            .until(board -> board.node().isGoal())
            .guidedBy(board -> board.node().estimate())
            .search(budget);
  }

  private static PathFinder idaStarOnStates(IdaStarSearch engine) {
    return (root, budget) ->
        engine.from(root).until(Node::isGoal).guidedBy(Node::estimate).search(budget);
  }

  private static Planner beamToGoal(BeamSearch engine) {
    return (root, budget) ->
        engine.from(root).maximizing(end -> -end.estimate()).until(Node::isGoal).search(budget);
  }

  private static Planner undoBeamToGoal(UndoBeamSearch engine) {
    return (root, budget) ->
        engine
            .from(new Board(root))
            .maximizing(board -> -board.node().estimate())
            .until(board -> board.node().isGoal())
            .search(budget);
  }

  private static Planner chokudaiToGoal(ChokudaiSearch engine) {
    return (root, budget) ->
        engine.from(root).maximizing(end -> -end.estimate()).until(Node::isGoal).search(budget);
  }

  static Planner beam(BeamSearch engine) {
    return (root, budget) ->
        engine
            .from(root)
            .maximizing(end -> end.payoff(0))
            .rewarding((from, move, to, depth) -> move.weight())
            .search(budget);
  }

  static Planner undoBeam(UndoBeamSearch engine) {
    return (root, budget) ->
        engine
            .from(new Board(root))
            .maximizing(board -> board.node().payoff(0))
            .rewarding((move, board, depth) -> move.weight())
            .search(budget);
  }

  private static Planner chokudai(ChokudaiSearch engine) {
    return (root, budget) ->
        engine
            .from(root)
            .maximizing(end -> end.payoff(0))
            .rewarding((from, move, to, depth) -> move.weight())
            .search(budget);
  }

  private static Player alphaBeta(AlphaBetaSearch engine) {
    return (root, seed, budget) -> engine.from(root).maximizing(Node::payoff).search(budget);
  }

  private static Player bestFirst(BestFirstMinimaxSearch engine) {
    return (root, seed, budget) -> engine.from(root).maximizing(Node::payoff).search(budget);
  }

  private static Player alphaBetaUntil(AlphaBetaSearch engine) {
    return (root, seed, budget) ->
        engine.from(root).maximizing(Node::payoff).until(decided(root)).search(budget);
  }

  private static Player bestFirstUntil(BestFirstMinimaxSearch engine) {
    return (root, seed, budget) ->
        engine.from(root).maximizing(Node::payoff).until(decided(root)).search(budget);
  }

  private static DoublePredicate decided(Node root) {
    return value -> Math.abs(value) >= root.unit();
  }

  static Player uct(MonteCarloTreeSearch engine, boolean keepsTree, boolean proves) {
    return (root, seed, budget) -> {
      var query = keepsTree ? engine.continuingFrom(root) : engine.from(root);
      if (proves) {
        query.proving(root.unit());
      }
      return query.maximizing(Node::payoff).seed(seed).search(budget);
    };
  }

  private static JointPlayer joint(JointSearch engine) {
    return new JointPlayer() {
      @Override
      public <S extends Joint<S, Pick>> List<Decision<Pick>> search(
          S root, Payoff<S> payoff, long seed, Budget budget) {
        return engine.from(root).maximizing(payoff).seed(seed).search(budget);
      }
    };
  }

  private static Improver annealing(AnnealingSearch engine) {
    return (landscape, seed, budget) ->
        engine
            .from(landscape.start().clone())
            .maximizing(landscape::score)
            .trying(1, landscape.neighborhood())
            .seed(seed)
            .search(double[]::clone, budget);
  }

  private static Controller evolution(EvolutionSearch engine) {
    return (root, lastPlan, seed, budget) ->
        engine
            .from(root, Control::apply)
            .drawing(Push::any)
            .mutating(Push::near)
            .endingWhen(Control::isOver)
            .maximizing(Control::score)
            .startingFrom(lastPlan)
            .seed(seed)
            .search(budget);
  }
}

package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.yomi.search.ConnectFour.Drop;
import dev.yomi.search.Decision.Candidate;
import dev.yomi.search.OpponentSearchContractTest.Endless;
import dev.yomi.search.RandomGame.Branch;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Proofs, kept trees and priors. */
class StrongerUctTest {
  private static final Payoff<ConnectFour> RESULT = (end, p) -> Math.signum(end.score(p));
  private static final Payoff<RandomGame> SIGN = (end, p) -> Math.signum(end.score(p));

  private final MonteCarloTreeSearch uct = MonteCarloTreeSearch.builder().treeSize(60_000).build();

  private static long visits(Decision<?> decision) {
    return decision.candidates().stream().mapToLong(Candidate::visits).sum();
  }

  private static long inherited(Decision<?> decision) {
    return visits(decision) - decision.statistics().simulations();
  }

  /** Plays a whole game with a kept tree, so that proofs are also moved and taken up again. */
  @Property(seed = "4", tries = 300)
  void proofsAgreeWithAlphaBeta(@ForAll long seed, @ForAll boolean priors) {
    var exact = AlphaBetaSearch.builder().tableSize(1000).build();
    for (var game = new RandomGame(seed, 2, Long.MAX_VALUE, 6, 0); ; ) {
      var query = uct.continuingFrom(game).maximizing(SIGN).proving(1).seed(seed);
      if (priors) {
        query.preferring((state, branch) -> 1 + branch.index());
      }
      Decision<Branch> decision = query.search(Budget.children(20_000));
      if (decision.action().isEmpty()) {
        return;
      }
      double value = exact.from(game).maximizing(SIGN).search().value();
      StopReason reason = decision.statistics().stopReason();
      // A draw need not be proved, since the search does not try to refute worse moves.
      if (value != 0 || reason != StopReason.BUDGET_SPENT) {
        assertThat(reason)
            .isEqualTo(value > 0 ? StopReason.GOAL_FOUND : StopReason.SPACE_EXHAUSTED);
        assertThat(decision.value()).isEqualTo(value);
        RandomGame end =
            decision.principalVariation().stream().reduce(game, RandomGame::apply, (a, b) -> b);
        end.forEachAction(branch -> assertThat(branch).as("a move after the proved line").isNull());
        assertThat(SIGN.of(end, game.player()) + 0.0).isEqualTo(value);
      }
      RandomGame child = game.apply(decision.action().orElseThrow());
      double after = exact.from(child).maximizing(SIGN).search().value();
      assertThat((child.player() == game.player() ? after : -after) + 0.0).isEqualTo(value);
      game = child;
    }
  }

  @Property(seed = "5", tries = 100)
  void provesWhatEachOfThreePlayersGetsByLookingAfterThemselves(@ForAll long seed) {
    var root = new RandomGame(seed, 3, Long.MAX_VALUE, 2, 0);
    Payoff<RandomGame> own = (end, player) -> Keys.combine(end.id(), player) >>> 40;
    var query = uct.from(root).maximizing(own).proving(Double.POSITIVE_INFINITY);
    Decision<Branch> decision = query.search(Budget.children(20_000));
    assertThat(decision.statistics().stopReason()).isEqualTo(StopReason.SPACE_EXHAUSTED);
    assertThat(decision.value()).isEqualTo(own.of(bestEnd(root, own), root.player()));
  }

  private static RandomGame bestEnd(RandomGame state, Payoff<RandomGame> payoff) {
    List<RandomGame> ends = new ArrayList<>();
    state.forEachAction(branch -> ends.add(bestEnd(state.apply(branch), payoff)));
    int mover = state.player();
    return ends.stream()
        .reduce((a, b) -> payoff.of(a, mover) >= payoff.of(b, mover) ? a : b)
        .orElse(state);
  }

  @Test
  void playsAWinInOneAtOnceAndAvoidsAProvedLoss() {
    var win = uct.from(ConnectFour.after("121212")).maximizing(RESULT).proving(1);
    Decision<Drop> won = win.search(Budget.children(10_000));
    assertThat(won.principalVariation()).containsExactly(new Drop(0));
    assertThat(won.statistics().simulations()).isLessThanOrEqualTo(7);

    var block = uct.from(ConnectFour.after("12121")).maximizing(RESULT).proving(1);
    Decision<Drop> blocked = block.search(Budget.children(3000));
    assertThat(blocked.action()).contains(new Drop(0));
    assertThat(blocked.candidates().subList(1, 7)).allMatch(each -> each.value() == -1);
  }

  /** Two digits are picked in turn, and the first player loses by what stands at them. */
  private record Margins(String digits) implements TurnBased<Margins, Branch> {
    @Override
    public int player() {
      return digits.length() % 2;
    }

    @Override
    public void forEachAction(Consumer<? super Branch> consumer) {
      for (int digit = 0; digit < 2 && digits.length() < 2; digit++) {
        consumer.accept(new Branch(digit));
      }
    }

    @Override
    public Margins apply(Branch branch) {
      return new Margins(digits + branch.index());
    }

    double score(int player) {
      return List.of(1, 9, 1, 3).get(Integer.parseInt(digits, 2)) * (player == 0 ? -1 : 1);
    }
  }

  @Test
  void anOpponentsFirstWinIsNotTakenForItsBest() {
    for (int seed = 0; seed < 50; seed++) {
      var query = uct.from(new Margins("")).maximizing(Margins::score).proving(1).seed(seed);
      Decision<Branch> decision = query.search(Budget.children(1000));
      assertThat(decision.statistics().stopReason()).isEqualTo(StopReason.SPACE_EXHAUSTED);
      assertThat(decision.candidates())
          .extracting(Decision.Candidate::value)
          .containsExactly(-3.0, -9.0);
    }
  }

  @Test
  void aKeptTreeWithProofsBeatsPlainUct() {
    var plain = MonteCarloTreeSearch.builder().treeSize(5000).build();
    int games = 500;
    double sum = 0;
    double squares = 0;
    for (int game = 0; game < games; game++) {
      var board = ConnectFour.after("");
      for (int ply = 0; ; ply++) {
        var query =
            board.player() == game % 2 ? uct.continuingFrom(board).proving(1) : plain.from(board);
        var drop = query.maximizing(RESULT).seed(100L * game + ply).search(Budget.children(500));
        if (drop.action().isEmpty()) {
          break;
        }
        board = board.apply(drop.action().orElseThrow());
      }
      double points = (1 + RESULT.of(board, game % 2)) / 2;
      sum += points;
      squares += points * points;
    }
    double mean = sum / games;
    double margin = 1.96 * Math.sqrt((squares / games - mean * mean) / games);
    assertThat(mean - margin).isGreaterThan(0.5);
  }

  private Decision<Drop> continuing(String columns, int children) {
    var query = uct.continuingFrom(ConnectFour.after(columns)).maximizing(RESULT);
    return query.search(Budget.children(children));
  }

  @Test
  void inheritsTheVisitsOfTheNewRootAndNoOthers() {
    Decision<Drop> first = continuing("", 200_000);
    assertThat(inherited(first)).isZero();
    assertThat(inherited(continuing("", 0))).isEqualTo(visits(first));

    // The first visit of a position is a playout from it.
    String best = "" + (first.action().orElseThrow().column() + 1);
    Decision<Drop> reply = continuing(best, 7);
    assertThat(inherited(reply)).isEqualTo(first.candidates().get(0).visits() - 1);
    List<Drop> line = first.principalVariation();
    assertThat(reply.principalVariation()).isEqualTo(line.subList(1, line.size()));

    assertThat(inherited(continuing(best + "44", 1000))).isPositive();
    assertThat(inherited(continuing("1177", 1000))).isZero();
  }

  @Property(seed = "6", tries = 30)
  void aFullTreeIsFreedForTheNextTurn(@ForAll @IntRange(min = 9, max = 2000) int size) {
    var small = MonteCarloTreeSearch.builder().treeSize(size).build();
    var board = ConnectFour.after("");
    for (int ply = 0; ply < 6; ply++) {
      var decision = small.continuingFrom(board).maximizing(RESULT).search(Budget.children(20_000));
      assertThat(decision.statistics().stopReason()).isEqualTo(StopReason.BUDGET_SPENT);
      assertThat(decision.candidates()).extracting(Candidate::action).doesNotHaveDuplicates();
      assertThat(decision.statistics().depth()).isGreaterThan(size > 100 ? 1 : 0);
      board = board.apply(decision.action().orElseThrow());
    }
  }

  @Test
  void keepsItsDeadlineWhileItLooksForTheNewRoot() {
    var now = new AtomicLong();
    var old = new Endless(1, 30, () -> now.addAndGet(100_000));
    var shallow = MonteCarloTreeSearch.builder().playoutDepth(0).build();
    shallow.from(old).maximizing((end, player) -> 0).search(Budget.children(50_000));
    now.set(0);
    Budget budget = Budget.millis(3, now::get);
    var query = shallow.continuingFrom(new Endless(2, 1, old.work()));
    assertThat(query.maximizing((end, player) -> 0).search(budget).action()).isPresent();
    assertThat(now.get() / 1e6).isBetween(3.0, 4.0);
    assertThat(budget.trace()).as("looking in vain is on record too").contains("k");
  }

  @Test
  void keepsATreeThroughChance() {
    var start = new Pig(6, 20, 0, 0, 0, 0, false);
    uct.from(start).maximizing(Pig::result).search(Budget.children(50_000));
    var rolled = start.apply(Pig.Step.ROLL).apply(Pig.Step.FOUR);
    var query = uct.continuingFrom(rolled).maximizing(Pig::result);
    assertThat(inherited(query.search(Budget.children(1000)))).isGreaterThan(100);
  }

  @Test
  void startsAfreshWhenTheTreeCannotServe() {
    var board = ConnectFour.after("");
    continuing("", 5000);
    var query = uct.continuingFrom(board).maximizing(RESULT);
    assertThat(inherited(query.proving(1).search(Budget.children(5000)))).isZero();

    var filtered = uct.continuingFrom(board).maximizing(RESULT);
    filtered.filtering((state, drop) -> drop.column() != 0).search(Budget.children(5000));
    filtered.filtering((state, drop) -> drop.column() != 3);
    assertThat(filtered.search(Budget.children(5000)).share(new Drop(3))).isZero();

    var failing = uct.continuingFrom(board).maximizing((end, player) -> Double.NaN);
    assertThatIllegalArgumentException().isThrownBy(() -> failing.search(Budget.children(5000)));
    assertThat(inherited(continuing("", 100))).isZero();
  }

  @Test
  void priorsFindALineInAGameTooWideToTry() {
    // Only action 7 and then 7 again pays, among 200 each.
    var root = new OneWay(0, 0);
    var query = uct.from(root).maximizing((end, player) -> end.sevens() == 2 ? 1 : 0);
    assertThat(query.search(Budget.children(400)).value()).isZero();
    query.preferring((state, branch) -> branch.index() % 50 == 7 ? 100 : 0.1);
    Decision<Branch> decision = query.search(Budget.children(400));
    assertThat(decision.principalVariation()).containsExactly(new Branch(7), new Branch(7));
    assertThat(decision.candidates()).hasSizeLessThan(20);
  }

  record OneWay(int moves, int sevens) implements TurnBased<OneWay, Branch> {
    @Override
    public int player() {
      return 0;
    }

    @Override
    public void forEachAction(Consumer<? super Branch> consumer) {
      Endless.of(moves < 2 ? 200 : 0).forEachAction(consumer);
    }

    @Override
    public OneWay apply(Branch branch) {
      return new OneWay(moves + 1, sevens + (branch.index() == 7 ? 1 : 0));
    }
  }

  @Test
  void resultsOverruleAWrongPrior() {
    var query = uct.from(ConnectFour.after("12121")).maximizing(RESULT);
    query.preferring((board, drop) -> drop.column() == 0 ? 1 : 5);
    assertThat(query.search(Budget.children(100_000)).action()).contains(new Drop(0));
  }

  @Test
  void refusesWhatCannotWork() {
    var query = uct.from(Endless.of(2)).maximizing((state, player) -> 0);
    query.preferring((state, branch) -> Double.NaN);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> query.search(Budget.children(9)))
        .withMessageContainingAll("prior", "NaN", "Endless[id=");
    assertThatIllegalArgumentException().isThrownBy(() -> query.proving(Double.NaN));
  }
}

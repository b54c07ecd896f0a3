package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.yomi.search.RandomGame.Branch;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What every search with an opponent promises. */
@ParameterizedClass
@MethodSource("searches")
class OpponentSearchContractTest {
  private static final long SLOW_NANOS = 100_000;
  private static final Payoff<Endless> NOISE = (state, player) -> Keys.mix(state.id() + player) % 9;

  interface Search {
    Decision<Branch> run(Endless root, Payoff<Endless> payoff, Budget budget);
  }

  /** A game that never ends, played in turns or at once. Each child runs {@code work}. */
  record Endless(long id, int branches, Runnable work)
      implements TurnBased<Endless, Branch>, Joint<Endless, Branch> {
    static Endless of(int branches) {
      return new Endless(1, branches, () -> {});
    }

    @Override
    public void forEachAction(Consumer<? super Branch> consumer) {
      for (int index = 0; index < branches; index++) {
        consumer.accept(new Branch(index));
      }
    }

    @Override
    public void forEachAction(int player, Consumer<? super Branch> consumer) {
      forEachAction(consumer);
    }

    @Override
    public Endless apply(Branch branch) {
      work.run();
      return new Endless(Keys.combine(id, branch.index()), branches, work);
    }

    @Override
    public Endless apply(List<Branch> actions, RandomGenerator chance) {
      return apply(new Branch(actions.hashCode() + chance.nextInt(2)));
    }

    @Override
    public int players() {
      return 3;
    }

    @Override
    public int side(int player) {
      return player % 2;
    }

    @Override
    public int player() {
      return (int) id & 1;
    }
  }

  private final Search search;

  OpponentSearchContractTest(Search search) {
    this.search = search;
  }

  static Stream<Named<Search>> searches() {
    var alphaBeta = AlphaBetaSearch.builder().tableSize(1000).build();
    var uct = MonteCarloTreeSearch.builder().treeSize(1000).playoutDepth(5).build();
    var duct = JointSearch.decoupled().treeSize(1000).playoutDepth(0).build();
    var smitsimax = JointSearch.smitsimax().treeSize(1000).playoutDepth(2).build();
    var joint = JointSearch.decoupled().treeSize(1000).depth(4).build();
    var bestFirst = BestFirstMinimaxSearch.builder().treeSize(60_000).build();
    return Stream.of(
        Named.of("alpha-beta", (s, p, b) -> alphaBeta.from(s).maximizing(p).search(b)),
        Named.of(
            "ordered alpha-beta",
            (s, p, b) -> alphaBeta.from(s).maximizing(p).ordering((t, a) -> a.index()).search(b)),
        Named.of("best-first minimax", (s, p, b) -> bestFirst.from(s).maximizing(p).search(b)),
        Named.of("UCT", (s, p, b) -> uct.from(s).maximizing(p).search(b)),
        Named.of(
            "UCT in sampled worlds",
            (s, p, b) -> uct.from(s).maximizing(p).sampling(r -> s).search(b)),
        Named.of(
            "UCT with proofs and priors",
            (s, p, b) ->
                uct.from(s).maximizing(p).proving(8).preferring((t, a) -> a.index()).search(b)),
        Named.of("Smitsimax", (s, p, b) -> smitsimax.from(s).maximizing(p).search(b).get(2)),
        Named.of(
            "decoupled UCT to a depth", (s, p, b) -> joint.from(s).maximizing(p).search(b).get(1)),
        Named.of("decoupled UCT", (s, p, b) -> duct.from(s).maximizing(p).search(b).get(1)));
  }

  @Test
  void spendsExactlyItsChildrenAndAlwaysHasAMove() {
    for (int children : new int[] {0, 1, 2, 7, 100, 50_000}) {
      var applied = new AtomicLong();
      Budget budget = Budget.children(children);
      var decision = search.run(new Endless(1, 3, applied::incrementAndGet), NOISE, budget);
      assertThat(decision.action()).isPresent();
      assertThat(decision.value()).isBetween(-9.0, 9.0);
      assertThat(decision.statistics().stopReason()).isEqualTo(StopReason.BUDGET_SPENT);
      assertThat(decision.statistics().children()).isEqualTo(children);
      assertThat(budget.childrenSpent()).isEqualTo(children);
      // The check that the root equals its copy builds a few children of its own.
      assertThat(applied.intValue()).isBetween(children, children + 8);
    }
  }

  @Test
  void hasAMoveWhenTheRootAloneOutgrowsItsMemory() {
    assertThat(search.run(Endless.of(5000), NOISE, Budget.children(99)).action()).isPresent();
  }

  @Test
  void hasNoMoveWhenTheGameIsOver() {
    var decision = search.run(Endless.of(0), (state, player) -> 4, Budget.children(9));
    assertThat(decision.action()).isEmpty();
    assertThat(decision.value()).isEqualTo(4);
    assertThat(decision.statistics().stopReason()).isEqualTo(StopReason.SPACE_EXHAUSTED);
  }

  @Test
  void endsWithinAMillisecondOfTheDeadlineWhenChildrenOrPayoffsAreSlow() {
    for (int branches : new int[] {2, 30, 300}) {
      for (int millis = 1; millis <= 50; millis += 7) {
        var now = new AtomicLong();
        var slowRoot = new Endless(1, branches, () -> now.addAndGet(SLOW_NANOS));
        search.run(slowRoot, NOISE, Budget.millis(millis, now::get));
        assertThat(now.getAndSet(0) / 1e6).isBetween(millis + 0.0, millis + 1.0);

        Payoff<Endless> slowPayoff = (state, player) -> now.addAndGet(SLOW_NANOS) % 7;
        search.run(Endless.of(branches), slowPayoff, Budget.millis(millis, now::get));
        assertThat(now.get() / 1e6).isBetween(millis + 0.0, millis + 1.0);
      }
    }
  }

  @Test
  void keepsItsDeadlineAfterALoopWhoseChildrenWereCheap() {
    var now = new AtomicLong();
    Budget budget = Budget.millis(40, now::get);
    for (int child = 0; child < 600; child++) {
      assertThat(budget.spend()).isTrue();
    }
    now.set(39_000_000);
    search.run(new Endless(1, 4, () -> now.addAndGet(SLOW_NANOS)), NOISE, budget);
    assertThat(now.get() / 1e6).isBetween(40.0, 41.0);
  }

  @Test
  void repeatsATimedSearchFromItsTrace() {
    var now = new AtomicLong();
    Budget timed = Budget.millis(3, now::get);
    var first = search.run(new Endless(1, 4, () -> now.addAndGet(700)), NOISE, timed);
    search.run(Endless.of(5), NOISE, Budget.children(500));
    assertThat(search.run(Endless.of(4), NOISE, Budget.replay(timed.trace())))
        .hasToString(first.toString());
  }

  @Test
  void stopsWhenInterrupted() {
    var root = new Endless(1, 3, Thread.currentThread()::interrupt);
    var decision = search.run(root, NOISE, Budget.children(1_000_000));
    assertThat(Thread.interrupted()).isTrue();
    assertThat(decision.statistics().stopReason()).isEqualTo(StopReason.INTERRUPTED);
    assertThat(decision.action()).isPresent();
  }

  @Test
  void refusesNaNNamingTheStateAndWorksAfterwards() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> search.run(Endless.of(2), (s, p) -> Double.NaN, Budget.children(99)))
        .withMessageContainingAll("NaN", "Endless[id=");
    assertThat(search.run(Endless.of(2), NOISE, Budget.children(99)).action()).isPresent();
  }

  @Test
  void refusesANestedSearchOnTheSameEngine() {
    Payoff<Endless> nested = (s, p) -> search.run(s, NOISE, Budget.children(9)).value();
    assertThatIllegalStateException()
        .isThrownBy(() -> search.run(Endless.of(2), nested, Budget.children(99)))
        .withMessageContaining("already searching");
  }
}

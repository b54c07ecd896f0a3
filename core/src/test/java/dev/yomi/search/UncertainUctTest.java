package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.DoublePredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** UCT with chance and with hidden information. */
class UncertainUctTest {
  private final MonteCarloTreeSearch uct = MonteCarloTreeSearch.create();

  record Word(String text) implements Action {}

  private static void offer(String words, Consumer<? super Word> consumer) {
    words.chars().forEach(letter -> consumer.accept(new Word(Character.toString(letter))));
  }

  /** Play (p), and then a coin lands three times: heads (h) by its weight, tails (t) by 1. */
  record Coins(double heads, String line) implements TurnBased<Coins, Word> {
    @Override
    public int player() {
      return line.isEmpty() ? 0 : CHANCE;
    }

    @Override
    public void forEachAction(Consumer<? super Word> consumer) {
      offer(line.isEmpty() ? "p" : line.length() < 4 ? "ht" : "", consumer);
    }

    @Override
    public double chanceWeight(Word outcome) {
      return outcome.text().equals("h") ? heads : 1;
    }

    @Override
    public Coins apply(Word word) {
      return new Coins(heads, line + word.text());
    }

    double count(int player) {
      assertThat(player).isZero();
      return line.chars().filter(letter -> letter == 'h').count();
    }
  }

  /**
   * A coin lies hidden. Stopping (s) pays 0.6. Going on (g) leads to a guess (h or t), which pays 1
   * if right: a sure win in each world apart, but worth 0.5. Where it is offered, a peek (p) costs
   * 0.1, and the other player then says what the coin shows, before the guess.
   */
  record Guess(String coin, boolean mayPeek, String line) implements TurnBased<Guess, Word> {
    @Override
    public int player() {
      return line.equals("p") ? 1 : 0;
    }

    @Override
    public void forEachAction(Consumer<? super Word> consumer) {
      String words =
          switch (line) {
            case "" -> mayPeek ? "sgp" : "sg";
            case "p" -> coin;
            case "g", "ph", "pt" -> "ht";
            default -> "";
          };
      offer(words, consumer);
    }

    @Override
    public Guess apply(Word word) {
      return new Guess(coin, mayPeek, line + word.text());
    }

    Guess deal(SplittableRandom random) {
      return new Guess(random.nextBoolean() ? "h" : "t", mayPeek, line);
    }

    double worth(int player) {
      double prize = line.equals("s") ? 0.6 : line.endsWith(coin) ? 1 : 0;
      return prize - (line.startsWith("p") ? 0.1 : 0) + (line.isEmpty() ? coin.charAt(0) : 0);
    }
  }

  /** After the first move the world says who picks: player 0 wants h, and player 1 wants t. */
  record Unknown(int picker, String line) implements TurnBased<Unknown, Word> {
    @Override
    public int player() {
      return line.isEmpty() ? 0 : picker;
    }

    @Override
    public void forEachAction(Consumer<? super Word> consumer) {
      offer(line.isEmpty() ? "g" : line.length() == 1 ? "ht" : "", consumer);
    }

    @Override
    public Unknown apply(Word word) {
      return new Unknown(picker, line + word.text());
    }
  }

  @Test
  void findsTheOptimalMoveOfPig() {
    List<Boolean> right = playPig(6, 20, gain -> Math.abs(gain) >= 0.02, 13);
    assertThat(right).hasSizeGreaterThan(250);
    assertThat(Collections.frequency(right, true)).isGreaterThan((int) (0.95 * right.size()));
  }

  /** With a six-sided die and a small goal, holding is never clearly better. */
  @Test
  void holdsInPigWhereThatIsRight() {
    assertThat(playPig(3, 12, gain -> gain <= -0.02, 1)).hasSizeGreaterThan(5).containsOnly(true);
  }

  /** Whether UCT is right in every nth position whose gain from rolling passes a test. */
  private List<Boolean> playPig(int faces, int goal, DoublePredicate counts, int nth) {
    var exact = new Pig.Solution(faces, goal);
    List<Boolean> right = new ArrayList<>();
    int positions = 0;
    for (int mine = 0; mine < goal; mine++) {
      for (int theirs = 0; theirs < goal; theirs++) {
        for (int total = 2; mine + total < goal; total++) {
          double gain = exact.rolling(mine, theirs, total) - exact.holding(mine, theirs, total);
          if (counts.test(gain) && positions++ % nth == 0) {
            var query = uct.from(new Pig(faces, goal, mine, theirs, total, 0, false));
            var step =
                query.maximizing(Pig::result).seed(positions).search(Budget.children(30_000));
            right.add(step.action().orElseThrow() == (gain > 0 ? Pig.Step.ROLL : Pig.Step.HOLD));
          }
        }
      }
    }
    return right;
  }

  /** The small tree leaves chance to the playouts. */
  @ParameterizedTest
  @ValueSource(ints = {4, 1000})
  void outcomesComeByTheirWeightsWhateverThePolicyOrTheFilter(int treeSize) {
    var engine = MonteCarloTreeSearch.builder().treeSize(treeSize).build();
    var root = new Coins(3, "");
    for (var query :
        List.of(
            engine.from(root),
            engine.from(root).sampling(random -> root),
            engine.from(root).proving(3),
            engine.from(root).filtering((state, word) -> word.text().equals("t")),
            engine.from(root).playingOut((state, player, words, random) -> words.get(0)),
            engine.from(root).drawing((state, player, random) -> null))) {
      var decision = query.maximizing(Coins::count).search(Budget.children(20_000));
      assertThat(decision.value()).isCloseTo(2.25, within(0.04));
      assertThat(decision.principalVariation()).containsExactly(new Word("p"));
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {Double.NaN, 0, -1, Double.POSITIVE_INFINITY})
  void refusesAWeightThatIsNoneNamingTheState(double weight) {
    var query = uct.from(new Coins(weight, "")).maximizing(Coins::count);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> query.search(Budget.children(99)))
        .withMessageContainingAll("chance weight", "is " + weight, "Coins[");
  }

  @Test
  void refusesToDecideForChance() {
    var query = uct.from(new Coins(1, "p")).maximizing(Coins::count);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> query.search(Budget.children(99)))
        .withMessageContaining("chance moves at Coins[");
  }

  private Decision<Word> guess(Guess view, long seed, int children) {
    var query = uct.from(view).maximizing(Guess::worth).sampling(view::deal);
    return query.seed(seed).search(Budget.children(children));
  }

  @Test
  void isRightWhereSolvingEachWorldApartIsWrong() {
    for (String coin : List.of("h", "t")) {
      var world = new Guess(coin, false, "");
      var solved = AlphaBetaSearch.create().from(world).maximizing(Guess::worth).search();
      assertThat(solved.action()).contains(new Word("g"));
      for (int seed = 0; seed < 20; seed++) {
        assertThat(guess(world, seed, 2000).action()).contains(new Word("s"));
      }
    }
  }

  @Test
  void paysForInformationThatItCanUse() {
    for (int seed = 0; seed < 20; seed++) {
      assertThat(guess(new Guess("h", true, ""), seed, 10_000).action()).contains(new Word("p"));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 10, 1000})
  void theDecisionDoesNotDependOnTheTrueWorld(int children) {
    var heads = guess(new Guess("h", true, ""), 5, children);
    var tails = guess(new Guess("t", true, ""), 5, children);
    assertThat(tails).hasToString(heads.toString());
    assertThat(tails.candidates()).hasToString(heads.candidates().toString());
  }

  @Test
  void eachPlayerWhoMayMoveAtANodeHasStatisticsOfTheirOwn() {
    var decision =
        uct.from(new Unknown(0, ""))
            .maximizing((end, player) -> end.line().equals(player == 0 ? "gh" : "gt") ? 1 : 0)
            .sampling(random -> new Unknown(random.nextInt(4) == 0 ? 1 : 0, ""))
            .search(Budget.children(20_000));
    assertThat(decision.value()).isCloseTo(0.75, within(0.02));
  }

  @Test
  void refusesAWorldThatContradictsTheRoot() {
    var query = uct.from(new Guess("h", true, "")).maximizing(Guess::worth);
    query.sampling(random -> new Guess("t", false, ""));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> query.search(Budget.children(99)))
        .withMessageContainingAll("the root's actions", "Guess[coin=t");
    assertThatIllegalStateException()
        .isThrownBy(() -> query.proving(1).search(Budget.children(99)))
        .withMessageContaining("sampling cannot be joined");
  }
}

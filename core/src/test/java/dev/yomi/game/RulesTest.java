package dev.yomi.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yomi.bot.BotFactory;
import dev.yomi.bot.BotRunner;
import dev.yomi.bot.BotRuntime;
import dev.yomi.bot.Input;
import dev.yomi.bot.Parameters;
import dev.yomi.check.RefereeCheck;
import dev.yomi.game.internal.MoveNames;
import dev.yomi.learn.Features;
import dev.yomi.search.Action;
import dev.yomi.search.Joint;
import dev.yomi.search.Keyed;
import dev.yomi.search.Payoff;
import dev.yomi.search.TurnBased;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Games of each kind, played through their referee by the bots that they are given. */
class RulesTest {
  record Pick(int number) implements Action {}

  /** Players take one to three stones in turn, and whoever takes the last wins. */
  record Heap(int stones, int player, int players) implements TurnBased<Heap, Pick> {
    @Override
    public void forEachAction(Consumer<? super Pick> consumer) {
      IntStream.rangeClosed(1, Math.min(3, stones)).mapToObj(Pick::new).forEach(consumer);
    }

    @Override
    public Heap apply(Pick pick) {
      return new Heap(stones - pick.number, (player + 1) % players, players);
    }
  }

  static class Nim implements Rules<Heap, Pick> {
    @Override
    public Heap start(RandomGenerator random) {
      return new Heap(21, 0, 2);
    }

    @Override
    public double result(Heap end, int player) {
      return end.stones == 0 && end.player == (player + 1) % end.players ? 1 : 0;
    }

    /** Far larger than a win, and no help. */
    @Override
    public Optional<Payoff<Heap>> evaluation() {
      return Optional.of((heap, player) -> 1000.0 * heap.stones * player);
    }
  }

  /** Both bid a card at once for a random prize, five times. The higher bid takes the prize. */
  record Auction(List<Integer> hands, int prize, int lead) implements Joint<Auction, Pick> {
    @Override
    public int players() {
      return 2;
    }

    @Override
    public void forEachAction(int player, Consumer<? super Pick> consumer) {
      IntStream.range(0, 5)
          .filter(card -> (hands.get(player) >> card & 1) == 1)
          .mapToObj(Pick::new)
          .forEach(consumer);
    }

    @Override
    public Auction apply(List<Pick> bids, RandomGenerator chance) {
      int first = bids.get(0).number;
      int second = bids.get(1).number;
      var left = List.of(hands.get(0) ^ 1 << first, hands.get(1) ^ 1 << second);
      return new Auction(
          left, 1 << chance.nextInt(5), lead + prize * Integer.compare(first, second));
    }
  }

  static class Bidding implements Rules<Auction, Pick> {
    @Override
    public Auction start(RandomGenerator random) {
      return new Auction(List.of(31, 31), 1 << random.nextInt(5), 0);
    }

    @Override
    public double result(Auction end, int player) {
      return end.lead * (1 - 2 * player);
    }

    @Override
    public Optional<Payoff<Auction>> evaluation() {
      return Optional.of((auction, player) -> result(auction, player) + auction.hands.get(player));
    }
  }

  /** Each player is shown a secret number, and then says whether it is the higher one. */
  record Secrets(List<Integer> numbers, List<Integer> said) implements TurnBased<Secrets, Pick> {
    @Override
    public int player() {
      return said.size() % 2;
    }

    @Override
    public void forEachAction(Consumer<? super Pick> consumer) {
      IntStream.range(0, said.size() < 2 ? 2 : 0).mapToObj(Pick::new).forEach(consumer);
    }

    @Override
    public Secrets apply(Pick pick) {
      return new Secrets(numbers, Stream.concat(said.stream(), Stream.of(pick.number)).toList());
    }
  }

  static class Guessing implements Rules<Secrets, Pick> {
    private final int range;

    Guessing(int range) {
      this.range = range;
    }

    @Override
    public Secrets start(RandomGenerator random) {
      return new Secrets(List.of(random.nextInt(range), random.nextInt(range)), List.of());
    }

    @Override
    public double result(Secrets end, int player) {
      boolean isHigher = end.numbers.get(player) > end.numbers.get(1 - player);
      return end.said.size() == 2 && (end.said.get(player) == 1) == isHigher ? 2 : 0;
    }

    @Override
    public Optional<String> known(Secrets position, int player) {
      return Optional.of("" + position.numbers.get(player));
    }
  }

  private static Referee play(Rules<?, ?> rules, long seed, String... names) {
    List<BotRunner> seats = new ArrayList<>();
    for (String name : names) {
      var bot =
          rules.bots().stream().filter(each -> each.name().equals(name)).findAny().orElseThrow();
      seats.add(BotRunner.of(bot, Parameters.of(bot).with("nodes=3000")));
    }
    Referee referee = rules.newReferee(seed, 1);
    while (!referee.isOver()) {
      referee.answer(seats.get(referee.player()).answer(Input.of(referee.input()), line -> {}));
    }
    assertThat(referee.failure(referee.player())).isEmpty();
    return referee;
  }

  private static double meanScore(Rules<?, ?> rules, int games, String... names) {
    return IntStream.range(0, games)
        .mapToLong(seed -> play(rules, seed, names).score(0))
        .average()
        .orElseThrow();
  }

  @Test
  void eachKindPassesTheChecks() {
    Stream.of(new Nim(), new Bidding(), new Guessing(10))
        .forEach(rules -> RefereeCheck.standard().matches(5).verify(rules));
    assertThat(new Nim().bots())
        .extracting(BotFactory::name)
        .containsExactly("random", "uct", "alphabeta");
    assertThat(new Guessing(9).bots())
        .extracting(BotFactory::name)
        .containsExactly("random", "uct");
  }

  @Test
  void aWinCountsForMoreThanAnyEvaluation() {
    assertThat(meanScore(new Nim(), 5, "alphabeta", "uct")).isEqualTo(100);
  }

  @ParameterizedTest
  @ValueSource(strings = {"uct", "alphabeta"})
  void theSearchesBeatRandomPlayAtSimultaneousMoves(String bot) {
    assertThat(meanScore(new Bidding(), 40, bot, "random")).isGreaterThan(3);
    assertThat(meanScore(new Bidding(), 40, "random", bot)).isLessThan(-3);
  }

  /** A race to 100. Move 0 walks 10; move 1 throws for a win at 1 in 50, or else a new start. */
  record Race(List<Integer> places, int mover, boolean throwing) implements TurnBased<Race, Pick> {
    @Override
    public int player() {
      return throwing ? CHANCE : mover;
    }

    @Override
    public void forEachAction(Consumer<? super Pick> consumer) {
      int count = places.contains(100) ? 0 : throwing ? 50 : 2;
      IntStream.range(0, count).mapToObj(Pick::new).forEach(consumer);
    }

    @Override
    public Race apply(Pick pick) {
      if (!throwing && pick.number == 1) {
        return new Race(places, mover, true);
      }
      List<Integer> after = new ArrayList<>(places);
      after.set(mover, !throwing ? places.get(mover) + 10 : pick.number == 0 ? 100 : 0);
      return new Race(after, 1 - mover, false);
    }
  }

  static class Racing implements Rules<Race, Pick> {
    @Override
    public Race start(RandomGenerator random) {
      return new Race(List.of(30, 0), 0, false);
    }

    @Override
    public double result(Race end, int player) {
      return end.places.get(player) / 100;
    }

    @Override
    public Optional<Payoff<Race>> evaluation() {
      return Optional.of((race, player) -> race.places.get(player));
    }
  }

  @Test
  void aLeadIsNotStakedOnALongShot() {
    BotFactory alphaBeta = new Racing().bots().get(2);
    var bot = BotRunner.of(alphaBeta, Parameters.of(alphaBeta).with("depth=2,nodes=3000"));
    assertThat(bot.answer(Input.of(new Racing().newReferee(1, 1).input()), line -> {}))
        .isEqualTo("0");
  }

  @Test
  void anEventTellsWhatChanceDid() {
    Referee referee = new Racing().newReferee(1, 1);
    referee.answer("1");
    assertThat(referee.events().get(0).text()).matches("plays 1; chance gives \\d+");
  }

  @Test
  void theProtocolGivesTheNewsThePositionAndTheMoves() {
    Referee referee = new Nim().newReferee(1, 1);
    referee.answer(" 3 ");
    assertThat(String.join("|", referee.input()))
        .matches(
            "1\\|2\\|start -?\\d+\\|0 3\\|1\\|Heap\\[stones=18, player=1, players=2]\\|3\\|1\\|2\\|3");
    referee.answer("4");
    assertThat(referee.failure(1)).contains("\"4\" is not a legal move");
  }

  @Test
  void onlyAGameWithOneStartGetsOpenings() {
    assertThat(
            IntStream.range(0, 200)
                .mapToObj(seed -> new Nim().newReferee(seed, 2).textFor(0))
                .distinct())
        .hasSizeGreaterThan(4);
    assertThat(
            IntStream.range(0, 20)
                .mapToObj(seed -> new Nim().newReferee(seed, 1).textFor(0))
                .distinct())
        .hasSize(1);
    assertThat(new Bidding().newReferee(1, 2).input())
        .isEqualTo(new Bidding().newReferee(1, 1).input());
  }

  @Test
  void aBotIsShownOnlyWhatItsPlayerKnows() {
    var rules = new Guessing(1_000_000_000);
    Referee referee = rules.newReferee(1, 2);
    String secret = referee.textFor(0).orElseThrow();
    referee.answer("1");
    List<String> input = referee.input();
    assertThat(input.subList(3, input.size()))
        .containsExactly("1", referee.textFor(1).orElseThrow(), "2", "0", "1");
    long told = Long.parseLong(input.get(2).replace("start ", ""));
    RandomGenerator fromTold = new SplittableRandom(told)::nextLong;
    assertThat(rules.start(fromTold).numbers.get(0)).isNotEqualTo(Integer.valueOf(secret));
    assertThat(referee.events()).isEmpty();
  }

  @Test
  void uctUsesWhatItKnowsAndNoMore() {
    // The best rule is right three times in four, a coin half the time, and a cheat always.
    assertThat(meanScore(new Guessing(20), 300, "uct", "random")).isBetween(1.3, 1.7);
  }

  @Test
  void aGameWithTooManyDealsMustGuess() {
    assertThatThrownBy(() -> play(new Guessing(1_000_000_000), 1, "uct", "random"))
        .hasMessageContaining("override Rules.guess");
    var guessing =
        new Guessing(1_000_000_000) {
          @Override
          public Optional<Secrets> guess(String known, int player, RandomGenerator random) {
            List<Integer> numbers = new ArrayList<>(start(random).numbers);
            numbers.set(player, Integer.valueOf(known));
            return Optional.of(new Secrets(numbers, Collections.nCopies(player, 0)));
          }
        };
    assertThat(meanScore(guessing, 300, "uct", "random")).isBetween(1.3, 1.7);
  }

  private static Nim nimOf(int players, int seats) {
    return new Nim() {
      @Override
      public Heap start(RandomGenerator random) {
        return new Heap(21, 0, players);
      }

      @Override
      public int seats() {
        return seats;
      }
    };
  }

  @Test
  void theSeatsMustBeThePlayers() {
    assertThatThrownBy(() -> nimOf(3, 2).newReferee(1, 1)).hasMessageContaining("override seats()");
    assertThatThrownBy(() -> nimOf(1, 2).newReferee(1, 1)).hasMessageContaining("override seats()");
    assertThat(meanScore(nimOf(3, 3), 30, "uct", "random", "random")).isGreaterThan(45);
    assertThat(meanScore(nimOf(1, 1), 1, "alphabeta")).isEqualTo(1);
  }

  @Test
  void aFunctionThatIgnoresThePlayerOrForgetsIsRefused() {
    Map<String, Rules<?, ?>> faulty =
        Map.of(
            "result() gives every player the same",
            new Nim() {
              @Override
              public double result(Heap end, int player) {
                return end.player;
              }
            },
            "evaluation() gives every player the same",
            new Nim() {
              @Override
              public Optional<Payoff<Heap>> evaluation() {
                return Optional.of((heap, player) -> heap.stones);
              }
            },
            "a feature must be 0 to 20",
            new Nim() {
              @Override
              public Optional<Features<Heap>> features() {
                return Optional.of(
                    Features.of(Heap.class, 21, (heap, on) -> on.accept(heap.stones))
                        .withSymmetry(same -> same));
              }
            },
            "known() must hold all",
            new Nim() {
              @Override
              public Optional<String> known(Heap heap, int player) {
                return Optional.of("nothing");
              }
            });
    faulty.forEach(
        (message, rules) -> {
          assertThatThrownBy(() -> RefereeCheck.standard().verify(rules))
              .hasMessageStartingWith(message);
          assertThatThrownBy(() -> rules.newReferee(1, 1)).hasMessageStartingWith(message);
        });
  }

  @SuppressWarnings("ArrayRecordComponent")
  record Circle(int[] cells, int player) implements TurnBased<Circle, Pick>, Keyed {
    @Override
    public void forEachAction(Consumer<? super Pick> consumer) {
      consumer.accept(new Pick(0));
    }

    @Override
    public Circle apply(Pick pick) {
      return new Circle(cells, 1 - player);
    }

    @Override
    public long key() {
      return player;
    }
  }

  record Endless(Supplier<int[]> cells) implements Rules<Circle, Pick> {
    @Override
    public Circle start(RandomGenerator random) {
      return new Circle(cells.get(), 0);
    }

    @Override
    public double result(Circle end, int player) {
      return player;
    }
  }

  @Test
  void aPositionMustShowItselfAndAGameInCirclesIsDrawn() {
    assertThatThrownBy(() -> new Endless(() -> new int[1]).newReferee(1, 1))
        .hasMessageContaining("give Circle a toString");
    Referee referee = play(new Endless(() -> null), 1, "random", "random");
    assertThat(referee.events().toString()).contains("tenth time");
    assertThat(referee.score(1)).isZero();
  }

  @Test
  void aBotCarriesOnFromItsMemory() {
    for (Rules<?, ?> rules : List.of(new Nim(), new Bidding())) {
      BotFactory uct = rules.bots().get(1);
      Parameters values = Parameters.of(uct).with("nodes=500,echo=true");
      List<BotRunner> seats = List.of(BotRunner.of(uct, values), BotRunner.of(uct, values));
      List<String> log = new ArrayList<>();
      Referee referee = rules.newReferee(1, 1);
      String answer = "";
      for (int turn = 0; turn < 5; turn++) {
        answer = seats.get(referee.player()).answer(Input.of(referee.input()), log::add);
        referee.answer(answer);
      }
      var out = new ByteArrayOutputStream();
      var echoed = new ByteArrayInputStream((log.get(log.size() - 1) + "\n").getBytes(UTF_8));
      BotRuntime.run(
          uct,
          Parameters.of(uct),
          echoed,
          new PrintStream(out, true, UTF_8),
          new PrintStream(OutputStream.nullOutputStream()));
      assertThat(out.toString(UTF_8).strip()).isEqualTo(answer);
    }
  }

  sealed interface Order extends Action {}

  record Cell(int x, int y) {}

  record Walk(Cell from, List<Integer> path) implements Order {}

  record Pass() implements Order {}

  @Test
  void aRecordIsNamedByItsComponents() {
    assertThat(
            Stream.of(new Pick(-3), new Walk(new Cell(1, 2), List.of(3, 4)), new Pass())
                .map(MoveNames::of))
        .containsExactly("-3", "Walk 1 2 3 4", "Pass");
  }
}

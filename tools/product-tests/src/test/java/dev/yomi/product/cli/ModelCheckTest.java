package dev.yomi.product.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.yomi.arena.Exchange;
import dev.yomi.arena.PlayerResult;
import dev.yomi.arena.Recording;
import dev.yomi.arena.TurnTimes;
import dev.yomi.arena.check.Coverage;
import dev.yomi.arena.check.ModelCheck;
import dev.yomi.bot.Input;
import dev.yomi.games.witchbrew.Duel;
import dev.yomi.games.witchbrew.Move;
import dev.yomi.games.witchbrew.TurnReader;
import dev.yomi.search.Action;
import dev.yomi.search.Joint;
import dev.yomi.search.State;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Models with planted faults, held to recordings of the right one. */
class ModelCheckTest {
  enum Step implements Action {
    WALK,
    RUN,
    WAIT,
    FLY
  }

  enum Fault {
    NONE,
    BOTH_RUN,
    SMALL_DIE,
    ENDS_LATE,
    NEVER_WAITS,
    SCORE
  }

  /**
   * Two runners move at once for six turns. Running gains a die's roll, unless both run; whoever
   * waits sits out the next turn too. Each is told its own place first, and never the other's mood.
   */
  record Race(int turn, List<Integer> places, int resting, int mood, Fault fault)
      implements Joint<Race, Step> {
    @Override
    public int players() {
      return 2;
    }

    @Override
    public void forEachAction(int player, Consumer<? super Step> consumer) {
      if (turn < (fault == Fault.ENDS_LATE ? 7 : 6) && resting != 1 << player) {
        Stream.of(Step.values())
            .filter(step -> step != Step.WAIT || fault != Fault.NEVER_WAITS)
            .forEach(consumer);
      }
    }

    @Override
    public Race apply(List<Step> steps, RandomGenerator chance) {
      List<Integer> next = new ArrayList<>();
      int waits = 0;
      for (int player = 0; player < 2; player++) {
        Step step = steps.get(player);
        boolean runs =
            step == Step.RUN && (steps.get(1 - player) != Step.RUN || fault == Fault.BOTH_RUN);
        int gain =
            runs ? 2 + chance.nextInt(fault == Fault.SMALL_DIE ? 5 : 6) : step == Step.WALK ? 1 : 0;
        next.add(places.get(player) + gain);
        waits |= step == Step.WAIT ? 1 << player : 0;
      }
      return new Race(turn + 1, next, waits, mood + 1, fault);
    }

    double score(int player) {
      return places.get(player) + (fault == Fault.SCORE ? 100 : 0);
    }

    List<String> input(int seat) {
      int own = seat == 0 ? resting : (resting >> 1 | resting << 1) & 3;
      return List.of(turn + " " + places.get(seat) + " " + places.get(1 - seat) + " " + own);
    }

    static Race read(Input in, Fault fault) {
      return new Race(
          in.nextInt("turn"),
          List.of(in.nextInt("mine"), in.nextInt("theirs")),
          in.nextInt("resting"),
          0,
          fault);
    }
  }

  private static Recording play(int seed) {
    var random = new SplittableRandom(seed);
    var race = new Race(0, List.of(0, 0), 0, 0, Fault.NONE);
    List<Exchange> exchanges = new ArrayList<>();
    while (race.turn < 6) {
      Step[] steps = new Step[2];
      for (int seat = 0; seat < 2; seat++) {
        if (!Joint.actionsOf(race, seat).isEmpty()) {
          steps[seat] = Step.values()[random.nextInt(3)];
          String answer = steps[seat].name().toLowerCase(Locale.ROOT) + " a message";
          exchanges.add(
              new Exchange(
                  seat, race.input(seat), Optional.of(answer), "", OptionalDouble.empty(), 0));
        }
      }
      race = race.apply(Arrays.asList(steps), random);
    }
    var players =
        race.places.stream()
            .map(place -> new PlayerResult("bot", place, null, TurnTimes.NONE))
            .toList();
    return new Recording("sdk:race", seed, 1, players, exchanges, List.of(), false);
  }

  private static final List<Recording> GAMES =
      IntStream.range(0, 30).mapToObj(ModelCheckTest::play).toList();

  private static ModelCheck<Race> check(Fault fault) {
    return ModelCheck.of(opening -> input -> Race.read(input, fault), Race::score).ignoring("mood");
  }

  @Test
  void theRightModelPassesAndIsToldWhatWasCovered(@TempDir Path folder) {
    GAMES.forEach(game -> game.write(folder.resolve(game.seed() + ".jsonl")));
    assertThat(check(Fault.NONE).verify(folder).toString())
        .startsWith("30 games agree")
        .contains(
            "final scores of 30", "RUN+RUN", "never played: FLY", "left to chance: ", "places[*]");
    assertThat(check(Fault.SCORE).ignoringScores().verify(GAMES).positions()).isPositive();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "BOTH_RUN | after \\[RUN, RUN], as seat \\d sees it: places\\[\\d] is \\d+ or ",
        "SMALL_DIE | places\\[\\d] is (\\d+ or ){4}\\d+ in the model",
        "ENDS_LATE | the game is going on in the model, but over by the referee",
        "NEVER_WAITS | answers \"wait a message\", but the model offers only \\[WALK, RUN, FLY]",
        "SCORE | seat \\d's final score is 1\\d\\d"
      })
  void aFaultIsNamed(Fault fault, String message) {
    assertThatThrownBy(() -> check(fault).verify(GAMES))
        .isInstanceOf(AssertionError.class)
        .message()
        .containsPattern(message);
  }

  /** An action of several commands, too many to list. */
  record Orders(String text) implements Action {
    @Override
    public String toString() {
      return text;
    }
  }

  /** Counts the commands of two turns, twice over. */
  record Tally(int turn, int count, int copy) implements State<Tally, Orders> {
    @Override
    public void forEachAction(Consumer<? super Orders> consumer) {
      if (turn < 2) {
        consumer.accept(new Orders("WAIT"));
      }
    }

    @Override
    public Tally apply(Orders orders) {
      int after = count + orders.text.split(";").length;
      return new Tally(turn + 1, after, after);
    }
  }

  private static Path tallied(int counted, Path folder) {
    var answer = Optional.of("MOVE 1 2;".repeat(40) + "BUILD 3");
    var exchanges =
        Stream.of("0 0", "1 " + counted)
            .map(input -> new Exchange(0, List.of(input), answer, "", OptionalDouble.empty(), 0))
            .toList();
    var players = List.of(new PlayerResult("bot", 82, null, TurnTimes.NONE));
    new Recording("sdk:tally", 7, 1, players, exchanges, List.of(), false)
        .write(folder.resolve("kept.jsonl"));
    return folder;
  }

  @Test
  void actionsOfSeveralCommandsAreCoveredAndShownWhole(@TempDir Path folder) {
    Function<Input, Tally> read =
        input -> {
          int turn = input.nextInt("turn");
          int count = input.nextInt("count");
          return new Tally(turn, count, count);
        };
    var check =
        ModelCheck.of(
            opening -> read, (tally, player, answer) -> new Orders(answer), (end, me) -> end.count);
    assertThat(check.verify(tallied(41, folder)).toString()).contains("played: BUILD 2, MOVE 2");
    assertThatThrownBy(() -> check.verify(tallied(40, folder)))
        .hasMessageContainingAll("kept.jsonl, game 1", "BUILD 3]", "count is 41", "copy is 41");
  }

  @Test
  void itCannotPassOnNothing(@TempDir Path folder) {
    assertThatThrownBy(() -> check(Fault.NONE).verify(folder))
        .hasMessageContaining("no turn to check");
    assertThatThrownBy(
            () ->
                ModelCheck.of(opening -> input -> Race.read(input, Fault.NONE), Race::score)
                    .verify(GAMES))
        .hasMessageContaining("mood is 1 in the model, but 0");
  }

  private static final Pattern COMMAND =
      Pattern.compile("(?i)(\\w+)(?:\\s+(\\d+)(?!\\S)(?:\\s+(\\d+)(?!\\S))?)?");

  /** A cast's second number is its repeats, and any other is a message. */
  private static Action witchsMove(Duel duel, int player, String answer) {
    Matcher words = COMMAND.matcher(answer);
    assertThat(words.lookingAt()).isTrue();
    String verb = words.group(1).toUpperCase(Locale.ROOT);
    String card = verb.matches("REST|WAIT") ? "" : " " + Long.valueOf(words.group(2));
    long times = verb.equals("CAST") && words.group(3) != null ? Long.parseLong(words.group(3)) : 1;
    String move = verb + card + (times == 1 ? "" : " " + times);
    return Joint.actionsOf(duel, player).stream()
        .filter(each -> each.toString().equals(move))
        .findAny()
        .orElse(Move.pass());
  }

  @Test
  @Tag("slow")
  void theWitchesDuelAgreesWithTheOfficialReferee() {
    String data = System.getProperty("yomi.referenceData", "");
    assumeTrue(!data.isEmpty(), "yomi.referenceData is not set");
    Path recordings = Path.of(data, "recordings", "witchbrew.jsonl.gz");
    Function<Input, Function<Input, Duel>> parser =
        opening -> {
          var reader = new TurnReader();
          return input -> Duel.of(reader.read(input));
        };
    var check =
        ModelCheck.of(parser, ModelCheckTest::witchsMove, Duel::score)
            .comparing(
                duel ->
                    Stream.of(0, 1)
                        .map(
                            who ->
                                List.of(duel.inventory(who), duel.rupees(who), duel.potions(who)))
                        .toList());
    Coverage covered = check.verify(recordings);
    assertThat(covered.positions()).isGreaterThan(10_000);
    assertThat(covered.toString()).contains("300 games agree", "BREW+BREW", "LEARN+LEARN");
  }
}

package dev.yomi.product.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.yomi.arena.Catalog;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.BotRunner;
import dev.yomi.bot.Input;
import dev.yomi.bot.Parameters;
import dev.yomi.bundler.Bundle;
import dev.yomi.bundler.Bundler;
import dev.yomi.game.Game;
import dev.yomi.game.Referee;
import dev.yomi.game.Rules;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every listed bot as the judge gets it: its size, its moves, and its echoed turns. */
@Tag("slow")
class BundledBotsTest {
  private static final Catalog CATALOG = Catalog.load();
  private static final String REPEATABLE = "nodes=3000,warmup=false";
  private static final String CHEF = "codealamode champion";

  @TempDir Path folder;

  /** What seat 0 was sent, answered and echoed in a match of a bot against itself. */
  private record Transcript(List<String> input, List<String> answers, List<String> echoes) {}

  static Stream<String> bots() {
    return CATALOG.gameNames().stream()
        .filter(game -> !(CATALOG.game(game) instanceof Rules))
        .flatMap(game -> CATALOG.bots(game).stream().map(bot -> game + " " + bot.name()));
  }

  private static BotFactory factory(String gameAndBot) {
    return CATALOG.bots(gameAndBot.split(" ")[0]).stream()
        .filter(bot -> gameAndBot.endsWith(" " + bot.name()))
        .findAny()
        .orElseThrow();
  }

  private static Transcript play(BotFactory factory, String parameters) {
    Game game = CATALOG.game(factory.game());
    Referee referee = game.newReferee(3, 4);
    List<BotRunner> seats = new ArrayList<>();
    while (seats.size() < game.seats()) {
      String own = seats.isEmpty() ? parameters : "nodes=500";
      seats.add(BotRunner.of(factory, Parameters.of(factory).with(own)));
    }
    var seen = new Transcript(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    while (!referee.isOver()) {
      List<String> log = new ArrayList<>();
      String answer = seats.get(referee.player()).answer(Input.of(referee.input()), log::add);
      if (referee.player() == 0) {
        seen.input().addAll(referee.input());
        seen.answers().add(answer);
        log.stream().filter(line -> line.startsWith("yomi-echo")).forEach(seen.echoes()::add);
      }
      referee.answer(answer);
    }
    assertThat(referee.failure(0)).isEmpty();
    return seen;
  }

  private static Ran runBundle(Path source, Transcript transcript) throws Exception {
    return Ran.bundle(source, String.join("\n", transcript.input()) + "\n");
  }

  @ParameterizedTest
  @MethodSource("bots")
  void fitsCodinGameAndPlaysAsInTheArena(String name) throws Exception {
    BotFactory factory = factory(name);
    String type = factory.getClass().getCanonicalName();
    Path source = folder.resolve("Player.java");
    // Past 100,000 characters, this throws. A champion fits only when compact.
    boolean champion = factory.name().equals("champion");
    Bundler bundler = Bundler.create().compact(champion);
    Bundle plain = bundler.bundleBot(type, Map.of(), source);
    assertThat(plain.fallback().isPresent()).as("weights in UTF-8").isEqualTo(name.equals(CHEF));
    assertThat(plain.text()).doesNotContain("Referee", "ServiceLoader", "EchoReplay", "LoopCopier");

    String bot = factory.name() + ":" + REPEATABLE;
    String unicode = "--unicode=" + name.equals(CHEF);
    Ran bundling =
        Ran.yomi("bundle", factory.game(), bot, "--compact", unicode, "-o", source.toString());
    assertThat(bundling.err()).isEmpty();
    assertThat(bundling.out()).contains("of CodinGame's limit of 100,000");
    if (List.of("beam", "chokudai").contains(factory.name())) {
      assertThat(Files.size(source)).as("room left for users").isLessThan(70_000);
    }
    if (factory.game().equals("cycles")) {
      assertThat(Files.size(source)).as("an example to build on").isLessThan(45_000);
    }
    Transcript arena = play(factory, REPEATABLE);
    Ran judge = runBundle(source, arena);
    assertThat(judge.status()).as(judge.err()).isZero();
    assertThat(judge.out()).isEqualTo(String.join("\n", arena.answers()) + "\n");
  }

  @Test
  void aReadableBundleThatIsTooLongLosesOnlyTheEnginesSpaces() throws Exception {
    Path source = folder.resolve("Player.java");
    Ran.yomi("bundle", "witchbrew", "beam:" + REPEATABLE, "-o", source.toString());
    assertThat(Files.readString(source))
        .contains("class BeamBot extends WitchbrewBot {", "class Meter{");
    Transcript arena = play(factory("witchbrew beam"), REPEATABLE);
    assertThat(runBundle(source, arena).out().lines()).isEqualTo(arena.answers());
  }

  @Test
  void switchesThatAreOnStayInAndTheBundleEchoes() throws Exception {
    String parameters = "watch=true,learn=true,adaptive=true,haste=0.25,echo=true,nodes=3000";
    Path source = folder.resolve("Player.java");
    Ran.yomi("bundle", "witchbrew", "beam:" + parameters, "-o", source.toString(), "--compact");
    Transcript arena = play(factory("witchbrew beam"), parameters);
    Ran judge = runBundle(source, arena);
    assertThat(judge.out().lines()).isEqualTo(arena.answers());
    assertThat(Ran.withInput(judge.err(), "bot", "witchbrew", "beam").out()).isEqualTo(judge.out());
  }

  /** The whole match holds the sixth potion, and both of a chef's rounds. */
  @ParameterizedTest
  @CsvSource({"witchbrew beam, 25, ms=4", "codealamode chokudai, 200, ms=1"})
  void echoedLinesRepeatTimedTurnsInAnyOrder(String name, int leastTurns, String time) {
    BotFactory factory = factory(name);
    Transcript match = play(factory, time + ",echo=true");
    assertThat(match.echoes()).hasSameSizeAs(match.answers());
    assertThat(match.echoes()).hasSizeGreaterThanOrEqualTo(leastTurns);
    String backwards = String.join("\n", Lists.reverse(match.echoes()));
    Ran replay = Ran.withInput(backwards, "bot", factory.game(), factory.name());
    assertThat(replay.out().lines()).isEqualTo(Lists.reverse(match.answers()));
  }

  @ParameterizedTest
  @CsvSource({
    "witchbrew, takes either GAME BOT",
    "witchbrew beam --main a.B, takes either GAME BOT",
    "witchbrew beam --judge kattis, expected one of",
    "witchbrew beam:width=0, width must be",
    "witchbrew exec:python3, a built-in bot is needed",
    "--main a.B, no source for the class a.B"
  })
  void badUsageGetsOneLineAndNoFile(String arguments, String cause) {
    Path source = folder.resolve("Player.java");
    List<String> args = new ArrayList<>(List.of("bundle", "-o", source.toString()));
    args.addAll(List.of(arguments.split(" ")));
    Ran result = Ran.yomi(args.toArray(String[]::new));
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).hasLineCount(1).contains(cause);
    assertThat(source).doesNotExist();
  }
}

package dev.yomi.product.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.Exchange;
import dev.yomi.arena.Match;
import dev.yomi.arena.MatchPlayer;
import dev.yomi.arena.PlayerResult;
import dev.yomi.arena.Recording;
import dev.yomi.arena.RecordingReader;
import dev.yomi.arena.RefereeMessage;
import dev.yomi.bot.Bot;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameters;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays {@link com.codingame.game.Referee} on CodinGame's real engine. */
@DisabledOnOs(OS.WINDOWS)
@Tag("slow")
class SdkTest {
  private static final String GAME = "sdk:" + System.getProperty("java.class.path");

  @TempDir Path folder;

  private record Fixed(String game, String name, String answer) implements BotFactory {
    @Override
    public Bot create(Parameters parameters) {
      return turn -> answer;
    }
  }

  /** A program that does this on each turn, in a file whose name needs quotes. */
  private String bot(String label, String eachTurn) throws IOException {
    Path script = folder.resolve(label + " bot.sh");
    Files.writeString(script, "read opening; while read turn; do " + eachTurn + "; done\n");
    return label + "=exec:sh \"" + script + "\"";
  }

  private static Recording read(Path file) {
    try (RecordingReader reader = RecordingReader.open(file)) {
      return reader.next().orElseThrow();
    }
  }

  @Test
  void aMatchIsRecordedWithEachTurnAndEachFailure() throws IOException {
    Path page = folder.resolve("page.html");
    Path kept = folder.resolve("kept/logs");
    JsonNode result =
        Ran.yomi(
                "play",
                GAME,
                bot("good", "echo \"saw $turn\" >&2; printf '5 a\\342\\200\\250b\\n'"),
                bot("crash", "echo out of memory >&2; exit 3"),
                bot("wrong", "echo five"),
                bot("low", "echo -4"),
                "--seed=-9000000000000000001",
                "--league=2",
                "--grace=60000",
                "--json",
                "--html=" + page,
                "--keep=" + kept)
            .json();

    assertThat(result.get("scores")).map(JsonNode::asLong).containsExactly(10L, -1L, -1L, -8L);
    assertThat(result.at("/players/0/turns").asInt()).isEqualTo(2);
    assertThat(result.at("/players/1/failure").asText()).contains("status 3", "out of memory");
    assertThat(result.at("/players/3/failure").isNull()).isTrue();

    String name = "seed-9000000000000000001-good-crash-wrong-low";
    List<Exchange> exchanges = read(kept.resolve(name + ".jsonl")).exchanges();
    assertThat(exchanges).map(Exchange::player).containsExactly(0, 1, 2, 3, 0, 3);
    assertThat(exchanges.get(0).input()).containsExactly("-9000000000000000001 2 é", "turn 2");
    assertThat(exchanges.get(1).output()).isEmpty();
    assertThat(exchanges.get(4).input()).containsExactly("turn 3");
    assertThat(exchanges.get(4).output()).contains("5 a\u2028b");
    assertThat(exchanges.get(4).log()).isEqualTo("saw turn 3");
    assertThat(exchanges.get(4).millis()).isPresent();
    assertThat(kept.resolve(name + ".txt")).content().contains("turn 3: seat 0 has 10", "dealt");
    assertThat(page).content().contains("saw turn 3", "out of memory");
  }

  @Test
  void builtInBotsTakePartAndTheRefereesReasonIsGiven() throws InterruptedException {
    List<BotFactory> bots =
        List.of(
            new Fixed("sum", "seven", "7"),
            new Fixed("sum", "word", "seven"),
            new Fixed("sum", "long", "7\n7"));
    List<BotSpec> seats =
        Stream.of("seven:nodes=1", "word:nodes=1", "long:nodes=1", "exec:sleep 600")
            .map(BotSpec::parse)
            .toList();
    List<PlayerResult> players =
        MatchPlayer.of(Catalog.of(List.of(), bots))
            .play(Match.of(GAME, 1, seats).withLeague(1).withGraceMillis(0))
            .players();
    assertThat(players).map(PlayerResult::score).containsExactly(14L, -1L, -1L, -1L);
    assertThat(players)
        .map(player -> player.failure().orElse(""))
        .containsExactly(
            "",
            "got a score of -1 from the referee: named no number",
            "answered 2 lines, not 1",
            "timed out: no answer in 1000 ms");
  }

  @ParameterizedTest
  @CsvSource({"-1, -20, '[-2,-40]', false", "0, -20, '[0,-40]', false", "3, x, '[6,-1]', true"})
  void onlyABotThatTheGameDeactivatedHasFailed(String a, String b, String scores, boolean failed)
      throws IOException {
    String[] bots = {bot("a", "echo " + a), bot("b", "echo " + b)};
    JsonNode result =
        Ran.yomi("play", GAME, bots[0], bots[1], "--league=1", "--grace=60000", "--json").json();
    assertThat(result.get("scores")).hasToString(scores);
    assertThat(result.findValues("failure"))
        .map(JsonNode::isTextual)
        .containsExactly(false, failed);
  }

  @Test
  void aRefereeThatThrowsStopsTheRunAndLeavesItsTrace() throws IOException {
    Ran ran =
        Ran.yomi(
            "play",
            GAME,
            bot("a", "echo boom"),
            "--seed=4",
            "--league=1",
            "--grace=60000",
            "--keep=" + folder);
    assertThat(ran.status()).isEqualTo(2);
    assertThat(ran.err()).contains("seed 4", "the rules blew up", "Referee.java:");
    assertThat(folder.resolve("seed4-a.txt")).content().contains("at com.codingame.game.Referee");
  }

  @Test
  void messagesFramesAndFiguresReachPlayTheRecordingAndThePage() throws IOException {
    Path record = folder.resolve("match.jsonl");
    Path page = folder.resolve("page.html");
    String[] bots = {bot("a", "echo 0"), bot("b", "echo '[TDATA] depth = 7' >&2; echo 2")};
    String out =
        Ran.yomi(
                "play",
                GAME,
                bots[0],
                bots[1],
                "--league=1",
                "--grace=60000",
                "--game-param=FACTOR=10",
                "--record=" + record,
                "--html=" + page)
            .quietOutput();
    assertThat(out)
        .contains("turn   2  a There is nothing to add", "2 impossible", "a has 0", "b: 40");
    assertThat(read(record).exchanges()).map(Exchange::frame).containsExactly(2, 2, 3, 3);
    assertThat(read(record).messages())
        .contains(
            new RefereeMessage(3, 0, RefereeMessage.Kind.WARNING, "There is nothing to add"),
            new RefereeMessage(3, 1, RefereeMessage.Kind.SUMMARY, "has 40"));
    assertThat(page).content().contains("has 40", "[\"depth\",\"7.0\"]");
    assertThat(Ran.yomi("verify", record.toString()).err()).contains("--as GAME");
    assertThat(Ran.yomi("verify", record.toString(), "--as", "uttt").out())
        .contains("input line 1", "1 differ");
    assertThat(Ran.yomi("view", record.toString(), "--as", "uttt", "-o", page.toString()).err())
        .contains("differs from the referee");
    Ran arena =
        Ran.yomi(
            "arena",
            GAME,
            bots[0],
            bots[1],
            "--league=1",
            "--grace=60000",
            "--games=2",
            "--game-param=" + "facter".toUpperCase(Locale.ROOT) + "=2");
    assertThat(arena.out())
        .containsPattern("mean a turn +depth\nb +7\n")
        .contains("a made 4 impossible moves in 2 games");
    assertThat(arena.err()).contains("so it may ignore it");
  }

  /** A repository as Maven leaves it, of a game that is won by the nearest guess of a number. */
  private String soloGame() throws IOException {
    String imports = "package com.codingame.game; import com.codingame.gameengine.core.*;";
    String player =
        "public class Player extends AbstractSoloPlayer { public int getExpectedOutputLines() { return 1; } }";
    String referee =
        """
        public class Referee extends AbstractReferee {
          @com.google.inject.Inject SoloGameManager<Player> manager;
          public void init() {}
          public void gameTurn(int turn) {
            manager.getPlayer().sendInputLine("opening");
            manager.getPlayer().sendInputLine(manager.getTestCaseInput().get(0));
            manager.getPlayer().execute();
            try {
              int guess = Integer.parseInt(manager.getPlayer().getOutputs().get(0));
              manager.putMetadata("other", "0");
              manager.putMetadata("Error", "" + Math.abs(guess - Integer.parseInt(manager.getTestCaseInput().get(1))));
              manager.winGame();
            } catch (Exception e) {
              manager.loseGame("no number");
            }
          }
        }
        """;
    Path root = folder.resolve("solo game");
    Path jars = Files.createDirectories(root.resolve("target/dependency"));
    var manifest = new Manifest();
    manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
    manifest
        .getMainAttributes()
        .putValue(
            "Class-Path",
            Splitter.on(File.pathSeparator)
                .splitToStream(System.getProperty("java.class.path"))
                .map(entry -> Path.of(entry).toUri().toString())
                .collect(Collectors.joining(" ")));
    new JarOutputStream(Files.newOutputStream(jars.resolve("engine.jar")), manifest).close();
    String[] javac = {
      "-proc:none",
      "-d",
      root + "/target/classes",
      Files.writeString(folder.resolve("Player.java"), imports + player).toString(),
      Files.writeString(folder.resolve("Referee.java"), imports + referee).toString()
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac)).isZero();
    Files.createFile(root.resolve("pom.xml"));
    Path config = Files.createDirectory(root.resolve("config"));
    Files.writeString(
        config.resolve("config.ini"),
        "type=opti\r\ncriteria_en=Miss\r\ncriteria=Error\r\nsorting_order=asc\r\n");
    Files.writeString(config.resolve("test2.json"), "{\"testIn\": \"10\\n12\"}");
    Files.writeString(config.resolve("test10.json"), "{\"testIn\": \"20\\n25\\n\"}");
    return "sdk:" + root;
  }

  @Test
  void aSoloGameIsPlayedOnItsTestCases() throws IOException {
    String game = soloGame();
    String near = bot("near", "echo '[TDATA] tries = 3' >&2; echo $turn");
    Path results = folder.resolve("results.jsonl");
    assertThat(
            Ran.yomi("play", game, near, "--grace=60000", "--html=" + folder + "/page.html")
                .quietOutput())
        .contains("(test2.json)", "near: 2");
    assertThat(
            Ran.yomi("play", game, bot("mute", "echo x"), "--grace=60000", "--seed=1")
                .quietOutput())
        .contains("disqualified: lost the game: no number");
    String out =
        Ran.yomi("arena", game, near, bot("far", "echo 0"), "--grace=60000", "--out=" + results)
            .quietOutput();
    assertThat(out).containsPattern("near +100").containsPattern("tries\nnear +3\n");
    assertThat(Files.readString(results))
        .contains("test10.json", "\"scores\":[5]", "\"scores\":[25]");
    assertThat(Ran.yomi("report", results.toString()).quietOutput())
        .containsPattern("near +100")
        .containsPattern("tries\nnear +3\n")
        .doesNotContain("league");
    Path own = Files.createDirectory(folder.resolve("mine"));
    Files.writeString(own.resolve("hard.txt"), "1\n101\n");
    assertThat(Ran.yomi("play", game, near, "--grace=60000", "--tests=" + own).quietOutput())
        .contains("near: 100");
  }

  /** Engines from 4.7 on, which Maven Central lacks, ask for the time before each answer. */
  @Test
  void aNewerEngineIsToldTimesWithoutWhatTheGraceCovers() throws IOException {
    String engine =
        """
        package com.codingame.gameengine.core;
        public class RefereeMain {
          public static void main(String[] args) {
            System.out.println("[[MONITORING] 0]\\n[[NEXT_PLAYER_INPUT] 2]\\nopening\\nturn");
            System.out.println("[[NEXT_PLAYER_INFO] 3]\\n0\\n2\\n100");
            var in = new java.util.Scanner(System.in);
            while (!in.nextLine().equals("[[SET_PLAYER_OUTPUT] 3]")) {}
            int millis = in.nextInt();
            System.out.println("[[SCORES] 1]\\n0 " + (1000 * millis + in.nextInt() + in.nextInt()));
          }
        }
        """;
    Path source = Files.writeString(folder.resolve("RefereeMain.java"), engine);
    String[] javac = {
      "-proc:none", "-cp", folder.toString(), "-d", folder.toString(), source.toString()
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac)).isZero();
    Files.createFile(
        Files.createDirectory(folder.resolve("com/codingame/game")).resolve("Referee.class"));

    Files.writeString(
        folder.resolve("com/codingame/gameengine/core/GameManager.class"), "SOFT_TIMELIMIT_EXTRA");

    String slow = bot("slow", "sleep 0.2; echo 3; echo 4");
    JsonNode result =
        Ran.yomi("play", "sdk:" + folder, slow, "--league=1", "--grace=60000", "--json").json();
    assertThat(result.at("/scores/0").asInt()).isEqualTo(50_007);
    assertThat(result.at("/players/0/late").asInt()).isOne();
  }

  @Test
  void aClassPathThatLacksSomethingIsRefusedFirst() throws IOException {
    assertThat(Ran.yomi("play", "sdk:nowhere.jar", "exec:cat").err())
        .contains("nowhere.jar, which does not exist");
    assertThat(Ran.yomi("play", "sdk:" + folder, "exec:cat").err())
        .contains("holds no com.codingame.game.Referee");
    Path classes = Files.createDirectories(folder.resolve("my game/com/codingame/game"));
    Files.createFile(classes.resolve("Referee.class"));
    assertThat(Ran.yomi("play", "sdk:\"" + folder + "/my game\"", "exec:cat").err())
        .contains("add the engine's jars");
    Files.writeString(classes.resolve("Player.class"), "gameengine/core/AbstractSoloPlayer");
    String withEngine = GAME.replace("sdk:", "sdk:" + folder + "/my game:");
    assertThat(Ran.yomi("play", withEngine, "exec:cat").err())
        .contains("is a solo game", "--tests");
  }
}

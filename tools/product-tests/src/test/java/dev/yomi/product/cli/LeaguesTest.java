package dev.yomi.product.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.codingame.game.Player;
import dev.yomi.arena.Arena;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.Match;
import dev.yomi.arena.MatchPlayer;
import dev.yomi.arena.MatchRunner;
import dev.yomi.arena.Recording;
import dev.yomi.examples.coins.CoinGame;
import dev.yomi.game.Game;
import dev.yomi.game.Referee;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which league is played, under each kind of referee. */
@DisabledOnOs(OS.WINDOWS)
@Tag("slow")
class LeaguesTest {
  /** Under the engine, it scores twice the league that it is told. */
  private static final String ECHO =
      "exec:sh -c 'read seed league rest; while read turn; do echo $league; done'";

  @TempDir Path folder;

  /** A game whose first input differs in each of six leagues. */
  private record SixLeagues(String name, int seats, int leagues) implements Game {
    @Override
    public Referee newReferee(long seed, int league) {
      return new CoinGame().newReferee(seed + Math.min(league, 6), 1);
    }
  }

  /** The tests' game on the real engine, in a repository with these folders in its config. */
  private String repository(String... folders) throws IOException {
    Path classes = Files.createDirectories(folder.resolve("target/classes/com/codingame/game"));
    try (InputStream referee = Player.class.getResourceAsStream("Referee.class")) {
      Files.copy(referee, classes.resolve("Referee.class"));
    }
    for (String name : folders) {
      Files.createDirectories(folder.resolve("config").resolve(name));
    }
    return "sdk:" + folder.resolve("target/classes") + ":" + System.getProperty("java.class.path");
  }

  private Ran arena(String game, String... options) {
    var words = new ArrayList<>(List.of("arena", game, "a=" + ECHO, "b=exec:true"));
    words.addAll(List.of("--games=1", "--grace=60000", "--out=" + folder.resolve("out.jsonl")));
    words.addAll(List.of(options));
    return Ran.yomi(words.toArray(String[]::new));
  }

  @Test
  void theHighestFolderIsPlayedAndNamed() throws IOException {
    Ran ran = arena(repository("level2", "level10", "level11.bak"));
    assertThat(ran.out()).contains("league 10", "--league 10");
    assertThat(folder.resolve("out.jsonl")).content().contains("\"league\":10", "[20,-1]");
  }

  @Test
  void aLeagueThatOnlyTheStatementNamesCounts() throws Exception {
    String game = repository("level4");
    Files.writeString(
        folder.resolve("config/statement_en.html.tpl"),
        "<!-- BEGIN level4 level5 -->\r\n<img src=level9.png>\r\n<!-- END -->");
    Match match = Match.of(game, 1, List.of(BotSpec.parse(ECHO))).withGraceMillis(60_000);
    Recording recording = MatchPlayer.of(Catalog.load()).record(match, event -> {}).recording();
    assertThat(recording.league()).isEqualTo(5);
    assertThat(recording.scores()).containsExactly(10L);
  }

  @Test
  void theRepositoryGivesTheTableSize() throws IOException {
    String game = repository("level1");
    Files.writeString(folder.resolve("config/config.ini"), "#min_players=4\nmin_players = 3\r\n");
    arena(game);
    assertThat(folder.resolve("out.jsonl")).content().containsPattern("scores.:.(-?\\d,){2}-?\\d]");
    assertThat(Ran.yomi("play", game, ECHO, "--grace=60000", "--json").json().get("scores"))
        .hasSize(3);
    assertThat(Ran.yomi("play", game, ECHO, ECHO).err()).contains("at least 3 seats, not 2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"play", "arena", "tune"})
  void aLeagueThatIsUnknownOrCannotBePlayedIsRefused(String command) throws IOException {
    String game = repository();
    assertRefused(command, game, "--seed=1", "give --league N");
    assertRefused(command, "exec:true {league}", "--seed=1", "give --league N");
    assertRefused(command, "exec:true", "--league=4", "does not reach this referee");
    Files.createDirectories(folder.resolve("config/level2"));
    assertRefused(command, game, "--league=4", "the highest league is 2");
  }

  private void assertRefused(String command, String game, String option, String cause) {
    String out = "--out=" + folder.resolve("out");
    Ran ran =
        command.equals("tune")
            ? Ran.yomi(command, game, "exec:echo {x}", "--param=x=1:0:2", out, option)
            : Ran.yomi(command, game, "exec:true", option);
    assertThat(ran.status()).isEqualTo(2);
    assertThat(ran.err()).contains(cause);
  }

  @Test
  void aRunStoredInLeagueFourResumesThoughTheGameHasFewer() throws IOException {
    String game = repository();
    assertThat(arena(game, "--league=4").status()).isZero();
    Files.createDirectories(folder.resolve("config/level2"));
    assertThat(arena(game).err()).contains("give --league 4 to resume it");
    assertThat(arena(game, "--league=4", "--json").out()).contains("\"resumedGames\":1");
  }

  @Test
  void aBuiltInGameIsPlayedInItsHighestLeagueOrAskedForIt() throws InterruptedException {
    int seats = new CoinGame().seats();
    List<Game> games =
        List.of(new SixLeagues("told", seats, 6), new SixLeagues("untold", seats, 4));
    Catalog catalog = Catalog.of(games, List.of());
    List<BotSpec> bots = Collections.nCopies(seats, BotSpec.parse("exec:true"));
    assertThat(MatchPlayer.of(catalog).play(Match.of("told", 1, bots)).league()).isEqualTo(6);
    Arena told = Arena.builder(catalog, "told", bots).games(1).build();
    assertThat(told.run(MatchRunner.local(catalog, 1)).ladder().league()).isEqualTo(6);
    assertThatThrownBy(Arena.builder(catalog, "untold", bots)::build)
        .hasMessageContainingAll("override leagues()", "--league N");
  }
}

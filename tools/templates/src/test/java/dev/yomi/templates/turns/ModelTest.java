package dev.yomi.templates.turns;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.Match;
import dev.yomi.arena.MatchPlayer;
import dev.yomi.arena.check.ModelCheck;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds the rules and the parser to recorded matches, and prints what those covered. */
class ModelTest {
  private final ModelCheck<Position> check =
      ModelCheck.of(opening -> Protocol::read, Position::score);

  @Test
  void agreesWithItsOwnReferee() throws InterruptedException {
    var game = new MyGame();
    var player = MatchPlayer.of(Catalog.of(List.of(game), List.of(new FirstBot())));
    List<BotSpec> bots = Collections.nCopies(game.seats(), BotSpec.parse("first:nodes=1000"));
    check.verify(List.of(player.record(Match.of(game.name(), 1, bots), event -> {}).recording()));
  }

  /** An arena on the official referee fills the folder if it is given --keep recordings. */
  @Test
  void agreesWithTheOfficialReferee() {
    Path recordings = Path.of("recordings");
    assumeTrue(Files.exists(recordings), "there is no folder of recordings yet");
    System.out.println(check.verify(recordings));
  }
}

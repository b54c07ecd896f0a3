package dev.yomi.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yomi.arena.replay.ReplayPage;
import dev.yomi.arena.tuning.Tuner;
import dev.yomi.check.RefereeCheck;
import dev.yomi.game.Game;
import dev.yomi.game.Referee;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class TableSizesTest {
  private static final BotSpec BOT = BotSpec.parse("number:base=2,nodes=1");

  private final Set<Integer> started = ConcurrentHashMap.newKeySet();
  private final Game party = new Party();
  private final Catalog catalog =
      Catalog.of(
          List.of(party),
          List.of(new Toy.Factory("party", "number", values -> turn -> "" + values.get(Toy.BASE))));

  /** Allows two to four seats, but starts every match at its usual size. */
  private static class Forgetful implements Game {
    @Override
    public String name() {
      return "party";
    }

    @Override
    public int seats() {
      return 3;
    }

    @Override
    public int minSeats() {
      return 2;
    }

    @Override
    public int maxSeats() {
      return 4;
    }

    @Override
    public Referee newReferee(long seed, int league) {
      return Toy.TEAM.newReferee(seed, league);
    }
  }

  private final class Party extends Forgetful {
    @Override
    public Referee newReferee(long seed, int league, int seats) {
      started.add(seats);
      return new Toy("party", seats, 2, 0).newReferee(seed, league);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4})
  void aMatchHasASeatForEachBotAndCanBeVerifiedAndViewed(int seats) throws Exception {
    Match match = Match.of("party", 1, Collections.nCopies(seats, BOT));
    Recording recording = MatchPlayer.of(catalog).record(match, event -> {}).recording();
    assertThat(recording.scores()).hasSize(seats).containsOnly(4L);
    assertThat(recording.firstDifference(party)).isEmpty();
    assertThat(ReplayPage.of(recording, party).notice()).isEmpty();
    assertThat(started).containsExactly(seats);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 5})
  void aSizeOutsideTheRangeIsRefused(int seats) {
    assertThatThrownBy(() -> Arena.builder(catalog, "party", List.of(BOT)).seats(seats).build())
        .hasMessage("party has 2 to 4 seats, not " + seats);
  }

  @Test
  void anArenaPlaysTheUsualSizeAndATunerTheOneAskedFor() {
    MatchRunner runner = MatchRunner.local(catalog, 1);
    Arena.builder(catalog, "party", List.of(BOT, BOT)).games(2).build().run(runner);
    assertThat(started).containsExactly(3);
    started.clear();
    Tuner.builder(catalog, "party", BOT).seats(4).games(20).build().run(runner);
    assertThat(started).containsExactly(4);
  }

  @Test
  void theRefereeCheckPlaysEverySize() {
    RefereeCheck check = RefereeCheck.standard().matches(1);
    check.verify(party, (input, random) -> "1");
    assertThat(started).containsExactlyInAnyOrder(2, 3, 4);
    assertThatThrownBy(() -> check.verify(new Forgetful(), (input, random) -> "1"))
        .hasMessageContaining("party must override newReferee(seed, league, seats)")
        .hasMessageContaining("seats 2");
  }
}

package dev.yomi.arena;

import dev.yomi.arena.internal.Seatings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An arena's matches in order: every seating of the first seed, then of the next, and so on. */
final class Schedule {
  private final Match setting;
  private final List<List<Integer>> seatings;
  private final Map<List<String>, Integer> seatingByLabels = new HashMap<>();

  /** The setting holds every bot, under labels that differ, and the first seed. */
  Schedule(Match setting, int seats) {
    this.setting = setting;
    this.seatings = Seatings.of(setting.bots().size(), seats);
    for (int index = 0; index < seatings.size(); index++) {
      seatingByLabels.put(match(index).bots().stream().map(BotSpec::label).toList(), index);
    }
  }

  Match setting() {
    return setting;
  }

  List<String> labels() {
    return setting.bots().stream().map(BotSpec::label).toList();
  }

  int seats() {
    return seatings.get(0).size();
  }

  int matchesPerSeed() {
    return seatings.size();
  }

  /** The number of the bot in each seat. */
  List<Integer> seating(int index) {
    return seatings.get(index % seatings.size());
  }

  Match match(int index) {
    List<BotSpec> seated = seating(index).stream().map(setting.bots()::get).toList();
    return Match.of(setting.game(), setting.seed() + index / seatings.size(), seated)
        .withLeague(setting.league())
        .withGraceMillis(setting.graceMillis());
  }

  /** Where a result belongs among the first {@code games} matches, or -1 if it does not. */
  int indexOf(MatchResult result, int games) {
    Integer seating =
        seatingByLabels.get(result.players().stream().map(PlayerResult::bot).toList());
    long seedsIn = result.seed() - setting.seed();
    if (seating == null || seedsIn < 0 || seedsIn >= games) {
      return -1;
    }
    long index = seedsIn * seatings.size() + seating;
    return index < games ? (int) index : -1;
  }
}

package dev.yomi.arena.internal.run;

import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Match;
import dev.yomi.arena.MatchResult;
import dev.yomi.arena.PlayerResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An arena's matches in order: every seating of the first seed, then of the next, and so on. */
public final class Schedule {
  private final RunSettings settings;
  private final Match setting;
  private final List<List<Integer>> seatings;
  private final Map<List<String>, Integer> seatingByLabels = new HashMap<>();

  /**
   * For these bots, whose labels must differ.
   *
   * @param gauntlet whether only tables at which the first bot sits are played
   */
  public Schedule(RunSettings settings, List<BotSpec> bots, boolean gauntlet) {
    this.settings = settings;
    this.setting = settings.match(0, bots);
    // With one seat the others must play too, or the first would have nobody to be compared with.
    this.seatings =
        Seatings.of(bots.size(), settings.seatCount()).stream()
            .filter(seating -> !gauntlet || seating.size() == 1 || seating.contains(0))
            .toList();
    for (int index = 0; index < seatings.size(); index++) {
      seatingByLabels.put(match(index).bots().stream().map(BotSpec::label).toList(), index);
    }
  }

  /** The game, its options and the first seed, as a match that holds every bot of the run. */
  public Match setting() {
    return setting;
  }

  /** Every bot's label, in the order in which they were named. */
  public List<String> labels() {
    return setting.bots().stream().map(BotSpec::label).toList();
  }

  /** How many seats each match has. */
  public int seats() {
    return seatings.get(0).size();
  }

  /** How many seatings each seed is played in. */
  public int matchesPerSeed() {
    return seatings.size();
  }

  /** The labels of the bots that have no seat in the first {@code games} matches. */
  public List<String> unseated(int games) {
    List<String> all = labels();
    List<String> unseated = new ArrayList<>(all);
    seatings.stream().limit(games).flatMap(List::stream).map(all::get).forEach(unseated::remove);
    return unseated;
  }

  /** The number of the bot in each seat. */
  public List<Integer> seating(int index) {
    return seatings.get(index % seatings.size());
  }

  /** The match at this place in the order. */
  public Match match(int index) {
    List<BotSpec> seated = seating(index).stream().map(setting.bots()::get).toList();
    return settings.match(index / seatings.size(), seated);
  }

  /** Where a result belongs among the first {@code games} matches, or -1 if it does not. */
  public int indexOf(MatchResult result, int games) {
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

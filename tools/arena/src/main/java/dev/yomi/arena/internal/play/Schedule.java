package dev.yomi.arena.internal.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Match;
import dev.yomi.arena.MatchResult;
import dev.yomi.arena.PlayerResult;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * An arena's matches in order: a round of every seating, then the next round, and so on.
 *
 * <p>In a round, the bots of one table play all their seatings on one seed. Where there are several
 * tables, each has seeds of its own, which gives narrower ratings for the same games. They follow
 * from the bots' labels, so a stored run may gain bots or list them in another order.
 */
public final class Schedule {
  private final RunSettings settings;
  private final Match setting;
  private final List<List<Integer>> seatings;
  private final boolean tablesShareSeeds;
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
    this.tablesShareSeeds =
        seats() == 1 || seatings.stream().map(Set::copyOf).distinct().count() == 1;
    for (int index = 0; index < seatings.size(); index++) {
      seatingByLabels.put(labelsAt(index), index);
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

  public int seats() {
    return seatings.get(0).size();
  }

  public int matchesPerRound() {
    return seatings.size();
  }

  /** The number of the bot in each seat. */
  public List<Integer> seating(int index) {
    return seatings.get(index % seatings.size());
  }

  /** The match at this place in the order, in a run on these seeds. */
  public Match match(int index, Seeds seeds) {
    Seeds own = tablesShareSeeds ? seeds : seedsOfTable(index, seeds);
    return matchOn(index, own.at(index / seatings.size()));
  }

  /** The seating at this place in the order, on any seed. */
  public Match matchOn(int index, long seed) {
    return settings.matchOn(seed, seating(index).stream().map(setting.bots()::get).toList());
  }

  /** Where a result belongs among the first {@code games} matches, or -1 if it does not. */
  public int indexOf(MatchResult result, Seeds seeds, int games) {
    Integer seating =
        seatingByLabels.get(result.players().stream().map(PlayerResult::bot).toList());
    if (seating == null) {
      return -1;
    }
    // It may come from a run with more tables than this one, or with fewer.
    long shared = seeds.indexOf(result.seed());
    long own = seats() == 1 ? shared : seedsOfTable(seating, seeds).indexOf(result.seed());
    long round = Math.min(shared, own);
    long index = round * seatings.size() + seating;
    return round >= 0 && round < games && index < games ? (int) index : -1;
  }

  private Seeds seedsOfTable(int index, Seeds seeds) {
    if (seeds.areConsecutive()) {
      return seeds;
    }
    String table = labelsAt(index).stream().distinct().sorted().toList().toString();
    return seeds.from(seeds.at(Hashing.sha256().hashString(table, UTF_8).asInt()));
  }

  private List<String> labelsAt(int index) {
    return seating(index).stream().map(bot -> setting.bots().get(bot).label()).toList();
  }
}

package dev.yomi.arena.tuning;

import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Match;
import dev.yomi.arena.internal.run.RunSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * All that decides a run, checked. Matches are numbered through the run, and come in twos that
 * differ only in the candidate: first the tuning's pairs, one to a seed, and then the check, in
 * which the tuned and the starting values each play every seat of each seed.
 *
 * @param settings what makes each match
 * @param setting the game, league, grace and first seed; its bots are the opponents or partners
 */
record Setup(
    RunSettings settings,
    Match setting,
    int seats,
    boolean lowerIsBetter,
    Objective objective,
    TunedBot bot,
    int pairs,
    int checkSeeds) {

  /** The bot with its starting values. */
  BotSpec start() {
    return bot.with(Map.of());
  }

  /** The seed of a match. */
  long seed(int match) {
    return setting.seed() + seedsIn(match);
  }

  private int seedsIn(int match) {
    return match < tuningGames() ? match / 2 : pairs + (match - tuningGames()) / (2 * seats);
  }

  int tuningGames() {
    return 2 * pairs;
  }

  int games() {
    return tuningGames() + 2 * seats * checkSeeds;
  }

  /** The candidate's seat in a match. */
  int seat(int match) {
    return match / 2 % seats;
  }

  Match match(int number, Map<String, String> candidate) {
    boolean tuning = number < tuningGames();
    int seedsIn = seedsIn(number);
    // The others change only once the candidate has had every seat.
    int lineUp = tuning ? seedsIn / seats : seedsIn;
    List<BotSpec> bots = new ArrayList<>();
    while (bots.size() < seats - 1) {
      bots.add(setting.bots().get((lineUp + bots.size()) % setting.bots().size()));
    }
    bots.add(seat(number), bot.with(candidate));
    return settings.match(seedsIn, bots);
  }
}

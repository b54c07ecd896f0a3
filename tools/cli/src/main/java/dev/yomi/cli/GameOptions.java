package dev.yomi.cli;

import dev.yomi.arena.Arena;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.GameSpec;
import dev.yomi.arena.Match;
import dev.yomi.arena.tuning.Tuner;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The GAME of {@code play}, {@code arena} and {@code tune}, and the options that say how it is
 * played. Each of the three commands has a method here that applies them.
 */
final class GameOptions {
  @Parameters(
      index = "0",
      paramLabel = "GAME",
      description =
          "The game, exec:COMMAND or sdk:FOLDER for an outside referee, or cases:DIR (or one FILE).")
  String name = "";

  @Option(
      names = "--seats",
      paramLabel = "N",
      description =
          "Players in a match (default: the game's usual number, or 2 under a referee program; in play, those named).")
  @Nullable Integer seats;

  @Mixin MatchOptions rules = new MatchOptions();
  @Mixin JudgingOptions judging = new JudgingOptions();

  /** The game without its options, which may depend on the bots. */
  GameSpec spec() {
    return GameSpec.parse(name);
  }

  /** A match on this seed; if that is null, on the first case or else the usual seed. */
  Match match(Catalog catalog, @Nullable Long seed, long usualSeed, List<BotSpec> bots) {
    GameSpec game = judging.applyTo(spec(), catalog, bots);
    return rules.match(game, seed != null ? seed : game.hasCases() ? 0 : usualSeed, bots);
  }

  Arena.Builder arena(Catalog catalog, List<BotSpec> bots) {
    Arena.Builder builder = Arena.builder(catalog, judging.applyTo(spec(), catalog, bots), bots);
    Optional.ofNullable(seats).ifPresent(builder::seats);
    Optional.ofNullable(rules.league).ifPresent(builder::league);
    return builder.graceMillis(rules.graceMillis);
  }

  Tuner.Builder tuner(Catalog catalog, BotSpec bot) {
    Tuner.Builder builder =
        Tuner.builder(catalog, judging.applyTo(spec(), catalog, List.of(bot)), bot);
    Optional.ofNullable(seats).ifPresent(builder::seats);
    Optional.ofNullable(rules.league).ifPresent(builder::league);
    return builder.graceMillis(rules.graceMillis);
  }
}

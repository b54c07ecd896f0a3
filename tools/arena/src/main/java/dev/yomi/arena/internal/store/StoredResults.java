package dev.yomi.arena.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.hash.Hashing;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.GameSpec;
import dev.yomi.arena.MatchResult;
import dev.yomi.arena.internal.bots.Notes;
import dev.yomi.arena.internal.io.Journal;
import dev.yomi.arena.internal.io.Json;
import dev.yomi.arena.internal.io.ResultJson;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.arena.internal.referee.cases.Verdict;
import dev.yomi.arena.internal.stats.PlayedGame;
import dev.yomi.arena.internal.stats.PlayedGame.Finish;
import dev.yomi.arena.internal.stats.TurnTimer;
import dev.yomi.game.Game;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads result files into a ladder. The games of one seed are one sample, in whichever file. */
public final class StoredResults {
  private final Catalog catalog;
  private final boolean minimize;
  private final BotVersions bots = new BotVersions();
  private final Map<Integer, TurnTimer> times = new HashMap<>();
  private final Map<Long, List<PlayedGame>> seeds = new TreeMap<>();
  private final StoredCases cases = new StoredCases();
  // The hashes of the referees, without the part that a new release of Yomi changes.
  private final Set<String> referees = new HashSet<>();
  private final Set<String> refereeFiles = new LinkedHashSet<>();
  private final Set<Integer> timeLimits = new HashSet<>();
  private final Set<Path> seen = new HashSet<>();
  private final Map<Long, Integer> fileOfResult = new HashMap<>();
  private @Nullable Conditions conditions;

  /** What results must share to be ranked together. */
  private record Conditions(GameSpec game, int league, boolean lowerIsBetter) {
    /** Cases are known by their contents, so they may lie in different folders. */
    boolean ranksWith(Conditions other) {
      boolean cases = game.hasCases() && other.game.hasCases();
      return (cases || game.equals(other.game))
          && (league == other.league || !game.usesLeague())
          && lowerIsBetter == other.lowerIsBetter;
    }

    @Override
    public String toString() {
      return game.name() + " in league " + league + (lowerIsBetter ? ", for the lowest score" : "");
    }
  }

  public StoredResults(Catalog catalog, boolean minimize) {
    this.catalog = requireNonNull(catalog, "catalog");
    this.minimize = minimize;
  }

  public Ranking read(List<Path> files) {
    for (Path file : files) {
      if (seen.add(file.toAbsolutePath().normalize())) {
        bots.startFile();
        if (!Journal.readOnly(file, this::add)) {
          Notes.send(catalog, file + " ends in a half-written result, which is left out");
        }
      }
    }
    if (conditions == null) {
      String where = files.size() == 1 ? files.get(0).toString() : Text.count(files.size(), "file");
      throw new ArenaException("there is no result in " + where);
    }
    checkReferees(conditions.game().hasCases());
    BotVersions.Roster roster = bots.roster(line -> Notes.send(catalog, line));
    var board =
        new Scoreboard(
            conditions.game(), conditions.league(), roster.labels(), conditions.lowerIsBetter());
    times.forEach((version, timer) -> board.addTimes(roster.bots().get(version), timer.times()));
    seeds.forEach(
        (seed, games) ->
            board.addSeed(seed, games.stream().map(game -> renumbered(game, roster)).toList()));
    return board.ranking(cases.report(roster, conditions.lowerIsBetter()));
  }

  private static PlayedGame renumbered(PlayedGame game, BotVersions.Roster roster) {
    List<Finish> seats =
        game.seats().stream()
            .map(
                at -> new Finish(roster.bots().get(at.bot()), at.score(), at.failure(), at.turns()))
            .toList();
    return new PlayedGame(seats, game.playHash());
  }

  private void add(Json line) {
    if (line.get("exchanges").isPresent() || !line.get("players").isPresent()) {
      throw line.error("this is not a result; arena --out and play --json write those");
    }
    MatchResult result = ResultJson.read(line);
    if (result.players().isEmpty()) {
      throw line.error("\"players\" is empty");
    }
    GameSpec named = GameSpec.parse(result.game());
    // A result does not name the folder of a solo game's tests, which are known by their contents.
    GameSpec game =
        result.caseName().isPresent() && !named.hasCases()
            ? named.withOption("--tests", "")
            : named;
    Conditions played = new Conditions(game, result.league(), isLowerBetter(line, game, result));
    if (conditions != null && !conditions.ranksWith(played)) {
      throw line.error(
          "this is a result of " + played + ", and cannot be ranked with those of " + conditions);
    }
    conditions = conditions == null ? played : conditions;
    addReferee(line, game);
    bots.fileLists.read(line);
    noteOtherTimeLimit(line.get("timeLimitMs"));
    List<Integer> seats = new ArrayList<>();
    for (Json stored : line.get("players").elements()) {
      seats.add(bots.numberOf(stored));
    }
    long hash = Hashing.farmHashFingerprint64().hashString(seats + result.toJson(), UTF_8).asLong();
    if (fileOfResult.computeIfAbsent(hash, unused -> seen.size()) != seen.size()) {
      // This file is a copy of an earlier one, or of a part of it.
      return;
    }
    for (int seat = 0; seat < seats.size(); seat++) {
      times
          .computeIfAbsent(seats.get(seat), key -> new TurnTimer())
          .addAll(result.players().get(seat).times());
    }
    // A case's seed changes when files are added before it, and it has many if it is played again.
    long seed = game.hasCases() ? cases.add(line, result, seats.get(0)) : result.seed();
    seeds.computeIfAbsent(seed, key -> new ArrayList<>()).add(PlayedGame.of(result, seats));
  }

  private void addReferee(Json line, GameSpec game) {
    String hash = line.get("referee").asTextOrEmpty();
    // A hash of Java code from release 0.1.0 has one part, and cannot be compared.

    boolean comparable = hash.contains("-") || !game.isBuiltIn();
    // A forked referee's folder may hold the bots' data too.
    Json files = line.get("refereeFiles");
    if (files.isPresent() && game.commands().isEmpty()) {
      refereeFiles.add(files.asText());
    }
    if (!hash.isEmpty() && comparable) {
      referees.add(hash.split("-", -1)[0]);
    }
  }

  private void checkReferees(boolean onCases) {
    // At a table the bots meet under one referee, but scores on cases are compared across files.
    if (onCases && refereeFiles.stream().map(bots.fileLists::contentsOf).distinct().count() > 1) {
      throw new ArenaException(
          "these results are from different scorers, so their scores cannot be compared; report on"
              + " each scorer's files alone");
    }
    if (referees.size() > 1
        || !refereeFiles.stream()
            .allMatch(one -> bots.fileLists.agree(one, refereeFiles.iterator().next()))) {
      Notes.send(catalog, "the referee differs between these results, which are ranked together");
    }
  }

  private void noteOtherTimeLimit(Json limit) {
    if (limit.isPresent()
        && timeLimits.add(limit.asInt(0, Integer.MAX_VALUE))
        && timeLimits.size() == 2) {
      Notes.send(
          catalog, "the time limit differs between these results, which are ranked together");
    }
  }

  private boolean isLowerBetter(Json line, GameSpec spec, MatchResult result) {
    Json stored = line.get("lowerIsBetter");
    boolean failedByScore = result.players().get(0).failure().orElse("").startsWith(Verdict.SCORED);
    if (minimize && failedByScore && stored.isPresent() && !stored.asBoolean()) {
      throw line.error(
          "this was played without --minimize, which made its score a failure; play it again with --minimize");
    }
    if (minimize || stored.isPresent()) {
      return minimize || stored.asBoolean();
    }
    // Release 0.1.0 did not store it, and took the highest score of any outside referee.
    Optional<Game> game = catalog.findGame(result.game());
    if (game.isEmpty() && spec.isBuiltIn() && conditions == null) {
      Notes.send(
          catalog,
          result.game()
              + " is not on the class path, so its highest score is taken to win; if the lowest"
              + " does, add --minimize");
    }
    return game.map(Game::lowerIsBetter).orElse(false);
  }
}

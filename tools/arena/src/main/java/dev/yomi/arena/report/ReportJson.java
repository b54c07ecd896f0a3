package dev.yomi.arena.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yomi.arena.ArenaReport;
import dev.yomi.arena.CaseReport;
import dev.yomi.arena.Comparison;
import dev.yomi.arena.Estimate;
import dev.yomi.arena.Ladder;
import dev.yomi.arena.MatchResult;
import dev.yomi.arena.NotableLoss;
import dev.yomi.arena.Outcomes;
import dev.yomi.arena.PlayerResult;
import dev.yomi.arena.Rating;
import dev.yomi.arena.Sprt;
import dev.yomi.arena.Standing;
import dev.yomi.arena.TurnTimes;
import dev.yomi.arena.internal.io.Json;
import dev.yomi.arena.internal.referee.cases.CaseGroups;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** An arena's report, for scripts. A figure that is unknown or infinite is null. */
final class ReportJson {
  // Figures have 6 decimals, or 12 if small, so that a narrow interval does not round to nothing.
  private static final double PRECISION = 1e6;
  private static final double SMALL = 1e-3;

  private ReportJson() {}

  static String of(RunFormatter run, ArenaReport report) {
    ObjectNode root =
        Json.newDocument().put("game", run.setting.game()).put("league", run.setting.league());
    root.put("firstSeed", run.setting.seed())
        .put("games", report.games())
        .put("seeds", report.seeds());
    root.put("resumedGames", report.resumedGames()).put("interrupted", report.wasInterrupted());
    put(root, report.ladder());
    ArrayNode pairings = root.putArray("pairings");
    report.pairings().forEach((team, score) -> putPairing(pairings.addObject(), team, score));
    ArrayNode seeds = root.putArray("seedScores");
    report
        .seedScores()
        .forEach((seed, scores) -> putScores(seeds.addObject().put("seed", seed), scores));
    put(root.putArray("worstLosses"), report.worstLosses(), run);
    put(root.putArray("failures"), report.failures(), run);
    boolean hasElo = !report.ladder().groups().isEmpty();
    report.sprt().ifPresent(test -> put(root.putObject("sprt"), test, hasElo));
    report.ladder().cases().ifPresent(cases -> addCases(root, cases, run.groups));
    return Json.write(root);
  }

  /** What {@code yomi report} prints. */
  static String of(Ladder ladder) {
    ObjectNode root = Json.newDocument().put("game", ladder.game()).put("league", ladder.league());
    put(root.put("games", ladder.games()).put("seeds", ladder.seeds()), ladder);
    ladder.cases().ifPresent(cases -> addCases(root, cases, List.of()));
    return Json.write(root);
  }

  private static void put(ObjectNode root, Ladder ladder) {
    root.put("lowerIsBetter", ladder.lowerIsBetter()).put("failedGames", ladder.failedGames());
    root.put("repeatedGames", ladder.repeatedGames()).put("samples", ladder.samples());
    ArrayNode bots = root.putArray("bots");
    ladder.standings().forEach(standing -> put(bots.addObject(), standing));
    ArrayNode ratings = root.putArray("ratings");
    for (int group = 0; group < ladder.groups().size(); group++) {
      for (Rating rating : ladder.groups().get(group)) {
        ObjectNode node = ratings.addObject().put("bot", rating.standing().bot());
        node.put("group", group + 1).put("anchor", rating.isAnchor());
        put(node.putObject("rating"), rating.elo());
        node.putNull("lead");
        rating.lead().ifPresent(lead -> put(node.putObject("lead"), lead));
      }
    }
    ArrayNode comparisons = root.putArray("comparisons");
    for (Comparison pair : ladder.comparisons()) {
      ObjectNode node =
          comparisons.addObject().put("bot", pair.bot()).put("against", pair.against());
      put(node, pair.outcomes());
      put(node.putObject("winRate"), pair.winRate());
      put(node.putObject("elo"), pair.elo());
      put(node.putObject("scoreDifference"), pair.scoreDifference());
    }
  }

  private static void putPairing(ObjectNode node, List<String> team, Estimate score) {
    team.forEach(node.putArray("bots")::add);
    put(node.putObject("roundScore"), score);
  }

  private static void putScores(ObjectNode node, List<OptionalLong> scores) {
    ArrayNode array = node.putArray("scores");
    scores.forEach(score -> score.ifPresentOrElse(array::add, array::addNull));
  }

  private static void put(ObjectNode node, Standing bot) {
    put(node.put("bot", bot.bot()).put("games", bot.games()), bot.outcomes());
    put(node.putObject("winRate"), bot.winRate());
    put(node.putObject("score"), bot.score());
    bot.failureCauses().forEach(node.putObject("failureCauses")::put);
    TurnTimes times = bot.times();
    node.put("turns", times.turns())
        .put("late", times.late())
        .put("impossible", times.impossible());
    node.put("medianTurnMs", times.quantileMillis(0.5))
        .put("p99TurnMs", times.quantileMillis(0.99));
    node.put("maxTurnMs", times.maxMillis()).put("maxFirstTurnMs", times.firstMillis());
  }

  private static void put(ObjectNode node, Outcomes outcomes) {
    node.put("wins", outcomes.wins()).put("draws", outcomes.draws());
    node.put("losses", outcomes.losses()).put("failures", outcomes.failures());
  }

  private static void put(ObjectNode node, Estimate estimate) {
    node.put("mean", rounded(estimate.mean()))
        .put("standardError", rounded(estimate.standardError()));
    node.put("low", rounded(estimate.low())).put("high", rounded(estimate.high()));
  }

  private static void put(ArrayNode array, List<NotableLoss> losses, RunFormatter run) {
    for (NotableLoss loss : losses) {
      PlayerResult player = loss.result().players().get(loss.seat());
      ObjectNode node = array.addObject().put("seed", loss.match().seed());
      loss.result().caseName().ifPresent(name -> node.put("case", name));
      node.put("bot", player.bot()).put("seat", loss.seat());
      loss.result().players().stream()
          .map(PlayerResult::score)
          .forEach(node.putArray("scores")::add);
      node.put("failure", player.failure().orElse(null))
          .put("command", run.playCommand.apply(loss.match()));
    }
  }

  private static void put(ObjectNode node, Sprt test, boolean hasElo) {
    node.put("elo0", test.elo0()).put("elo1", test.elo1()).put("seeds", test.samples());
    node.put("llr", rounded(test.llr())).put("bound", rounded(test.bound()));
    String accepted = test.acceptsH1() ? "H1" : "H0";
    node.put("accepted", test.isDecided() && hasElo ? accepted : null);
  }

  private static @Nullable Double rounded(double number) {
    double scale = Math.abs(number) < SMALL ? PRECISION * PRECISION : PRECISION;
    return Double.isFinite(number) ? Math.rint(number * scale) / scale + 0.0 : null;
  }

  /** Adds relative scores to the bots and comparisons, and then the cases and their groups. */
  private static void addCases(ObjectNode root, CaseReport cases, List<CaseGroups.Group> groups) {
    for (JsonNode bot : root.path("bots")) {
      putRelativeScore((ObjectNode) bot, cases);
    }
    for (JsonNode pair : root.path("comparisons")) {
      put(
          ((ObjectNode) pair).putObject("relativeDifference"),
          cases.relativeDifference(pair.path("bot").asText(), pair.path("against").asText()));
    }
    putCases(root.putArray("cases"), cases);
    ArrayNode array = root.putArray("groups");
    for (CaseGroups.Group group : groups) {
      CaseReport part = cases.only(group.cases());
      ObjectNode node = array.addObject();
      group.ranges().stream().map(CaseGroups.Range::low).forEach(node.putArray("low")::add);
      group.ranges().stream().map(CaseGroups.Range::high).forEach(node.putArray("high")::add);
      ArrayNode bots = node.put("cases", part.cases().size()).putArray("bots");
      for (JsonNode bot : root.path("bots")) {
        putRelativeScore(bots.addObject().put("bot", bot.path("bot").asText()), part);
      }
    }
  }

  private static void putRelativeScore(ObjectNode bot, CaseReport cases) {
    put(bot.putObject("relativeScore"), cases.relativeScore(bot.path("bot").asText()));
  }

  private static void putCases(ArrayNode array, CaseReport cases) {
    Map<String, ArrayNode> games = new HashMap<>();
    for (MatchResult result : cases.results()) {
      PlayerResult player = result.players().get(0);
      games
          .computeIfAbsent(result.caseName().orElseThrow(), name -> addCase(array, name, cases))
          .addObject()
          .put("bot", player.bot())
          .put("seed", result.seed())
          .put("score", player.score())
          .put("failure", player.failure().orElse(null))
          .put("ms", player.times().firstMillis())
          .put("processorMs", player.times().processorMillis())
          .put("late", player.times().late() > 0);
    }
  }

  /** Adds a case, and returns the array for its games. */
  private static ArrayNode addCase(ArrayNode array, String name, CaseReport cases) {
    ObjectNode node = array.addObject().put("case", name).putNull("best");
    cases.best(name).ifPresent(best -> node.put("best", best));
    return node.putArray("games");
  }
}

package dev.yomi.arena.internal.io;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yomi.arena.MatchResult;
import dev.yomi.arena.PlayerResult;
import dev.yomi.arena.TurnTimes;
import dev.yomi.game.Round;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads and writes a {@link MatchResult} as a line of a result file. */
public final class ResultJson {
  private ResultJson() {}

  public static ObjectNode write(MatchResult result) {
    ObjectNode tree = Json.newDocument().put("game", result.game());
    tree.put("seed", result.seed()).put("league", result.league());
    result.caseName().ifPresent(name -> tree.put("case", name));
    ArrayNode scores = tree.putArray("scores");
    ArrayNode seats = tree.putArray("players");
    for (PlayerResult player : result.players()) {
      scores.add(player.score());
      ObjectNode seat = seats.addObject().put("bot", player.bot());
      writeTimes(player.times(), seat.put("failure", player.failureOrNull()));
    }
    if (!result.rounds().isEmpty()) {
      ArrayNode roundScores = tree.putArray("rounds");
      ArrayNode roundSeats = tree.putArray("roundSeats");
      for (Round round : result.rounds()) {
        roundScores.add(round.score());
        round.seats().forEach(roundSeats.addArray()::add);
      }
    }
    String hashField = result.caseName().isEmpty() ? "playHash" : "caseFingerprint";
    result.playHash().ifPresent(hash -> tree.put(hashField, hash));
    return tree;
  }

  public static void writeTimes(TurnTimes times, ObjectNode player) {
    player.put("turns", times.turns()).put("late", times.late());
    player.put("firstTurnMs", times.firstMillis()).put("maxTurnMs", times.maxMillis());
    if (times.impossible() > 0) {
      player.put("impossible", times.impossible());
    }
    if (times.processorMillis() > 0) {
      player.put("processorMs", times.processorMillis());
    }
    ArrayNode buckets = player.putArray("turnMs");
    times.histogram().forEach((tenths, count) -> buckets.addArray().add(tenths / 10.0).add(count));
    for (var figure : times.figures().entrySet()) {
      ObjectNode stored = player.withObjectProperty("figures").putObject(figure.getKey());
      stored.put("mean", figure.getValue().mean()).put("turns", figure.getValue().turns());
    }
  }

  public static MatchResult read(Json line) {
    List<Json> scores = line.get("scores").elements();
    List<Json> seats = line.get("players").elements();
    if (scores.size() != seats.size()) {
      throw line.error(scores.size() + " scores for " + seats.size() + " players");
    }
    List<PlayerResult> players = new ArrayList<>();
    for (Json seat : seats) {
      players.add(
          new PlayerResult(
              seat.get("bot").asText(),
              scores.get(players.size()).asLong(),
              seat.get("failure").asTextOrNull(),
              readTimes(seat)));
    }
    Json hash = line.get(line.get("case").isPresent() ? "caseFingerprint" : "playHash");
    return new MatchResult(
        line.get("game").asText(),
        line.get("seed").asLong(),
        line.get("league").asInt(1, Integer.MAX_VALUE),
        line.get("case").isPresent() ? line.get("case").asText() : null,
        hash.isPresent() ? hash.asText() : null,
        players,
        line.get("rounds").isPresent() ? readRounds(line, seats.size()) : List.of());
  }

  private static List<Round> readRounds(Json line, int seatCount) {
    List<Json> scores = line.get("rounds").elements();
    List<Json> seats = line.get("roundSeats").elements();
    if (scores.size() != seats.size()) {
      throw line.error("\"rounds\" and \"roundSeats\" differ in length");
    }
    List<Round> rounds = new ArrayList<>();
    for (Json shared : seats) {
      List<Integer> who = shared.elements().stream().map(s -> s.asInt(0, seatCount - 1)).toList();
      rounds.add(Round.of(who, scores.get(rounds.size()).asLong()));
    }
    return rounds;
  }

  private static TurnTimes readTimes(Json player) {
    Map<Long, Long> histogram = new TreeMap<>();
    Json buckets = player.get("turnMs");
    for (Json bucket : buckets.isPresent() ? buckets.elements() : List.<Json>of()) {
      List<Json> pair = bucket.elements();
      if (pair.size() != 2) {
        throw bucket.error("each of \"turnMs\" must be a time and a count");
      }
      histogram.put(Math.round(pair.get(0).asDouble() * 10), pair.get(1).asLong());
    }
    Map<String, TurnTimes.Figure> figures = new TreeMap<>();
    if (player.get("figures").isPresent()) {
      for (var figure : player.get("figures").fields().entrySet()) {
        double mean = figure.getValue().get("mean").asDouble();
        int turns = figure.getValue().get("turns").asInt(1, Integer.MAX_VALUE);
        figures.put(figure.getKey(), new TurnTimes.Figure(mean, turns));
      }
    }
    return new TurnTimes(
        player.get("turns").asLong(),
        player.get("late").asLong(),
        player.get("impossible").isPresent() ? player.get("impossible").asLong() : 0,
        player.get("firstTurnMs").asDouble(),
        player.get("maxTurnMs").asDouble(),
        player.get("processorMs").isPresent() ? player.get("processorMs").asDouble() : 0,
        histogram,
        figures);
  }
}

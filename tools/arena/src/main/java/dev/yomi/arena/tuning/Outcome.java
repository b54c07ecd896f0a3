package dev.yomi.arena.tuning;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yomi.arena.MatchResult;
import dev.yomi.arena.PlayerResult;
import dev.yomi.arena.internal.cases.BestScores;
import dev.yomi.arena.internal.io.Json;

/**
 * How a match went for the candidate.
 *
 * @param wins the share of the other seats that it beat, with a draw as half
 * @param score its score, which means nothing if it failed
 * @param lead how much better it scored than the other seats, added up over those that finished
 */
record Outcome(double wins, long score, double lead, boolean failed) {
  static Outcome of(MatchResult result, int seat, boolean lowerIsBetter) {
    PlayerResult candidate = result.players().get(seat);
    if (candidate.failure().isPresent()) {
      return new Outcome(0, candidate.score(), 0, true);
    }
    int others = result.players().size() - 1;
    double wins = 0;
    double lead = 0;
    for (int step = 1; step <= others; step++) {
      PlayerResult other = result.players().get((seat + step) % (others + 1));
      if (other.failure().isPresent()) {
        wins++;
      } else {
        int sign = lowerIsBetter ? -1 : 1;
        wins += (sign * Long.compare(candidate.score(), other.score()) + 1) / 2.0;
        lead += sign * ((double) candidate.score() - (double) other.score());
      }
    }
    return new Outcome(wins / Math.max(1, others), candidate.score(), lead, false);
  }

  static Outcome read(Json line) {
    return new Outcome(
        line.get("wins").asDouble(),
        line.get("score").asLong(),
        line.get("lead").asDouble(),
        line.get("failed").asInt(0, 1) == 1);
  }

  ObjectNode writeTo(ObjectNode line) {
    return line.put("wins", wins)
        .put("score", score)
        .put("lead", lead)
        .put("failed", failed ? 1 : 0);
  }

  /** Its score against a best that is no worse; 0 if it failed. */
  double relativeTo(long best, boolean lowerIsBetter) {
    return failed ? 0 : BestScores.relative(score, best, lowerIsBetter);
  }

  /** Its relative score less that of its twin on the same case, with the better of them as best. */
  double relativeLead(Outcome twin, boolean lowerIsBetter) {
    boolean isBest = !failed && (twin.failed || (score < twin.score) == lowerIsBetter);
    long best = isBest ? score : twin.score;
    return relativeTo(best, lowerIsBetter) - twin.relativeTo(best, lowerIsBetter);
  }

  double value(Objective objective) {
    return objective == Objective.WINS ? wins : (double) score;
  }
}

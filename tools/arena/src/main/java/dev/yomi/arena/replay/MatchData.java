package dev.yomi.arena.replay;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.GameSpec;
import dev.yomi.arena.Recording;
import dev.yomi.arena.internal.io.Json;
import dev.yomi.arena.internal.io.TableSizes;
import dev.yomi.game.Drawing;
import dev.yomi.game.Game;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What the page's scripts read: who played, how it ended, and the {@link Timeline}. Seeds and
 * scores are strings, because JavaScript's numbers cannot hold every {@code long}.
 */
final class MatchData {
  private final List<String> bots;
  private final List<Long> scores;
  private final Timeline timeline;
  final ObjectNode tree = Json.newDocument();
  private final List<String> notices = new ArrayList<>();

  private MatchData(Recording recording, Timeline timeline, Optional<String> difference) {
    this.bots = recording.bots();
    this.scores = recording.scores();
    this.timeline = timeline;
    difference.ifPresent(where -> notices.add("The recording differs from the referee: " + where));
    if (recording.isCutShort()) {
      notices.add("The recording is cut short: the match went on after its last turn");
    }
    timeline.drawingFailure().ifPresent(notices::add);
    notice().ifPresent(text -> tree.put("notice", text));
    tree.put("game", recording.game());
    tree.put("seed", Long.toString(recording.seed()));
    boolean playsTestCase = bots.size() == 1 && !GameSpec.parse(recording.game()).isBuiltIn();
    if (!playsTestCase) {
      tree.put("league", recording.league());
    }
    ArrayNode players = tree.putArray("players");
    for (int seat = 0; seat < bots.size(); seat++) {
      players.addObject().put("name", name(seat)).put("color", Drawing.seatColor(seat));
    }
    timeline.writeTo(tree);
  }

  static MatchData of(Recording recording, Game game) {
    int seats = recording.bots().size();
    if (!TableSizes.allows(game, seats)) {
      String counts = seats + " seats, but " + game.name() + " has " + TableSizes.describe(game);
      throw new ArenaException("the recording has " + counts);
    }
    var timeline =
        new Timeline(
            recording,
            game.newReferee(recording.seed(), recording.league(), seats),
            Optional.of(game.timeLimits()));
    var match = new MatchData(recording, timeline, recording.firstDifference(game));
    Comparator<Long> bestFirst =
        game.lowerIsBetter() ? Comparator.naturalOrder() : Comparator.reverseOrder();
    match.tree.put(
        "result", recording.isCutShort() ? "Cut short" : match.result(bestFirst, "wins"));
    return match;
  }

  static MatchData withoutGame(Recording recording) {
    var timeline = new Timeline(recording, new RecordedReferee(recording), Optional.empty());
    var match = new MatchData(recording, timeline, Optional.empty());
    // A recording does not say whether the highest score wins.
    match.tree.put("result", match.result(Comparator.reverseOrder(), "has the highest score"));
    match.tree.put("onlyFinalScores", true);
    return match;
  }

  Optional<String> notice() {
    return notices.isEmpty() ? Optional.empty() : Optional.of(String.join("; ", notices));
  }

  private String name(int seat) {
    String bot = bots.get(seat);
    return Collections.frequency(bots, bot) > 1 ? bot + " (seat " + seat + ")" : bot;
  }

  private String result(Comparator<Long> bestFirst, String verb) {
    List<Integer> ranking =
        IntStream.range(0, bots.size())
            .filter(seat -> !timeline.hasFailed(seat))
            .boxed()
            .sorted(Comparator.comparing(scores::get, bestFirst))
            .toList();
    if (ranking.isEmpty()) {
      return bots.size() == 1 ? name(0) + " is disqualified" : "Nobody wins";
    }
    long best = scores.get(ranking.get(0));
    List<String> leaders =
        ranking.stream().filter(seat -> scores.get(seat) == best).map(this::name).toList();
    if (bots.size() == 1) {
      return name(0) + " scores " + best;
    }
    if (leaders.size() > 1) {
      return "A draw at " + best + ": " + String.join(", ", leaders);
    }
    String all = ranking.stream().map(seat -> scores.get(seat).toString()).collect(joining(" to "));
    return leaders.get(0) + " " + verb + (ranking.size() > 1 ? ", " + all : "");
  }
}

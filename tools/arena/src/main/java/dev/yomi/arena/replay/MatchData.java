package dev.yomi.arena.replay;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.Exchange;
import dev.yomi.arena.Recording;
import dev.yomi.arena.internal.io.Json;
import dev.yomi.game.Drawing;
import dev.yomi.game.Event;
import dev.yomi.game.Game;
import dev.yomi.game.Referee;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What the page's scripts read. A frame holds the position before a turn, that turn's answers, and
 * the events they caused; the last frame holds the final position. Seeds and scores are strings,
 * because JavaScript's numbers cannot hold every {@code long}.
 */
final class MatchData {
  private final Recording recording;
  private final Referee referee;
  private final int seats;
  private final ObjectNode tree = Json.newDocument();
  private final ArrayNode frames = tree.putArray("frames");
  private final ShapeTable shapes = new ShapeTable();
  private final Map<String, Integer> lineIds = new LinkedHashMap<>();
  private final Map<Integer, Integer> failedInFrame = new LinkedHashMap<>();
  private final Set<String> notices = new LinkedHashSet<>();
  private boolean drawingFailed;
  private int turn;

  MatchData(Recording recording, Game game) {
    this.recording = recording;
    this.seats = game.seats();
    if (recording.bots().size() != seats) {
      String counts = recording.bots().size() + " seats, but " + game.name() + " has " + seats;
      throw new ArenaException("the recording has " + counts);
    }
    recording
        .firstDifference(game)
        .ifPresent(where -> notices.add("The recording differs from the referee: " + where));
    referee = game.newReferee(recording.seed(), recording.league());
    replay();
    describe();
  }

  ObjectNode tree() {
    return tree;
  }

  Optional<String> notice() {
    return notices.isEmpty() ? Optional.empty() : Optional.of(String.join("; ", notices));
  }

  private void replay() {
    for (Exchange exchange : recording.exchanges()) {
      if (referee.isOver() || referee.player() != exchange.player()) {
        break;
      }
      int number = referee.turnNumber();
      if (number != turn || number == 0) {
        addFrame(Math.max(number, turn + 1));
      }
      ObjectNode frame = (ObjectNode) frames.get(frames.size() - 1);
      addMove(frame.withArrayProperty("moves").addObject(), exchange);
      recording.replay(exchange, referee);
      for (Event event : referee.events()) {
        ObjectNode told = frame.withArrayProperty("events").addObject();
        told.put("seat", event.seat()).put("text", event.text()).put("warning", event.isWarning());
      }
      noteFailures();
    }
    addFrame(turn + 1);
  }

  private void addFrame(int number) {
    turn = number;
    ObjectNode frame = frames.addObject().put("turn", number);
    ArrayNode scores = frame.putArray("scores");
    for (int seat = 0; seat < seats; seat++) {
      scores.add(Long.toString(referee.score(seat)));
    }
    frame.putArray("moves");
    frame.putArray("events");
    try {
      referee.drawing().ifPresent(drawing -> frame.set("drawing", shapes.add(drawing)));
    } catch (RuntimeException e) {
      // A new game's drawing is a work in progress, and the rest of the page is still of use.
      if (!drawingFailed) {
        notices.add("The game could not draw turn " + number + ": " + e);
      }
      drawingFailed = true;
    }
  }

  private void addMove(ObjectNode move, Exchange exchange) {
    move.put("seat", exchange.player());
    ArrayNode input = move.putArray("input");
    exchange.input().forEach(line -> input.add(lineIds.computeIfAbsent(line, l -> lineIds.size())));
    exchange.output().ifPresent(answer -> move.put("answer", answer));
    exchange.millis().ifPresent(millis -> move.put("ms", millis));
    if (!exchange.log().isEmpty()) {
      move.put("log", exchange.log());
    }
  }

  private void noteFailures() {
    for (int seat = 0; seat < seats; seat++) {
      if (referee.failure(seat).isPresent()) {
        failedInFrame.putIfAbsent(seat, frames.size() - 1);
      }
    }
  }

  private void describe() {
    tree.put("game", recording.game());
    tree.put("seed", Long.toString(recording.seed())).put("league", recording.league());
    notice().ifPresent(text -> tree.put("notice", text));
    ArrayNode players = tree.putArray("players");
    for (int seat = 0; seat < seats; seat++) {
      ObjectNode player = players.addObject();
      player.put("name", recording.bots().get(seat)).put("color", Drawing.seatColor(seat));
      if (failedInFrame.containsKey(seat)) {
        player.put("failure", referee.failure(seat).orElse(""));
        player.put("failedInFrame", failedInFrame.get(seat));
      }
    }
    lineIds.keySet().forEach(tree.putArray("lines")::add);
    tree.set("shapes", shapes.shapes());
  }
}

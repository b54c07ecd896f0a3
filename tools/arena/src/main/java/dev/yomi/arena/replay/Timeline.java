package dev.yomi.arena.replay;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yomi.arena.Exchange;
import dev.yomi.arena.Recording;
import dev.yomi.arena.RefereeMessage;
import dev.yomi.arena.internal.io.FigureLines;
import dev.yomi.bot.TimeLimits;
import dev.yomi.game.Drawing;
import dev.yomi.game.Event;
import dev.yomi.game.Referee;
import dev.yomi.game.Round;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A recording played through a referee, as frames. A turn's frame holds the position before it, its
 * answers, and the events they caused. Frames for the steps within the turn follow it, and the last
 * frame holds the final position.
 */
final class Timeline {
  private final Recording recording;
  private final Referee referee;
  private final Optional<TimeLimits> limits;
  private final int seats;
  private final boolean listsCurrentRound;
  private final ArrayNode frames = JsonNodeFactory.instance.arrayNode();
  private final ShapeTable shapes = new ShapeTable();
  // Each distinct line of input is stored once, and moves refer to it by index.
  private final Map<String, Integer> lineIds = new LinkedHashMap<>();
  // For each seat, the frame of its latest move.
  private final Map<Integer, ObjectNode> lastAskedIn = new HashMap<>();
  private final TreeMap<Integer, ObjectNode> byEngineFrame = new TreeMap<>();
  private final Set<Integer> failed = new HashSet<>();
  private @Nullable String drawingFailure;
  private int turn;
  private int steps;

  Timeline(Recording recording, Referee referee, Optional<TimeLimits> limits) {
    this.recording = recording;
    this.referee = referee;
    this.limits = limits;
    this.seats = recording.bots().size();
    // A referee may list each round as it starts, or only once it is over.
    this.listsCurrentRound = !referee.rounds().isEmpty();
    replay();
  }

  boolean hasFailed(int seat) {
    return failed.contains(seat);
  }

  /** The first exception that the game threw while drawing. */
  Optional<String> drawingFailure() {
    return Optional.ofNullable(drawingFailure);
  }

  void writeTo(ObjectNode tree) {
    tree.set("frames", frames);
    ArrayNode rounds = tree.putArray("rounds");
    for (Round round : referee.rounds()) {
      ObjectNode listed = rounds.addObject().put("score", Long.toString(round.score()));
      round.seats().forEach(listed.putArray("seats")::add);
    }
    lineIds.keySet().forEach(tree.putArray("lines")::add);
    tree.set("shapes", shapes.shapes);
  }

  private void replay() {
    ObjectNode frame = null;
    for (Exchange exchange : recording.exchanges()) {
      if (referee.isOver() || referee.player() != exchange.player()) {
        // The referee and the recording disagree from here on. Failures go on the last frame.
        lastAskedIn.clear();
        break;
      }
      int number = referee.turnNumber();
      if (frame == null || number != turn) {
        frame = addTurn(Math.max(number, turn + 1));
        frame.put("round", referee.rounds().size() - (listsCurrentRound ? 1 : 0));
      }
      addMove(frame, exchange);
      if (exchange.frame() > 0) {
        byEngineFrame.putIfAbsent(exchange.frame(), frame);
      }
      recording.replay(exchange, referee);
      addEvents(frame);
      tryDrawing(() -> referee.forEachStep(this::addStep));
    }
    recording.messages().forEach(this::addMessage);
    ObjectNode end = addTurn(turn + 1);
    for (int seat = 0; seat < seats; seat++) {
      addFailure(lastAskedIn.getOrDefault(seat, end), seat, recording.failure(seat));
    }
  }

  private ObjectNode addTurn(int number) {
    turn = number;
    steps = 0;
    ObjectNode frame = addFrame(IntStream.range(0, seats).mapToLong(referee::score).toArray());
    frame.putArray("moves");
    frame.putArray("events");
    tryDrawing(() -> referee.drawing().ifPresent(board -> frame.set("drawing", shapes.add(board))));
    return frame;
  }

  private void addStep(Drawing drawing, long[] scores) {
    checkArgument(
        scores.length == seats, "a step has %s scores for %s seats", scores.length, seats);
    var stored = shapes.add(drawing);
    addFrame(scores).put("step", ++steps).set("drawing", stored);
  }

  private ObjectNode addFrame(long[] scores) {
    ObjectNode frame = frames.addObject().put("turn", turn);
    Arrays.stream(scores).mapToObj(Long::toString).forEach(frame.putArray("scores")::add);
    return frame;
  }

  /** Records an exception in the game's drawing code; the rest of the page is still useful. */
  private void tryDrawing(Runnable draw) {
    try {
      draw.run();
    } catch (RuntimeException e) {
      if (drawingFailure == null) {
        drawingFailure = "The game could not draw turn " + turn + ": " + e;
      }
    }
  }

  private void addMove(ObjectNode frame, Exchange exchange) {
    int seat = exchange.player();
    boolean first = lastAskedIn.put(seat, frame) == null;
    ObjectNode move = frame.withArrayProperty("moves").addObject().put("seat", seat);
    ArrayNode input = move.putArray("input");
    exchange.input().forEach(line -> input.add(lineIds.computeIfAbsent(line, l -> lineIds.size())));
    if (first) {
      move.put("openingLines", Math.max(0, referee.openingLines()));
    }
    exchange.output().ifPresent(answer -> move.put("answer", answer));
    exchange.millis().ifPresent(millis -> move.put("ms", millis));
    limits.ifPresent(judge -> move.put("limit", first ? judge.firstMillis() : judge.laterMillis()));
    String log = FigureLines.without(exchange.log());
    if (!log.isEmpty()) {
      move.put("log", log);
    }
    // As strings, since JSON has no infinity.
    FigureLines.parse(exchange.log())
        .forEach(
            (name, value) ->
                move.withArrayProperty("figures").addArray().add(name).add(value.toString()));
  }

  /** A frame of the engine in which nobody was asked is shown with the turn before it. */
  private void addMessage(RefereeMessage message) {
    var shownIn =
        Optional.ofNullable(byEngineFrame.floorEntry(message.frame()))
            .orElse(byEngineFrame.firstEntry());
    if (shownIn == null) {
      return;
    }
    shownIn
        .getValue()
        .withArrayProperty("messages")
        .addObject()
        .put("seat", message.seat())
        .put("text", message.text())
        .put("warning", message.kind() == RefereeMessage.Kind.WARNING);
    if (message.kind() != RefereeMessage.Kind.SUMMARY
        && message.seat() >= 0
        && referee instanceof RecordedReferee) {
      addEvent(
          shownIn.getValue(),
          message.seat(),
          message.kind().name().toLowerCase(Locale.ROOT),
          message.text());
    }
  }

  private void addEvents(ObjectNode frame) {
    for (Event event : referee.events()) {
      addEvent(frame, event.seat(), event.isWarning() ? "warning" : "highlight", event.text());
    }
    for (int seat = 0; seat < seats; seat++) {
      addFailure(frame, seat, referee.failure(seat));
    }
  }

  private void addFailure(ObjectNode frame, int seat, Optional<String> reason) {
    if (reason.isPresent() && failed.add(seat)) {
      addEvent(frame, seat, "failure", reason.get());
    }
  }

  private static void addEvent(ObjectNode frame, int seat, String kind, String text) {
    ObjectNode event = frame.withArrayProperty("events").addObject();
    event.put("seat", seat).put("kind", kind).put("text", text);
  }
}

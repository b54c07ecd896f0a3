package dev.yomi.arena;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yomi.arena.internal.io.Json;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * One question to a seat, and its answer.
 *
 * @param player the seat, from 0
 * @param input every line that it was sent since its last answer
 * @param output its answer as sent, or empty if it gave none
 * @param log what a built-in bot logged or a program wrote to stderr; lines joined by line feeds
 * @param millis how long it took, if the recording says
 * @param frame the turn of CodinGame's engine to which it belongs, from 1; 0 under other referees
 */
public record Exchange(
    int player,
    List<String> input,
    Optional<String> output,
    String log,
    OptionalDouble millis,
    int frame) {
  public Exchange {
    input = List.copyOf(input);
  }

  void writeTo(ObjectNode tree) {
    input.forEach(tree.put("player", player).putArray("input")::add);
    tree.put("output", output.orElse(null));
    millis.ifPresent(time -> tree.put("ms", time));
    if (frame > 0) {
      tree.put("frame", frame);
    }
    if (!log.isEmpty()) {
      tree.put("log", log);
    }
  }

  static Exchange read(Json tree, int seats) {
    Json millis = tree.get("ms");
    return new Exchange(
        tree.get("player").asInt(0, seats - 1),
        tree.get("input").elements().stream().map(Json::asText).toList(),
        Optional.ofNullable(tree.get("output").asTextOrNull()),
        tree.get("log").asTextOrEmpty(),
        millis.isPresent() ? OptionalDouble.of(millis.asDouble()) : OptionalDouble.empty(),
        tree.get("frame").isPresent() ? tree.get("frame").asInt(0, Integer.MAX_VALUE) : 0);
  }
}

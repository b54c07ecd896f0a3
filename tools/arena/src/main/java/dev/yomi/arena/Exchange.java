package dev.yomi.arena;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yomi.arena.internal.io.Json;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** One question to a seat, and its answer. */
public final class Exchange {
  private final int player;
  private final List<String> input;
  private final @Nullable String output;
  private final String log;
  private final OptionalDouble millis;

  Exchange(
      int player, List<String> input, @Nullable String output, String log, OptionalDouble millis) {
    this.player = player;
    this.input = List.copyOf(input);
    this.output = output;
    this.log = log;
    this.millis = millis;
  }

  /** The seat, from 0. */
  public int player() {
    return player;
  }

  /** Every line that it was sent since its last answer. */
  public List<String> input() {
    return input;
  }

  /** Its answer as sent, or empty if it gave none. */
  public Optional<String> output() {
    return Optional.ofNullable(output);
  }

  /** What a built-in bot logged or a program wrote to stderr; lines joined by line feeds. */
  public String log() {
    return log;
  }

  /** How long it took, if the recording says. */
  public OptionalDouble millis() {
    return millis;
  }

  void writeTo(ObjectNode tree) {
    input.forEach(tree.put("player", player).putArray("input")::add);
    tree.put("output", output);
    millis.ifPresent(time -> tree.put("ms", time));
    if (!log.isEmpty()) {
      tree.put("log", log);
    }
  }

  static Exchange read(Json tree, int seats) {
    Json log = tree.get("log");
    Json millis = tree.get("ms");
    return new Exchange(
        tree.get("player").asInt(0, seats - 1),
        tree.get("input").elements().stream().map(Json::asText).toList(),
        tree.get("output").asTextOrNull(),
        log.isPresent() ? log.asText() : "",
        millis.isPresent() ? OptionalDouble.of(millis.asDouble()) : OptionalDouble.empty());
  }
}

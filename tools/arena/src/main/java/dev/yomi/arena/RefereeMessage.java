package dev.yomi.arena;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Enums;
import dev.yomi.arena.internal.io.Json;
import java.util.Locale;

/**
 * What an outside referee said of a turn, in its summary or a tooltip.
 *
 * @param frame the engine's turn, as in {@link Exchange}; 0 for the set-up
 * @param seat whom it is about, or -1
 */
public record RefereeMessage(int frame, int seat, Kind kind, String text) {
  /** How much a message matters. */
  public enum Kind {
    /** An ordinary line of the summary. */
    SUMMARY,
    /** A tooltip. */
    HIGHLIGHT,
    /** A line that is red, or reads as a complaint. */
    WARNING
  }

  void writeTo(ObjectNode tree) {
    tree.put("frame", frame)
        .put("seat", seat)
        .put("kind", kind.name().toLowerCase(Locale.ROOT))
        .put("text", text);
  }

  static RefereeMessage read(Json tree, int seats) {
    return new RefereeMessage(
        tree.get("frame").asInt(0, Integer.MAX_VALUE),
        tree.get("seat").asInt(-1, seats - 1),
        Enums.getIfPresent(Kind.class, tree.get("kind").asText().toUpperCase(Locale.ROOT))
            .or(Kind.SUMMARY),
        tree.get("text").asText());
  }
}

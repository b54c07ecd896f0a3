package dev.yomi.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The positions met so far, so that each new one can be compared with those that look the same.
 *
 * @param <M> a move
 */
final class Sightings<M> {
  /** A position, its state if that has a working equals, and the line whose start leads to it. */
  private record Sighting<M>(Position position, @Nullable Object state, List<M> line, int length) {}

  private final Map<Object, Sighting<M>> byState = new HashMap<>();
  private final Map<String, Sighting<M>> byContents = new HashMap<>();
  private final Map<Long, Sighting<M>> byKey = new HashMap<>();
  private @Nullable Sighting<M> rival;

  /** Compares and records the walker's position. The line may grow later, but not change. */
  void add(Walker<?> walker, Position position, List<M> line) {
    Object state = walker.comparable();
    var now = new Sighting<>(position, state, line, line.size());
    if (state != null) {
      compareEqual(byState.putIfAbsent(state, now), now);
    }
    // Equal states with different hash codes miss each other above, but meet here.
    Sighting<M> alike = byContents.putIfAbsent(position.contents(), now);
    boolean named = walker.isNamedByContents() && Contents.areWhole(position.contents());
    if (alike != null && (state == null ? named : state.equals(alike.state))) {
      compareEqual(alike, now);
    }
    Long key = position.key();
    Sighting<M> namesake = key == null ? null : byKey.putIfAbsent(key, now);
    if (namesake != null) {
      rival = namesake;
      boolean same =
          (state != null && namesake.state != null)
              ? state.equals(namesake.state)
              : position.contents().equals(namesake.position.contents());
      Rule.KEY_SHARED.require(
          same && position.offersTheSameAs(namesake.position), namesake.position, position);
    }
    rival = null;
  }

  /** After {@link #add} has thrown: the line to the earlier of the two positions that disagree. */
  @Nullable List<M> rivalLine() {
    return rival == null ? null : rival.line.subList(0, rival.length);
  }

  private void compareEqual(@Nullable Sighting<M> earlier, Sighting<M> now) {
    if (earlier != null) {
      rival = earlier;
      Position first = earlier.position;
      Position second = now.position;
      Object[] details =
          now.state == null
              ? new Object[] {first, second, "(or toString leaves out a part of the position)"}
              : new Object[] {first, second};
      Rule.KEYS_DIFFER.require(Objects.equals(first.key(), second.key()), details);
      Rule.ACTIONS_DIFFER.require(first.offersTheSameAs(second), details);
      Rule.HASH_CODES_DIFFER.require(
          earlier.state == null
              || now.state == null
              || earlier.state.hashCode() == now.state.hashCode(),
          first,
          second);
    }
  }
}

package dev.yomi.check;

import dev.yomi.search.Action;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The positions met so far, so that each new one can be compared with those that look the same. */
final class Sightings<A extends Action> {
  /** A position, its state if that has a working equals, and the line whose start leads to it. */
  private record Sighting<A extends Action>(
      Position<A> position, @Nullable Object state, Route<A> line, int length) {}

  private final Map<Object, Sighting<A>> byState = new HashMap<>();
  private final Map<String, Sighting<A>> byContents = new HashMap<>();
  private final Map<Long, Sighting<A>> byKey = new HashMap<>();
  private final boolean isKeyCoarse;
  private @Nullable Sighting<A> rival;

  Sightings(boolean isKeyCoarse) {
    this.isKeyCoarse = isKeyCoarse;
  }

  /** Compares and records the walker's position. The line may grow later, but not change. */
  void add(Walker<?, A> walker, Position<A> position, Route<A> line) {
    Object state = walker.comparable();
    var now = new Sighting<>(position, state, line, line.moves().size());
    if (state != null) {
      compareEqual(byState.putIfAbsent(state, now), now);
    }
    // Equal states with different hash codes miss each other above, but meet here.
    Sighting<A> alike = byContents.putIfAbsent(position.contents(), now);
    boolean named = walker.isNamedByContents() && Contents.areWhole(position.contents());
    if (alike != null && (state == null ? named : state.equals(alike.state))) {
      compareEqual(alike, now);
    }
    Long key = position.key();
    Sighting<A> namesake = key == null || isKeyCoarse ? null : byKey.putIfAbsent(key, now);
    if (namesake != null) {
      rival = namesake;
      boolean same =
          (state != null && namesake.state != null)
              ? state.equals(namesake.state)
              : position.contents().equals(namesake.position.contents());
      Rule.KEY_SHARED.require(
          same && position.offersTheSameAs(namesake.position),
          namesake.position,
          position,
          "(if that is on purpose, call coarseKey())");
    }
    rival = null;
  }

  /** After {@link #add} has thrown: the line to the earlier of the two positions that disagree. */
  @Nullable Route<A> rivalLine() {
    return rival == null ? null : rival.line.first(rival.length);
  }

  private void compareEqual(@Nullable Sighting<A> earlier, Sighting<A> now) {
    if (earlier != null) {
      rival = earlier;
      Position<A> first = earlier.position;
      Position<A> second = now.position;
      Object[] details =
          now.state == null
              ? new Object[] {first, second, "(or toString leaves out a part of the position)"}
              : new Object[] {first, second};
      // The root has no key where the keys are those that expanding offers.
      Rule.KEYS_DIFFER.require(
          first.key() == null || second.key() == null || first.key().equals(second.key()), details);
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

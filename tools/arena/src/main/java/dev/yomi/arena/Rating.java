package dev.yomi.arena;

import dev.yomi.arena.internal.stats.RatedGroup.Place;
import java.util.List;
import java.util.Optional;

/**
 * One bot's line in a {@link Ladder}. An interval has an infinite end where no result sets a limit,
 * as above a bot that has won everything.
 */
public final class Rating {
  private final Standing standing;
  private final Place place;

  private Rating(Standing standing, Place place) {
    this.standing = standing;
    this.place = place;
  }

  static List<List<Rating>> all(List<Standing> standings, List<List<Place>> groups) {
    return groups.stream()
        .map(group -> group.stream().map(at -> new Rating(standings.get(at.bot()), at)).toList())
        .toList();
  }

  /** The bot and its results. */
  public Standing standing() {
    return standing;
  }

  /** How many Elo it is above the mean of its group's anchors. */
  public Estimate elo() {
    return place.elo();
  }

  /**
   * Whether it is among the bots whose mean rating is 0. All are, but those that won or lost
   * everything against the rest, and those that have played under 10 seeds and far fewer than
   * others.
   */
  public boolean isAnchor() {
    return place.anchor();
  }

  /** How many Elo it is above the next bot of its group; empty for the last. */
  public Optional<Estimate> lead() {
    return place.lead();
  }
}

package dev.yomi.search;

/** Makes a child in memory that is no longer needed. See {@link BeamSearch.Query#recycling}. */
@FunctionalInterface
public interface Recycler<S, A> {
  /**
   * Returns what {@code state.apply(action)} would: the spare itself filled in, or a new state
   * around the spare's arrays. It must share nothing with {@code state} that a later call changes.
   */
  S apply(S state, A action, S spare);
}

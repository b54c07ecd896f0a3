package dev.yomi.search;

/** A move in a game. Searches keep actions, so an action never changes; an enum or record fits. */
public interface Action {
  /** What this action costs in a search for the cheapest path: zero or more, and 1 by default. */
  default double cost() {
    return 1;
  }
}

package dev.yomi.search;

/**
 * A position that names itself with 64 bits. Searches then compare keys in place of {@code equals}
 * and {@code hashCode}, and need not keep the states that they have only glanced at.
 */
public interface Keyed {
  /**
   * Returns the same number for the same position. Every value is legal, 0 too. It may be a hash
   * (see {@link Keys}); a search's guarantees then hold barring a collision.
   */
  long key();
}

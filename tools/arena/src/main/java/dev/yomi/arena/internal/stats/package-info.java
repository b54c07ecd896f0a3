/**
 * Means with their intervals, and the sequential test.
 *
 * <p>Not API: anything here may change or go in any release.
 */
@NullMarked
package dev.yomi.arena.internal.stats;

import org.jspecify.annotations.NullMarked;

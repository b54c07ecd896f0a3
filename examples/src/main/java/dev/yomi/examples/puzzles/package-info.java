/**
 * Classic puzzles, as short examples of a state for the path searches.
 *
 * <p>Not API: this is code to read and copy, and may change in any release.
 */
@NullMarked
package dev.yomi.examples.puzzles;

import org.jspecify.annotations.NullMarked;

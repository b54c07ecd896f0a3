/**
 * A one-seat, one-answer game in the style of AtCoder's heuristic contests, on a board too large to
 * copy for each child.
 *
 * <p>Not API: this is code to read and copy, and may change in any release.
 */
@NullMarked
package dev.yomi.examples.coins;

import org.jspecify.annotations.NullMarked;

/**
 * Plays matches: the kinds of game, the seats, who plays whom, and the fingerprints that tell
 * versions apart. Start at {@code GameKind}.
 *
 * <p>Not API: anything here may change or go in any release.
 */
@NullMarked
package dev.yomi.arena.internal.run;

import org.jspecify.annotations.NullMarked;

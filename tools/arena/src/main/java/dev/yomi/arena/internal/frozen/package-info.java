/**
 * Bots that {@code yomi freeze} has kept: writing the copy, and playing it. Not part of the API: it
 * may change in any release, but what it has stored must go on playing.
 */
@NullMarked
package dev.yomi.arena.internal.frozen;

import org.jspecify.annotations.NullMarked;

/** A game for one player, a move at a time, and its bots. The rules are in Position. */
@NullMarked
package dev.yomi.templates.solo;

import org.jspecify.annotations.NullMarked;

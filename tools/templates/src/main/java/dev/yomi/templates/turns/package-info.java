/** A game in which the players take turns, and its bots. The rules are in Position. */
@NullMarked
package dev.yomi.templates.turns;

import org.jspecify.annotations.NullMarked;

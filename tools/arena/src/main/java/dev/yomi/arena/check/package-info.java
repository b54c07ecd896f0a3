/** Holds a bot's model of a game to the recordings of any referee. */
@NullMarked
package dev.yomi.arena.check;

import org.jspecify.annotations.NullMarked;

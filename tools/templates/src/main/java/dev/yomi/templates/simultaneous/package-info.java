/** A game in which all players move at once, and its bots. The rules are in Position. */
@NullMarked
package dev.yomi.templates.simultaneous;

import org.jspecify.annotations.NullMarked;

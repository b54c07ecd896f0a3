/**
 * Witchbrew, the potion game of CodinGame's Fall Challenge 2020. A bot reads a {@link
 * dev.yomi.games.witchbrew.Position} with a {@link dev.yomi.games.witchbrew.TurnReader} and
 * searches a {@link dev.yomi.games.witchbrew.Workshop} or a {@link dev.yomi.games.witchbrew.Duel}.
 * None of those reaches the referee, so a bundle leaves it out.
 */
@NullMarked
package dev.yomi.games.witchbrew;

import org.jspecify.annotations.NullMarked;

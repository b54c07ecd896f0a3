/**
 * What a game implements to be played in the arena: its referee and, if it likes, a drawing. No bot
 * reaches this package.
 */
@NullMarked
package dev.yomi.game;

import org.jspecify.annotations.NullMarked;

/** The referee and the bots of a game of {@link dev.yomi.game.Rules}. Not API. */
@NullMarked
package dev.yomi.game.internal;

import org.jspecify.annotations.NullMarked;

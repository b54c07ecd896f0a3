/** The engines that sample games: UCT and decoupled UCT. */
@NullMarked
package dev.yomi.search.internal.mcts;

import org.jspecify.annotations.NullMarked;

/**
 * The engines that sample games. {@code UctLoop} searches games with turns and {@code JointLoop}
 * those with simultaneous moves. Both keep their statistics in {@code Arms}, and each optional
 * feature has a class of its own. Not API.
 */
@NullMarked
package dev.yomi.search.internal.mcts;

import org.jspecify.annotations.NullMarked;

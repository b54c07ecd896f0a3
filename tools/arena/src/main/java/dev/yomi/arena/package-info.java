/**
 * Plays matches and keeps what they leave behind. A {@link dev.yomi.arena.Match} describes one, a
 * {@link dev.yomi.arena.MatchPlayer} plays it, and a {@link dev.yomi.arena.MatchRunner} plays many.
 */
@NullMarked
package dev.yomi.arena;

import org.jspecify.annotations.NullMarked;

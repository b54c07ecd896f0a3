/**
 * Searches a bot's parameters by playing matches, and checks the result on fresh seeds. Start at
 * {@link dev.yomi.arena.tuning.Tuner}.
 */
@NullMarked
package dev.yomi.arena.tuning;

import org.jspecify.annotations.NullMarked;

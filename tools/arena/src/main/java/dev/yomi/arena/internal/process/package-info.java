/**
 * Finds, starts and ends programs, with all that they start.
 *
 * <p>Not API: anything here may change or go in any release.
 */
@NullMarked
package dev.yomi.arena.internal.process;

import org.jspecify.annotations.NullMarked;

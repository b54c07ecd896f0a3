/**
 * The strongest chef. {@code Planner} searches, with {@code Candidates} for its actions and {@code
 * Evaluation} for its positions. {@code Trust} decides whether to plan for both chefs or around a
 * {@code Stranger}, and {@code Ruts} breaks deadlocks.
 *
 * <p>Not API: this is code to read and copy, and may change in any release.
 */
@NullMarked
package dev.yomi.examples.codealamode.champion;

import org.jspecify.annotations.NullMarked;

/**
 * AtCoder's Contest Scheduling, from its Introduction to Heuristics Contest: one seat and one
 * answer, found by simulated annealing.
 *
 * <p>Not API: this is code to read and copy, and may change in any release.
 */
@NullMarked
package dev.yomi.examples.scheduling;

import org.jspecify.annotations.NullMarked;

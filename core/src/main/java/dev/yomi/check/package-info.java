/**
 * Checks for a new game, to call from any test framework: each returns quietly or throws an {@link
 * java.lang.AssertionError} that says how to reproduce the fault. No bot reaches this package.
 */
@NullMarked
package dev.yomi.check;

import org.jspecify.annotations.NullMarked;

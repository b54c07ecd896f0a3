/**
 * The searches, the small interfaces that a game implements to be searched, and budgets. Nothing
 * here knows a game, and everything uses {@code java.base} alone, so that a bot can bundle it.
 */
@NullMarked
package dev.yomi.search;

import org.jspecify.annotations.NullMarked;

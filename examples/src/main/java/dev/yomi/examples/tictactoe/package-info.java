/**
 * The smallest game with an opponent, to read first and to try the searches on.
 *
 * <p>Not API: this is code to read and copy, and may change in any release.
 */
@NullMarked
package dev.yomi.examples.tictactoe;

import org.jspecify.annotations.NullMarked;

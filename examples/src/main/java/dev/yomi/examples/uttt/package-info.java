/**
 * Ultimate Tic-Tac-Toe, by CodinGame's rules.
 *
 * <p>Not API: this is code to read and copy, and may change in any release.
 */
@NullMarked
package dev.yomi.examples.uttt;

import org.jspecify.annotations.NullMarked;

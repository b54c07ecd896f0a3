/**
 * Chefs for Code a la Mode. Read {@link dev.yomi.examples.codealamode.ScriptedChef} first, then
 * {@link dev.yomi.examples.codealamode.ChokudaiChef}, which searches.
 *
 * <p>Not API: this is code to read and copy, and may change in any release.
 */
@NullMarked
package dev.yomi.examples.codealamode;

import org.jspecify.annotations.NullMarked;

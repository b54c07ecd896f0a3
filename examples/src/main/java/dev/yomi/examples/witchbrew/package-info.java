/**
 * Example bots for witchbrew, from random play to beam search.
 *
 * <p>Not API: this is code to read and copy, and may change in any release.
 */
@NullMarked
package dev.yomi.examples.witchbrew;

import org.jspecify.annotations.NullMarked;

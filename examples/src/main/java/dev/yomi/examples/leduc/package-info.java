/** Leduc poker, a small game of hidden cards, from its rules alone. */
@NullMarked
package dev.yomi.examples.leduc;

import org.jspecify.annotations.NullMarked;

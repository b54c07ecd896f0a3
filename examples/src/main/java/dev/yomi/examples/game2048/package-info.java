/** 2048: one player against chance, with a bot that learns a table of n-tuples. */
@NullMarked
package dev.yomi.examples.game2048;

import org.jspecify.annotations.NullMarked;

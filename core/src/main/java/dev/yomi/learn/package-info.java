/**
 * Learned evaluation. {@link dev.yomi.learn.Features} describe a position, and a {@link
 * dev.yomi.learn.Network} values it for any search. {@link dev.yomi.learn.SelfPlay} trains one from
 * the rules alone, and {@link dev.yomi.learn.Samples} fits one to values of your own. Everything
 * uses {@code java.base} alone, and a bundle carries only the code that evaluates.
 */
@NullMarked
package dev.yomi.learn;

import org.jspecify.annotations.NullMarked;

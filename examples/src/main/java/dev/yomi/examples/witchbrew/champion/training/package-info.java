/** Trains the champion's model of what a deck of spells is worth. No bot reaches this package. */
@NullMarked
package dev.yomi.examples.witchbrew.champion.training;

import org.jspecify.annotations.NullMarked;

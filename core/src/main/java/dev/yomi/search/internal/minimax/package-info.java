/** The engine of alpha-beta search. */
@NullMarked
package dev.yomi.search.internal.minimax;

import org.jspecify.annotations.NullMarked;

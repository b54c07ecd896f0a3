/** The engine of alpha-beta search. Not API. */
@NullMarked
package dev.yomi.search.internal.minimax;

import org.jspecify.annotations.NullMarked;

/**
 * The engines that look for the best-scoring line: the beam, the undo beam and chokudai search. Not
 * API.
 */
@NullMarked
package dev.yomi.search.internal.beam;

import org.jspecify.annotations.NullMarked;

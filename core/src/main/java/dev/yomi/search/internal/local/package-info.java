/** The engines that improve a whole solution by small changes: annealing and evolution. Not API. */
@NullMarked
package dev.yomi.search.internal.local;

import org.jspecify.annotations.NullMarked;

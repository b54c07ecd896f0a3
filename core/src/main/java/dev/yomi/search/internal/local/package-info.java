/** The engines that improve a whole solution by small changes: annealing and evolution. */
@NullMarked
package dev.yomi.search.internal.local;

import org.jspecify.annotations.NullMarked;

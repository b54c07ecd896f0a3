/**
 * What every family of searches uses: tables, heaps, argument checks and loop copying. Nothing in
 * this package or below it is API.
 */
@NullMarked
package dev.yomi.search.internal;

import org.jspecify.annotations.NullMarked;

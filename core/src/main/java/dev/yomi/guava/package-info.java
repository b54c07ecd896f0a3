/** Lets a Guava graph be searched. No search names this package, so bundles never need Guava. */
@NullMarked
package dev.yomi.guava;

import org.jspecify.annotations.NullMarked;

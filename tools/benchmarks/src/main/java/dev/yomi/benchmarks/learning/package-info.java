/** How fast networks evaluate and learn, and how well. */
@NullMarked
package dev.yomi.benchmarks.learning;

import org.jspecify.annotations.NullMarked;

/** Speed measurements, beside hand-written C++ and Java. Nothing here is API. */
@NullMarked
package dev.yomi.benchmarks;

import org.jspecify.annotations.NullMarked;

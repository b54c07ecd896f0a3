/**
 * Speed measurements, beside other libraries and hand-written C++. Nothing here is API: classes are
 * public because JMH needs them to be.
 */
@NullMarked
package dev.yomi.benchmarks;

import org.jspecify.annotations.NullMarked;

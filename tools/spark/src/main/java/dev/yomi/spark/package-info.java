/**
 * The arena's {@link dev.yomi.arena.MatchRunner} on Apache Spark, and the main class for {@code
 * spark-submit}. Spark schedules, retries and ships the jars; all else stays in the arena.
 */
@NullMarked
package dev.yomi.spark;

import org.jspecify.annotations.NullMarked;

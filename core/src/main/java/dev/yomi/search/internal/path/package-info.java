/** The engines that look for a path to a goal: breadth-first search, Dijkstra and IDA*. Not API. */
@NullMarked
package dev.yomi.search.internal.path;

import org.jspecify.annotations.NullMarked;

/** File handling that Yomi's own tools share. It is not API, and may change in any release. */
@NullMarked
package dev.yomi.arena.internal;

import org.jspecify.annotations.NullMarked;

/**
 * Not API: anything here may change or go in any release. These classes are public only so that
 * Yomi's own packages can share them.
 */
@NullMarked
package dev.yomi.arena.internal;

import org.jspecify.annotations.NullMarked;

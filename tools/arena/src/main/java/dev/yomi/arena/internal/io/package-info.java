/**
 * Reads and writes users' files: text, JSON, and files that grow a line at a time.
 *
 * <p>Not API: anything here may change or go in any release.
 */
@NullMarked
package dev.yomi.arena.internal.io;

import org.jspecify.annotations.NullMarked;

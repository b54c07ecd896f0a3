/**
 * Folders of case files: their order and text, the programs that score them, the outputs and best
 * scores that are kept, and relative scores. Not API.
 */
@NullMarked
package dev.yomi.arena.internal.cases;

import org.jspecify.annotations.NullMarked;

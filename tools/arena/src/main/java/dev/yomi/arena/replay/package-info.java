/**
 * The replay page: one HTML file that shows a recording turn by turn. Its markup, style and scripts
 * are the resources of this package.
 */
@NullMarked
package dev.yomi.arena.replay;

import org.jspecify.annotations.NullMarked;

/** A problem with one input and one answer, and its bots. The rules are in Problem. */
@NullMarked
package dev.yomi.templates.oneshot;

import org.jspecify.annotations.NullMarked;

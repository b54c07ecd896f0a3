/** An interactive problem, its tester and its bots. The rules are in Position. */
@NullMarked
package dev.yomi.templates.interactive;

import org.jspecify.annotations.NullMarked;

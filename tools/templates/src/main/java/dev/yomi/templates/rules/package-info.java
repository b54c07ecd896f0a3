/** A game from its rules alone. */
@NullMarked
package dev.yomi.templates.rules;

import org.jspecify.annotations.NullMarked;

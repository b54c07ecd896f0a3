/** The {@code yomi} commands, one to a file. They know no game by name. */
@NullMarked
package dev.yomi.cli;

import org.jspecify.annotations.NullMarked;

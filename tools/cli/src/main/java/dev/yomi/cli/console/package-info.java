/** The command's standard streams and arguments, in UTF-8 whatever the locale. */
@NullMarked
package dev.yomi.cli.console;

import org.jspecify.annotations.NullMarked;

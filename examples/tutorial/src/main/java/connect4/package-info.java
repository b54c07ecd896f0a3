/** The files that the tutorial puts into a project made by {@code yomi new}. */
@NullMarked
package connect4;

import org.jspecify.annotations.NullMarked;

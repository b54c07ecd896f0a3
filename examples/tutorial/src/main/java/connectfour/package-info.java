/** Connect Four: its rules, its protocol, two bots and a referee. */
@NullMarked
package connectfour;

import org.jspecify.annotations.NullMarked;

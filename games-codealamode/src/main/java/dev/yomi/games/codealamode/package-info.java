/**
 * Code a la Mode, the cooperative kitchen: its rules, protocol and referee. A bot reads its input
 * with a {@link dev.yomi.games.codealamode.KitchenParser}, searches the {@link
 * dev.yomi.games.codealamode.KitchenState} that it gives, and answers with a {@link
 * dev.yomi.games.codealamode.Command}. None of those reaches the referee.
 */
@NullMarked
package dev.yomi.games.codealamode;

import org.jspecify.annotations.NullMarked;

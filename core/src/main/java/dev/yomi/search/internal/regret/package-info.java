/** Counterfactual regret minimization, for games of hidden information. */
@NullMarked
package dev.yomi.search.internal.regret;

import org.jspecify.annotations.NullMarked;

/**
 * The searches, the small interfaces that a game implements to be searched, and budgets. Nothing
 * here knows a game, and everything uses {@code java.base} alone, so that a bot can bundle it.
 *
 * <h2>The searches, by family</h2>
 *
 * <dl>
 *   <dt>A path to a goal
 *   <dd>{@link BreadthFirstSearch} and {@link DijkstraSearch} over a {@link State}; {@link
 *       IdaStarSearch} also over a {@link Reversible}
 *   <dt>The best-scoring line
 *   <dd>{@link BeamSearch} and {@link ChokudaiSearch} over a {@link State}; {@link UndoBeamSearch}
 *       over a {@link Reversible}
 *   <dt>Minimax
 *   <dd>{@link AlphaBetaSearch} and {@link BestFirstMinimaxSearch} over a {@link TurnBased}
 *   <dt>Monte Carlo
 *   <dd>{@link MonteCarloTreeSearch} over a {@link TurnBased}; {@link JointSearch} over a {@link
 *       Joint}
 *   <dt>Hidden information
 *   <dd>{@link CfrSearch} over a {@link TurnBased}
 *   <dt>Local search
 *   <dd>{@link AnnealingSearch} with {@link Neighborhood}s; {@link EvolutionSearch} over actions
 *       that are drawn
 * </dl>
 *
 * <p>A <i>line</i> is a sequence of actions from the root. A <i>child</i> is a position that a
 * search generates, and is the unit of its work. Throughout, {@code S} is the type of the states,
 * {@code P} that of a position that changes in place, and {@code A} that of the actions.
 *
 * <p>Each search draws on a {@link Budget} through a {@link Meter}, as a search of your own can,
 * and says in its {@link Statistics} why it stopped.
 */
@NullMarked
package dev.yomi.search;

import org.jspecify.annotations.NullMarked;

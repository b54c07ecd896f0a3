package dev.yomi.search.internal.local;

import dev.yomi.search.Statistics;
import java.util.List;

/**
 * What an annealing loop hands back.
 *
 * @param scores the best score at evenly spaced parts of the budget, from its start to its end
 * @param names of the neighbourhoods, in the order of {@code tried} and {@code accepted}
 * @param <B> what was copied of the state
 */
@SuppressWarnings("ArrayRecordComponent") // never compared, and never shown to users
public record AnnealingReport<B>(
    B best,
    double[] scores,
    List<String> names,
    long[] tried,
    long[] accepted,
    Cooling cooling,
    Statistics statistics) {}

package dev.yomi.arena.internal.cases;

/**
 * One run of a bot on a case.
 *
 * @param verdict that of the referee or tester, which stands unless there is a scorer
 * @param finished whether the run ended well and in time, so that a scorer can be given its output
 */
public record Attempt(Verdict verdict, String output, long nanos, boolean finished) {}

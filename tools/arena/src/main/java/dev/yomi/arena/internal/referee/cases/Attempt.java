package dev.yomi.arena.internal.referee.cases;

import com.google.common.io.CharSource;

/**
 * One run of a bot on a case.
 *
 * @param output can be read until the match's {@link ContestTools} are closed
 * @param stderr the bot's, and then that of the tester and the scorer
 */
record Attempt(Verdict verdict, CharSource output, String stderr, RunTime time) {}

package dev.yomi.arena;

import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/**
 * The relative scores of a run on cases. A relative score is a score over the best on its case, or
 * the best over the score where lower is better, and 0 for a failure or a late answer, as on the
 * judge. Where the best is 0 or less, it is size / (size + distance from the best), with a size of
 * at least 1: a cost of 3 beside a best of 0 gets 25%. Each case is one sample, however often it
 * was played, and counts once every bot has played it. Immutable. Only Yomi implements this
 * interface, and may add methods to it.
 */
public interface CaseReport {
  /** The names of the cases that every bot has played, in order. */
  List<String> cases();

  /** The best score on a case, in this run or the file of best scores; empty if there is none. */
  OptionalLong best(String caseName);

  /** Every finished match, case by case. */
  List<MatchResult> results();

  /** The mean relative score of the bot with this label, from 0 to 1. */
  Estimate relativeScore(String bot);

  /** Its mean score on the cases that every bot has played, failures aside. */
  Estimate meanScore(String bot);

  /** One bot's relative score less another's, paired case by case. */
  Estimate relativeDifference(String bot, String against);

  /** The same report on just these cases. */
  CaseReport only(Set<String> caseNames);
}

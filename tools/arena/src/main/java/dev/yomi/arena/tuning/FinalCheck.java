package dev.yomi.arena.tuning;

import com.google.common.collect.Lists;
import dev.yomi.arena.Estimate;
import dev.yomi.arena.internal.stats.Samples;
import java.util.Collection;
import java.util.List;

/**
 * The tuned values beside the starting ones, on seeds that the tuning never saw. Both played the
 * same seats against the same bots. Figures are win rates or relative scores from 0 to 1, or
 * scores, by the objective. On cases, the seeds are the cases that it tuned on, and each is one
 * sample.
 */
public final class FinalCheck {
  // With fewer, a few lucky seeds that agree give an interval of no width.
  private static final int FEWEST_CONVINCING_SEEDS = 6;

  private final Estimate start;
  private final Estimate tuned;
  private final Estimate gain;
  private final int startFailures;
  private final int tunedFailures;
  private final boolean failuresAreUnscored;

  /** One match, and what it was worth by the objective. */
  record Game(double value, boolean failed) {}

  /** Takes the games of each seed or case: tuned, then start, for each seat or repetition. */
  FinalCheck(Setup setup, Collection<List<Game>> seeds) {
    Objective objective = setup.objective();
    failuresAreUnscored = objective == Objective.SCORE;
    int sign = objective == Objective.SCORE && setup.lowerIsBetter() ? -1 : 1;
    Samples starts = new Samples();
    Samples tuneds = new Samples();
    Samples gains = new Samples();
    int[] failures = new int[2];
    for (List<Game> seed : seeds) {
      double after = 0;
      double before = 0;
      int count = 0;
      for (List<Game> two : Lists.partition(seed, 2)) {
        failures[0] += two.get(0).failed() ? 1 : 0;
        failures[1] += two.get(1).failed() ? 1 : 0;
        if (!failuresAreUnscored || two.stream().noneMatch(Game::failed)) {
          after += two.get(0).value();
          before += two.get(1).value();
          count++;
        }
      }
      tuneds.add(after, count);
      starts.add(before, count);
      gains.add(sign * (after - before), count);
    }
    start = objective == Objective.SCORE ? starts.mean() : starts.rate();
    tuned = objective == Objective.SCORE ? tuneds.mean() : tuneds.rate();
    gain = objective == Objective.SCORE ? gains.mean() : gains.rateDifference();
    tunedFailures = failures[0];
    startFailures = failures[1];
  }

  /** How the starting values did. */
  public Estimate start() {
    return start;
  }

  /** How the tuned values did. */
  public Estimate tuned() {
    return tuned;
  }

  /** The difference, seed by seed. Above zero is better, also where a lower score wins. */
  public Estimate gain() {
    return gain;
  }

  /**
   * In how many games the starting values were disqualified. Such a game is a loss; where scores
   * are compared, it is left out together with its twin.
   */
  public int startFailures() {
    return startFailures;
  }

  /** In how many games the tuned values were disqualified. */
  public int tunedFailures() {
    return tunedFailures;
  }

  /**
   * Whether the gain's whole 95% interval is above zero, over six seeds or more, and does not come
   * from leaving out more failures of the tuned values than of the starting ones.
   */
  public boolean isImprovement() {
    return gain.low() > 0
        && gain.samples() >= FEWEST_CONVINCING_SEEDS
        && !(failuresAreUnscored && tunedFailures > startFailures);
  }
}

package dev.yomi.arena.tuning;

import com.google.common.collect.ImmutableMap;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.internal.io.Json;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a tuning run stands, or how it ended. */
public final class TuningReport {
  private final Setup setup;
  private final ImmutableMap<String, String> parameters;
  private final int games;
  private final double recent;
  private final @Nullable FinalCheck check;

  TuningReport(
      Setup setup,
      Map<String, String> tuned,
      int games,
      double recent,
      @Nullable FinalCheck check) {
    this.setup = setup;
    this.parameters =
        ImmutableMap.<String, String>builder()
            .putAll(setup.bot().values())
            .putAll(tuned)
            .buildKeepingLast();
    this.games = games;
    this.recent = recent;
    this.check = check;
  }

  /** What is being improved. */
  public Objective objective() {
    return setup.objective();
  }

  /** The best values so far, fixed ones included, as the command line writes them. */
  public Map<String, String> parameters() {
    return parameters;
  }

  /** The same parameters' values at the start. */
  public Map<String, String> startingParameters() {
    return setup.bot().values();
  }

  /** The bot with the best values so far, ready for an arena. */
  public BotSpec bot() {
    return setup.bot().with(parameters);
  }

  /** The matches finished, those of an earlier attempt included. */
  public int games() {
    return games;
  }

  /** The matches of the whole run, the final check included. */
  public int plannedGames() {
    return setup.games();
  }

  /**
   * The win rate or mean score (relative, if that is the objective) of the latest candidates, or
   * NaN before there are any. Candidates are deliberately off the best values, so this shows the
   * trend and understates the level.
   */
  public double recentMean() {
    return recent;
  }

  /** The comparison on fresh seeds. Empty while the run goes on, and if it was interrupted. */
  public Optional<FinalCheck> check() {
    return Optional.ofNullable(check);
  }

  /** What the output file holds, on one line. */
  public String toJson() {
    return Json.write(OutputFile.treeOf(setup, this));
  }
}

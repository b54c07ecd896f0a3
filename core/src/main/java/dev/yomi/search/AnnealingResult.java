package dev.yomi.search;

import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.local.AnnealingReport;

/**
 * The best state that an {@link AnnealingSearch} held, and how the search went. {@code toString}
 * gives all the figures, on a few lines.
 *
 * @param <B> what was copied of the state
 */
public final class AnnealingResult<B> {
  private final AnnealingReport<B> report;

  AnnealingResult(AnnealingReport<B> report) {
    this.report = report;
  }

  public B best() {
    return report.best();
  }

  /** Its score: that of the start, plus the gains that led to it. */
  public double score() {
    return scoreAt(1);
  }

  /** The best score when this part of the budget, from 0 to 1, had gone; to the nearest 1%. */
  public double scoreAt(double progress) {
    Require.that(progress >= 0 && progress <= 1, "progress must be 0 to 1, but is " + progress);
    return report.scores()[(int) Math.round(progress * (report.scores().length - 1))];
  }

  /** How many changes a neighbourhood proposed. They count from 0, in the order of adding. */
  public long tried(int neighborhood) {
    return report.tried()[neighborhood];
  }

  /** How many of those changes were accepted. */
  public long accepted(int neighborhood) {
    return report.accepted()[neighborhood];
  }

  /** The first temperature, as given or measured. */
  public double hot() {
    return report.cooling().hot();
  }

  /** The last temperature, as given or measured. After a measured one it briefly falls further. */
  public double cold() {
    return report.cooling().cold();
  }

  /** What the search did, and why it ended. Its children are the steps. */
  public Statistics statistics() {
    return report.statistics();
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder("score ").append(score());
    text.append(" after ").append(statistics().children()).append(" steps, at temperatures ");
    text.append((float) hot()).append(" to ").append((float) cold());
    for (int i = 0; i < report.names().size(); i++) {
      text.append('\n').append(report.names().get(i)).append(": ").append(accepted(i));
      text.append(" accepted of ").append(tried(i));
    }
    text.append("\nbest at each tenth:");
    for (int tenth = 0; tenth <= 10; tenth++) {
      text.append(' ').append(scoreAt(tenth / 10.0));
    }
    return text.toString();
  }
}

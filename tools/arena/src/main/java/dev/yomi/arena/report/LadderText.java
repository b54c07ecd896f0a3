package dev.yomi.arena.report;

import static dev.yomi.arena.report.Figures.percent;
import static dev.yomi.arena.report.Figures.withError;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multiset;
import dev.yomi.arena.CaseReport;
import dev.yomi.arena.Comparison;
import dev.yomi.arena.Estimate;
import dev.yomi.arena.GameSpec;
import dev.yomi.arena.Ladder;
import dev.yomi.arena.MatchResult;
import dev.yomi.arena.Outcomes;
import dev.yomi.arena.PlayerResult;
import dev.yomi.arena.Rating;
import dev.yomi.arena.Standing;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.arena.internal.stats.Repeats;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The tables of bots in a report, and the sentences that go with them. */
final class LadderText {
  private static final int FEW_SEEDS = 10;

  private final Ladder ladder;

  LadderText(Ladder ladder) {
    this.ladder = ladder;
  }

  /** Such as "witchbrew, league 4: 60 games on 10 seeds". */
  String heading() {
    return Text.oneLine(ladder.game())
        + (ladder.cases().isEmpty() && GameSpec.parse(ladder.game()).usesLeague()
            ? ", league " + ladder.league()
            : "")
        + (ladder.lowerIsBetter() ? ", lowest score wins: " : ": ")
        + (Text.count(ladder.games(), "game") + " on " + samples());
  }

  /** How many seeds or cases were played. Scores are compared on the cases that all bots share. */
  String samples() {
    if (ladder.cases().isEmpty()) {
      return Text.count(ladder.seeds(), "seed");
    }
    CaseReport cases = ladder.cases().get();
    long all = cases.results().stream().map(MatchResult::caseName).distinct().count();
    int shared = cases.cases().size();
    return Text.count(all, "case") + (shared < all ? ", of which every bot played " + shared : "");
  }

  /**
   * Warnings that go above the tables: failures, repeats, late or impossible moves, and unseated
   * bots.
   */
  List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (ladder.games() > 0 && ladder.failedGames() == ladder.games()) {
      boolean noElo = ladder.groups().isEmpty() && !ladder.comparisons().isEmpty();
      List<String> lines = new ArrayList<>();
      lines.add("A bot failed in every game" + (noElo ? ", so there is no Elo:" : ":"));
      for (Standing bot : ladder.standings()) {
        bot.failureCauses().forEach((cause, count) -> lines.add(failure(bot, cause, count)));
      }
      warnings.add(String.join("\n  ", lines));
    }
    repeats().ifPresent(warnings::add);
    warnings.addAll(ladder.cases().map(LadderText::lateCases).orElseGet(this::lateBots));
    for (Standing bot : ladder.standings()) {
      if (bot.times().impossible() > 0) {
        warnings.add(
            "%s made %s in %s; play shows each."
                .formatted(
                    Text.oneLine(bot.bot()),
                    Text.count(bot.times().impossible(), "impossible move"),
                    Text.count(bot.games(), "game")));
      }
    }
    List<Standing> idle = ladder.standings().stream().filter(bot -> bot.games() == 0).toList();
    if (!idle.isEmpty()) {
      warnings.add("The run was too short to seat " + names(idle) + ".");
    }
    return warnings;
  }

  private Optional<String> repeats() {
    if (ladder.repeatedGames() == 0 || ladder.cases().isPresent()) {
      return Optional.empty();
    }
    String count =
        ladder.samples() == 1
            ? "Every seed played alike, so all these games are one sample."
            : "%d of the games repeat an earlier one, and add no evidence."
                .formatted(ladder.repeatedGames());
    return Optional.of(
        count + (2 * ladder.repeatedGames() >= ladder.games() ? "\n" + Repeats.ADVICE : ""));
  }

  private List<String> lateBots() {
    return ladder.standings().stream()
        .filter(Standing::isOftenLate)
        .map(
            bot ->
                "%s was late %d times in %s. A judge would have disqualified it, so its results show no gain."
                    .formatted(
                        Text.oneLine(bot.bot()),
                        bot.times().late(),
                        Text.count(bot.games(), "game")))
        .toList();
  }

  private static List<String> lateCases(CaseReport cases) {
    Multiset<String> late =
        cases.results().stream()
            .map(result -> result.players().get(0))
            .filter(player -> player.failure().isEmpty() && player.times().late() > 0)
            .map(PlayerResult::bot)
            .collect(ImmutableMultiset.toImmutableMultiset());
    String warning = "%s was late in %s, whose relative score is 0, as on the judge.";
    return late.elementSet().stream()
        .map(bot -> warning.formatted(Text.oneLine(bot), Text.count(late.count(bot), "game")))
        .toList();
  }

  private static String failure(Standing bot, String cause, long count) {
    return Text.shorten(bot.bot() + ", " + Text.count(count, "time") + ": " + cause, 400);
  }

  /** The mean of each figure that a bot reported, if any did. */
  Optional<String> reportedFigures() {
    List<String> names =
        ladder.standings().stream()
            .flatMap(bot -> bot.times().figures().keySet().stream())
            .distinct()
            .toList();
    Table table = new Table(row(List.of("reported, mean a turn"), names));
    for (Standing bot : ladder.standings()) {
      if (bot.times().figures().isEmpty()) {
        continue;
      }
      List<String> means =
          names.stream()
              .map(bot.times().figures()::get)
              .map(figure -> figure == null ? "-" : Figures.significant(figure.mean()))
              .toList();
      table.add(row(List.of(bot.bot()), means));
    }
    return names.isEmpty() ? Optional.empty() : Optional.of(table.toString());
  }

  /** The bots in the order in which they were named, without ratings. */
  String standings() {
    return standings(ladder.standings());
  }

  private String standings(List<Standing> bots) {
    Table table = new Table(row(List.of("bot"), headings()));
    bots.forEach(bot -> table.add(row(List.of(bot.bot()), figures(bot))));
    return table.toString();
  }

  /** A table for each group, from the highest rating down, and how to read it. */
  List<String> ratings() {
    if (ladder.groups().isEmpty()) {
      return List.of(standings());
    }
    List<String> sections = new ArrayList<>();
    disconnectedGroups().ifPresent(sections::add);
    for (List<Rating> group : ladder.groups()) {
      Table table =
          new Table(row(List.of("bot", "rating", "95% interval", "lead over next"), headings()));
      for (Rating rating : group) {
        Standing bot = rating.standing();
        String lead = rating.lead().map(LadderText::interval).orElse("-");
        List<Object> start = List.of(bot.bot(), elo(rating.elo().mean()), interval(rating), lead);
        table.add(row(start, figures(bot)));
      }
      sections.add(table + "\n" + String.join("\n", footnotes(group)));
    }
    if (!unrated().isEmpty()) {
      sections.add("Not rated, having met no other bot:\n" + standings(unrated()));
    }
    return sections;
  }

  /** The bots that played, but are in no group. */
  List<Standing> unrated() {
    Set<String> rated =
        ladder.groups().stream()
            .flatMap(List::stream)
            .map(rating -> rating.standing().bot())
            .collect(Collectors.toSet());
    return ladder.standings().stream()
        .filter(bot -> bot.games() > 0 && !rated.contains(bot.bot()))
        .toList();
  }

  /** A warning if the bots form groups that never played each other. */
  Optional<String> disconnectedGroups() {
    int groups = ladder.groups().size();
    return groups < 2
        ? Optional.empty()
        : Optional.of(
            groups + " groups of bots never met, so ratings compare only within one group.");
  }

  /** Notes under a table: which bots define the rating 0, and which intervals are unreliable. */
  static List<String> footnotes(List<Rating> group) {
    List<Standing> anchors = group.stream().filter(Rating::isAnchor).map(Rating::standing).toList();
    List<Standing> others =
        group.stream().filter(rating -> !rating.isAnchor()).map(Rating::standing).toList();
    String zero =
        anchors.size() == 1
            ? names(anchors)
            : "the mean of the bots"
                + (others.isEmpty()
                    ? ""
                    : " other than " + names(others) + ", whose place is too unsure");
    List<String> lines = new ArrayList<>(List.of("Ratings are in Elo, and 0 is " + zero + "."));
    if (group.stream().anyMatch(rating -> isOpen(rating.elo()))) {
      lines.add("An open interval follows a clean sweep, which cannot show how wide the gap is.");
    }
    long seeds = group.get(0).elo().samples();
    if (seeds < FEW_SEEDS) {
      lines.add(
          "These ratings rest on only %s; useful intervals take %d or more."
              .formatted(Text.count(seeds, "sample"), FEW_SEEDS));
    }
    return lines;
  }

  /** The first bot against each that it met. */
  Optional<String> firstBotsPairings() {
    String first = ladder.standings().get(0).bot();
    List<Comparison> met =
        ladder.comparisons().stream()
            .filter(pair -> pair.bot().equals(first) && pair.elo().samples() > 0)
            .toList();
    Table table =
        new Table(
            List.of(first + " against", "win rate", "Elo", "95% interval", "score lead +/- SE"));
    for (Comparison pair : met) {
      table.add(
          List.of(
              pair.against(),
              percent(pair.winRate().mean()),
              elo(pair.elo().mean()),
              interval(pair.elo()),
              withError(pair.scoreDifference())));
    }
    return met.isEmpty() ? Optional.empty() : Optional.of(table.toString());
  }

  private List<Object> headings() {
    return ladder.comparisons().isEmpty()
        ? List.of("games", "failed", "mean score +/- SE")
        : List.of("games", "won", "drawn", "lost", "failed", "win rate", "mean score +/- SE");
  }

  private List<Object> figures(Standing bot) {
    Outcomes ended = bot.outcomes();
    return ladder.comparisons().isEmpty()
        ? List.of(bot.games(), ended.failures(), withError(bot.score()))
        : List.of(
            bot.games(),
            ended.wins(),
            ended.draws(),
            ended.losses(),
            ended.failures(),
            percent(bot.winRate().mean()),
            withError(bot.score()));
  }

  private static List<Object> row(List<Object> start, List<?> rest) {
    List<Object> row = new ArrayList<>(start);
    row.addAll(rest);
    return row;
  }

  static String names(List<Standing> bots) {
    return Text.oneLine(bots.stream().map(Standing::bot).collect(Collectors.joining(", ")));
  }

  static String elo(double number) {
    return Math.abs(number) < 0.5 ? "0" : Figures.signed(number, 0);
  }

  private static boolean isOpen(Estimate elo) {
    return Double.isInfinite(elo.low()) || Double.isInfinite(elo.high());
  }

  static String interval(Rating rating) {
    return rating.elo().standardError() == 0 ? "fixed" : interval(rating.elo());
  }

  static String interval(Estimate elo) {
    if (Double.isFinite(elo.low())) {
      return elo(elo.low()) + (Double.isFinite(elo.high()) ? " to " + elo(elo.high()) : " or more");
    }
    return Double.isFinite(elo.high()) ? elo(elo.high()) + " or less" : "unknown";
  }
}

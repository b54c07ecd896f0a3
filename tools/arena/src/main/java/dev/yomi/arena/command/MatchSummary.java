package dev.yomi.arena.command;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.Match;
import dev.yomi.arena.MatchResult;
import dev.yomi.arena.PlayerResult;
import dev.yomi.arena.TurnTimes;
import dev.yomi.arena.internal.bots.Human;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.arena.internal.play.GameKinds;
import dev.yomi.arena.internal.referee.cases.CaseFolder;
import dev.yomi.game.Event;
import dev.yomi.game.Round;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Prints a match as {@code yomi play} does: a heading, events as they happen, and the result. */
public final class MatchSummary {
  // A bot that errs every turn would hide the other events.
  private static final int WARNINGS_SHOWN = 5;

  private final Match match;
  private final boolean lowerIsBetter;
  private final PrintStream out;
  private final List<String> names = new ArrayList<>();
  private final int[] warnings;

  private MatchSummary(Match match, boolean lowerIsBetter, PrintStream out) {
    this.lowerIsBetter = lowerIsBetter;
    this.match = match;
    this.out = out;
    List<String> labels = match.bots().stream().map(bot -> Text.oneLine(bot.label())).toList();
    for (String label : labels) {
      boolean shared = Collections.frequency(labels, label) > 1;
      names.add(shared ? label + " (seat " + names.size() + ")" : label);
    }
    warnings = new int[labels.size()];
  }

  /** Prints the heading of a match that is about to be played. */
  public static MatchSummary start(Catalog catalog, Match match, PrintStream out) {
    boolean lowerIsBetter =
        GameKinds.of(requireNonNull(catalog, "catalog"), match.spec()).lowerIsBetter();
    var summary = new MatchSummary(match, lowerIsBetter, requireNonNull(out, "out"));
    summary.printHeading();
    return summary;
  }

  private void printHeading() {
    String league = match.spec().usesLeague() ? ", league " + match.league() : "";
    String setting = match.game() + league + ", seed " + match.seed();
    if (match.spec().hasCases()) {
      setting += Text.oneLine(" (" + CaseFolder.of(match.spec()).caseAt(match.seed()).name() + ")");
    }
    out.println(setting + ": " + String.join(", ", names));
  }

  /** Prints an event. Of each seat's warnings, only the first five are printed. */
  public void printEvent(Event event) {
    if (!event.isWarning() || event.seat() < 0 || ++warnings[event.seat()] <= WARNINGS_SHOWN) {
      String turn = Strings.padStart(Integer.toString(event.turn()), 3, ' ');
      String what =
          (event.seat() < 0 ? "" : names.get(event.seat()) + " ") + Text.shorten(event.text(), 200);
      out.println("  turn " + turn + "  " + what);
    } else if (warnings[event.seat()] == WARNINGS_SHOWN + 1) {
      out.println(
          "  (further impossible moves of " + names.get(event.seat()) + " are only counted)");
    }
  }

  /** Prints the scores, the turn times and the winner. */
  public void printResult(MatchResult result) {
    out.println();
    int number = 0;
    for (Round round : result.rounds()) {
      String team = round.seats().stream().map(names::get).collect(Collectors.joining(" with "));
      out.println("Round " + ++number + ": " + round.score() + ", " + team);
    }
    for (int seat = 0; seat < names.size(); seat++) {
      PlayerResult player = result.players().get(seat);
      String outcome =
          player
              .failure()
              .map(why -> why.equals(Human.LEFT) ? why : "disqualified: " + Text.shorten(why, 400))
              .orElse("" + player.score());
      boolean isHuman = match.bots().get(seat).name().equals(Human.NAME);
      out.println(names.get(seat) + ": " + outcome + (isHuman ? "" : details(player.times())));
    }
    if (names.size() > 1) {
      out.println(verdict(result.players(), lowerIsBetter ? -1 : 1));
    }
  }

  private static String details(TurnTimes times) {
    if (times.turns() == 0) {
      return "";
    }
    return "  ("
        + Text.count(times.turns(), "turn")
        + ("; first " + Text.decimal(times.firstMillis(), 1) + " ms")
        + (times.turns() > 1 ? ", then at most " + Text.decimal(times.maxMillis(), 1) + " ms" : "")
        + (times.processorMillis() > 0
            ? "; " + Text.decimal(times.processorMillis(), 0) + " ms of processor time"
            : "")
        + (times.late() > 0 ? "; " + times.late() + " late" : "")
        + (times.impossible() > 0 ? "; " + times.impossible() + " impossible" : "")
        + ")";
  }

  private String verdict(List<PlayerResult> players, int sign) {
    TreeMap<Long, List<String>> ranking = new TreeMap<>();
    for (int seat = 0; seat < players.size(); seat++) {
      if (players.get(seat).failure().isEmpty()) {
        long rank = sign * players.get(seat).score();
        ranking.computeIfAbsent(rank, score -> new ArrayList<>()).add(names.get(seat));
      }
    }
    if (ranking.isEmpty()) {
      return "Nobody wins.";
    }
    List<String> best = ranking.lastEntry().getValue();
    return best.size() == 1 ? best.get(0) + " wins." : "A draw: " + String.join(", ", best) + ".";
  }
}

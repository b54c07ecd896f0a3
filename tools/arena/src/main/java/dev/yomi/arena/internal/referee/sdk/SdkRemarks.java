package dev.yomi.arena.internal.referee.sdk;

import com.google.common.primitives.Ints;
import dev.yomi.arena.RefereeMessage;
import dev.yomi.arena.internal.process.CappedLog;
import dev.yomi.arena.internal.referee.MatchLog;
import dev.yomi.game.Event;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Collects the messages that a game on CodinGame's engine shows in its viewer: each turn's summary,
 * and tooltips about a seat. The reason for deactivating a player is a tooltip too.
 */
final class SdkRemarks {
  private static final Pattern COLOUR = Pattern.compile("¤[A-Z]+¤|§[A-Z]+§");
  private static final String RED = "¤RED¤";
  private static final String RED_END = "§RED§";
  // Many games print no colour, and pass on what an illegal move threw as "$0: why".
  private static final Pattern COMPLAINT =
      Pattern.compile(
          "(?i)^\\$\\d: |\\b(invalid|illegal|cannot|can't|could not|couldn't|not enough|error|warning)\\b");
  private static final Pattern PLAYER = Pattern.compile("\\$(\\d)");

  private final MatchLog log;
  private final CappedLog summaries;
  private final List<List<String>> sinceLastAnswer;

  // A frame carries the remarks on the turn before it, and the first frame those on the set-up.
  private int turn = -1;
  private final Set<String> formsTold = new HashSet<>();

  SdkRemarks(int seats, MatchLog log, CappedLog summaries) {
    this.log = log;
    this.summaries = summaries;
    this.sinceLastAnswer = Stream.<List<String>>generate(ArrayList::new).limit(seats).toList();
  }

  void frame(List<String> view) {
    if (!view.isEmpty() && view.get(0).startsWith("KEY_FRAME")) {
      turn++;
      log.startsFrame(turn + 1);
    }
  }

  void summary(List<String> lines) {
    boolean isRed = false;
    int seat = -1;
    for (String line : lines) {
      summaries.append("turn " + turn + ": " + plain(line) + "\n");
      // A red message of several lines names its player in the first.
      Matcher player = PLAYER.matcher(line);
      seat = player.find() ? Integer.parseInt(player.group(1)) : isRed ? seat : soleSeat();
      boolean isWarning = isRed || line.contains(RED) || COMPLAINT.matcher(line).find();
      isRed =
          line.lastIndexOf(RED) > line.lastIndexOf(RED_END) || (isRed && !line.contains(RED_END));
      remark(seat, line, isWarning ? RefereeMessage.Kind.WARNING : RefereeMessage.Kind.SUMMARY);
    }
  }

  private int soleSeat() {
    return sinceLastAnswer.size() == 1 ? 0 : -1;
  }

  /** Each tooltip is its text, of one line or more, and then its seat. */
  void tooltips(List<String> lines) {
    List<String> text = new ArrayList<>();
    for (String line : lines) {
      Integer seat = Ints.tryParse(line);
      if (seat == null || text.isEmpty()) {
        text.add(line);
      } else {
        summaries.append(
            "turn " + turn + ", seat " + seat + ": " + plain(String.join(" ", text)) + "\n");
        remark(seat, String.join(" ", text), RefereeMessage.Kind.HIGHLIGHT);
        text.clear();
      }
    }
  }

  /** The stack trace of what the game threw. */
  void trace(List<String> lines) {
    lines.forEach(line -> summaries.append(line + "\n"));
  }

  private void remark(int named, String text, RefereeMessage.Kind kind) {
    int seat = named >= 0 && named < sinceLastAnswer.size() ? named : -1;
    // The bot's name goes in front, wherever this is shown.
    String words =
        plain(COLOUR.matcher(text).replaceAll("").replaceFirst("^\\$" + seat + ":? ", ""));
    boolean isNotable = kind != RefereeMessage.Kind.SUMMARY;
    if (words.isEmpty() || (seat >= 0 && isNotable && sinceLastAnswer.get(seat).contains(words))) {
      return;
    }
    if (seat >= 0 && isNotable) {
      sinceLastAnswer.get(seat).add(words);
    }
    log.said(new RefereeMessage(Math.max(0, turn), seat, kind, words));
    // Of ordinary lines, only the first of each form is told, so that an unusual one stands out.
    if (isNotable || formsTold.add(words.replaceAll("-?\\d+", ""))) {
      int number = Math.max(1, turn);
      log.happened(
          kind == RefereeMessage.Kind.WARNING
              ? Event.warning(seat, number, words)
              : Event.of(seat, number, words));
    }
  }

  private static String plain(String text) {
    return PLAYER.matcher(COLOUR.matcher(text).replaceAll("")).replaceAll("seat $1").strip();
  }

  void answered(int seat) {
    sinceLastAnswer.get(seat).clear();
  }

  /** All that was said of a seat after it last answered; empty if nothing was. */
  String messagesSinceAnswer(int seat) {
    return String.join("; ", sinceLastAnswer.get(seat));
  }
}

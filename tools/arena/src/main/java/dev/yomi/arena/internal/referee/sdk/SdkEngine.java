package dev.yomi.arena.internal.referee.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.Match;
import dev.yomi.arena.internal.io.Json;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.arena.internal.referee.RefereeProcess;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Talks to the core of CodinGame's engine. A message, in either direction, is a line such as {@code
 * [[SCORES] 2]} and then that many lines.
 */
final class SdkEngine {
  private static final Pattern HEADER = Pattern.compile("\\[\\[(\\w+)] ?(\\d{1,9})]");

  // The engine reads with a Scanner, which would end a line at these too and lose its place.
  private static final CharMatcher RARE_LINE_ENDS = CharMatcher.anyOf("\u0085\u2028\u2029");
  private static final char REPLACEMENT = '\uFFFD';

  /** What the game wants of a seat next. With no lines due, the input is only handed over. */
  record Question(int seat, List<String> input, int lines, long limitMillis) {}

  private final RefereeProcess process;
  private final Match match;
  final SdkRemarks remarks;
  private final Duration timeout;
  private List<Long> scores = List.of();
  private List<String> active = List.of();
  private String metadata = "{}";
  private boolean wantsTimes;

  /** The timeout is for each step of the referee. */
  SdkEngine(RefereeProcess process, Match match, SdkRemarks remarks, Duration timeout) {
    this.process = process;
    this.match = match;
    this.remarks = remarks;
    this.timeout = timeout;
  }

  /** Starts the match with these lines: the game's parameters, or a solo game's test case. */
  void start(List<String> setUp) {
    send(
        "INIT",
        Stream.concat(Stream.of(Integer.toString(match.bots().size())), setUp.stream()).toList());
  }

  /** The next question, or empty once the match is over. */
  Optional<Question> next() throws InterruptedException {
    send("GET_GAME_INFO", List.of());
    process.allow(timeout);
    List<String> input = List.of();
    while (true) {
      Matcher header = HEADER.matcher(line());
      if (!header.matches()) {
        // A JVM or a logger has printed something.
        continue;
      }
      List<String> lines = new ArrayList<>();
      for (int left = Integer.parseInt(header.group(2)); left > 0; left--) {
        lines.add(line());
      }
      switch (header.group(1)) {
        case "VIEW" -> remarks.frame(lines);
        case "SUMMARY", "INFOS" -> remarks.summary(lines);
        case "TOOLTIP" -> remarks.tooltips(lines);
        case "MONITORING" -> wantsTimes = true;
        case "METADATA" -> metadata = String.join("", lines);
        case "ACTIVE" -> active = lines;
        case "NEXT_PLAYER_INPUT" -> input = lines;
        case "NEXT_PLAYER_INFO" -> {
          return Optional.of(question(input, lines));
        }
        case "SCORES" -> {
          scores =
              lines.stream()
                  .map(line -> Long.valueOf(Splitter.on(' ').splitToList(line).get(1)))
                  .toList();
          return Optional.empty();
        }
        case "FAIL" -> throw thrown(lines);
        default -> {}
      }
    }
  }

  /** The three lines are the seat, how many lines it must answer, and its time. */
  private static Question question(List<String> input, List<String> lines) {
    int seat = Integer.parseInt(lines.get(0));
    return new Question(seat, input, Integer.parseInt(lines.get(1)), Long.parseLong(lines.get(2)));
  }

  private String line() throws InterruptedException {
    Optional<String> line = process.nextLine();
    if (line.isEmpty()) {
      String ending = process.program().awaitEnding();
      throw process.failure(ending + " before the match was over" + process.stderrSummary());
    }
    return line.get();
  }

  private ArenaException thrown(List<String> trace) {
    remarks.trace(trace);
    String cause = trace.isEmpty() ? "an exception" : trace.get(0);
    String place = "";
    for (String line : trace) {
      if (line.startsWith("Caused by: ")) {
        cause = line.substring("Caused by: ".length());
      } else if (place.isEmpty() && line.startsWith("\tat com.codingame.game.")) {
        place = " " + line.strip();
      }
    }
    String table = Text.count(match.bots().size(), "seat") + ", league " + match.league();
    return process.failure("threw " + Text.shorten(cause, 300) + place + " (" + table + ")");
  }

  boolean wantsTimes() {
    return wantsTimes;
  }

  /** Answers the question, in the time that the game is to be told. */
  void answer(List<String> lines, long millis) {
    List<String> message = new ArrayList<>();
    if (wantsTimes) {
      message.add(Long.toString(millis));
    }
    lines.forEach(line -> message.add(RARE_LINE_ENDS.replaceFrom(line, REPLACEMENT)));
    send("SET_PLAYER_OUTPUT", message);
  }

  /** Says that no answer came, which is all that the engine can be told of a crash too. */
  void timeOut() {
    send("SET_PLAYER_TIMEOUT", List.of());
  }

  /** Each seat's score, once {@link #next} has returned empty. */
  List<Long> scores() {
    return scores;
  }

  /** After the scores: the named values that the game has put, such as a solo game's points. */
  Map<String, String> metadata() {
    return Json.parse(metadata, "the referee's metadata").scalarFields();
  }

  /** After the scores: whether the game deactivated a seat, or empty if the engine did not say. */
  Optional<Boolean> wasDeactivated(int seat) {
    return active.isEmpty() ? Optional.empty() : Optional.of(active.get(seat).equals("false"));
  }

  private void send(String name, List<String> lines) {
    StringBuilder text = new StringBuilder("[[" + name + "] " + lines.size() + "]\n");
    lines.forEach(line -> text.append(line).append('\n'));
    process.program().send(text.toString().getBytes(UTF_8));
  }
}

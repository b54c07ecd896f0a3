package dev.yomi.arena;

import com.google.common.base.Splitter;
import com.google.common.primitives.Longs;
import dev.yomi.arena.internal.io.Json;
import dev.yomi.arena.internal.io.JsonReader;
import dev.yomi.arena.internal.io.TableSizes;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.game.Game;
import dev.yomi.game.Referee;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A replay saved from CodinGame's site. It has the seed and the answers, but no input lines. */
final class SiteReplay {
  private static final Pattern SEED = Pattern.compile("(?m)^\\s*seed\\s*=(.*)$");
  private static final Splitter LINES = Splitter.onPattern("\r\n|\r|\n");

  /** What one seat printed in one frame. */
  private record Frame(int seat, String stdout, String stderr) {}

  private final Json replay;
  private final long seed;
  private final List<Long> scores;
  private final List<Frame> frames = new ArrayList<>();

  private SiteReplay(Json file) {
    replay = unwrap(file);
    if (!replay.get("frames").isPresent()) {
      throw file.error(
          file.get("exchanges").isPresent()
              ? "this is a recording already, and view and verify read it as it is"
              : "not a replay from CodinGame: \"frames\" is missing");
    }
    seed = seed(file);
    scores = replay.get("scores").elements().stream().map(Json::asLong).toList();
    if (scores.isEmpty()) {
      throw file.error("\"scores\" is empty");
    }
    for (Json frame : replay.get("frames").elements()) {
      int seat = frame.get("agentId").asInt(-1, scores.size() - 1);
      if (seat >= 0) {
        frames.add(
            new Frame(
                seat, frame.get("stdout").asTextOrEmpty(), frame.get("stderr").asTextOrEmpty()));
      }
    }
  }

  static SiteReplay read(Path file) {
    try (JsonReader reader = JsonReader.open(file)) {
      Json first = reader.next().orElseThrow(() -> new ArenaException(file + " is empty"));
      SiteReplay replay = new SiteReplay(first);
      if (reader.next().isPresent()) {
        throw new ArenaException(reader.place() + ": a second replay; give each a file of its own");
      }
      return replay;
    }
  }

  /** Tools, and the site's own services, keep the replay under one of these names. */
  private static Json unwrap(Json outer) {
    for (String name : List.of("gameResult", "success")) {
      if (!outer.get("frames").isPresent() && outer.get(name).isPresent()) {
        return unwrap(outer.get(name));
      }
    }
    return outer;
  }

  private long seed(Json file) {
    Matcher setting = SEED.matcher(replay.get("refereeInput").asTextOrEmpty());
    boolean found = setting.find();
    // Some tools move the seed to the top, and drop the rest of "refereeInput".
    if (!found && !file.get("seed").isPresent()) {
      throw file.error("\"refereeInput\" has no seed=N, so the inputs cannot be rebuilt");
    }
    String digits = (found ? setting.group(1) : file.get("seed").asScalar()).strip();
    Long number = Longs.tryParse(digits);
    if (number == null) {
      throw file.error(
          "the seed must be a whole number of 64 bits, not " + Text.shorten(digits, 40));
    }
    return number;
  }

  /** Gives the answers to a new referee, to learn the input that each was given for. */
  Recording toRecording(Game game, int league) {
    int seats = scores.size();
    if (!TableSizes.allows(game, seats)) {
      String counts = Text.count(seats, "seat") + ", but " + game.name() + " has ";
      throw replay.error("the replay has " + counts + TableSizes.describe(game));
    }
    int[] lastAnswer = new int[seats];
    Arrays.fill(lastAnswer, -1);
    IntStream.range(0, frames.size())
        .filter(index -> !frames.get(index).stdout().isEmpty())
        .forEach(index -> lastAnswer[frames.get(index).seat()] = index);

    Referee referee = game.newReferee(seed, league, seats);
    List<Exchange> exchanges = new ArrayList<>();
    String[] unclaimedStderr = new String[seats];
    Arrays.fill(unclaimedStderr, "");
    boolean inStep = true;
    for (int index = 0; index < frames.size(); index++) {
      Frame frame = frames.get(index);
      int seat = frame.seat();
      boolean due = inStep && !referee.isOver() && referee.player() == seat;
      unclaimedStderr[seat] += frame.stderr();
      // A turn in which nobody is asked has a silent frame too. A time-out is a seat's last.
      if (frame.stdout().isEmpty() && (!due || index < lastAnswer[seat])) {
        continue;
      }
      String log = unclaimedStderr[seat].replace("\r\n", "\n").stripTrailing();
      unclaimedStderr[seat] = "";
      // Once the referee and the site have parted, the answers are kept without input.
      inStep = due;
      List<String> input = due ? referee.input() : List.of();
      String answer = answer(frame.stdout(), due ? linesDue(referee) : 0);
      exchanges.add(
          new Exchange(seat, input, Optional.ofNullable(answer), log, OptionalDouble.empty(), 0));
      if (due && answer == null) {
        referee.forfeit(Recording.NO_ANSWER);
      } else if (due && answer != null) {
        referee.answer(answer);
      }
    }
    List<PlayerResult> players = new ArrayList<>();
    for (long score : scores) {
      int seat = players.size();
      String failure = score < 0 ? referee.failure(seat).orElse(null) : null;
      players.add(new PlayerResult(name(seat), score, failure, TurnTimes.NONE));
    }
    return new Recording(
        game.name(), seed, league, players, exchanges, List.of(), inStep && !referee.isOver());
  }

  private static int linesDue(Referee referee) {
    return referee.answerRunsToEnd() ? 0 : referee.answerLines();
  }

  /** The first lines of a frame's stdout, or all of them if 0 are asked for; null if too few. */
  private static @Nullable String answer(String stdout, int count) {
    List<String> lines = LINES.splitToList(stdout);
    int printed = lines.size() - (lines.get(lines.size() - 1).isEmpty() ? 1 : 0);
    return printed < Math.max(1, count)
        ? null
        : String.join("\n", lines.subList(0, count == 0 ? printed : count));
  }

  private String name(int seat) {
    Json agents = replay.get("agents");
    List<Json> listed = agents.isPresent() ? agents.elements() : List.of();
    for (int place = 0; place < listed.size(); place++) {
      Json agent = listed.get(place);
      if ((agent.get("index").isPresent() ? agent.get("index").asLong() : place) == seat) {
        String name =
            field(agent.get("codingamer"), "pseudo") + field(agent.get("arenaboss"), "nickname");
        return name.isEmpty() ? "player " + seat : name;
      }
    }
    return "player " + seat;
  }

  private static String field(Json object, String name) {
    return object.isPresent() && object.get(name).isPresent() ? object.get(name).asScalar() : "";
  }
}

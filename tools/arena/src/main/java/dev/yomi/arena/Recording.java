package dev.yomi.arena;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yomi.arena.internal.io.Json;
import dev.yomi.arena.internal.io.Require;
import dev.yomi.arena.internal.io.TableSizes;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.game.Game;
import dev.yomi.game.Referee;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Every question and answer of a match, from which a referee can play it again.
 *
 * @param game the game's name
 * @param seed the referee's seed
 * @param league from 1
 * @param players how each seat ended. A recording that was read from a file has no turn times here
 * @param exchanges the questions and answers, in the order they happened
 * @param messages what the referee said, if it was an outside one
 * @param isCutShort whether the match went on after the last exchange, as in a replay that was
 *     saved in part
 */
public record Recording(
    String game,
    long seed,
    int league,
    List<PlayerResult> players,
    List<Exchange> exchanges,
    List<RefereeMessage> messages,
    boolean isCutShort) {
  static final String NO_ANSWER = "no answer in time";

  public Recording {
    requireNonNull(game, "game");
    players = List.copyOf(players);
    exchanges = List.copyOf(exchanges);
    messages = List.copyOf(messages);
  }

  /**
   * Rebuilds a recording from a replay saved from CodinGame's site, which holds no input lines, by
   * giving its answers to the game's referee. The scores are the site's, so {@link
   * #firstDifference} tells whether the referee agrees.
   *
   * @param league the league of the match, which a replay does not say
   * @throws ArenaException if the file is no such replay, or has another number of seats
   */
  public static Recording fromSite(Path file, Game game, int league) {
    requireNonNull(game, "game");
    SiteReplay replay = SiteReplay.read(file);
    return replay.toRecording(game, Require.positive("the league", league));
  }

  /** Each seat's bot; "player 0" and so on where the recording does not say. */
  public List<String> bots() {
    return players.stream().map(PlayerResult::bot).toList();
  }

  /** Each seat's final score; -1 if it was disqualified. */
  public List<Long> scores() {
    return players.stream().map(PlayerResult::score).toList();
  }

  /** Why a seat was disqualified, if it was and the recording says. */
  public Optional<String> failure(int seat) {
    return players.get(seat).failure();
  }

  /** Gives a recorded answer to a referee, or forfeits the seat if it gave none. */
  public void replay(Exchange exchange, Referee referee) {
    requireNonNull(referee, "referee");
    exchange
        .output()
        .ifPresentOrElse(
            referee::answer, () -> referee.forfeit(failure(exchange.player()).orElse(NO_ANSWER)));
  }

  /**
   * Feeds the answers to a new referee, and compares every input line and score. The scores of a
   * recording that is cut short cannot be compared.
   *
   * @return the first difference, or empty if there is none
   */
  public Optional<String> firstDifference(Game rules) {
    List<Long> scores = scores();
    if (!TableSizes.allows(rules, scores.size())) {
      return Optional.of(scores.size() + " scores, but the game has " + TableSizes.describe(rules));
    }
    Referee referee = rules.newReferee(seed, league, scores.size());
    int number = 0;
    for (Exchange exchange : exchanges) {
      number++;
      String difference = compare(exchange, referee);
      if (difference != null) {
        return Optional.of(
            "exchange " + number + " (player " + exchange.player() + "): " + difference);
      }
      replay(exchange, referee);
    }
    if (!referee.isOver()) {
      String early = "the recording ends after " + number + " exchanges, but the match goes on";
      return isCutShort ? Optional.empty() : Optional.of(early);
    }
    List<Long> actual = new ArrayList<>();
    for (int seat = 0; seat < scores.size(); seat++) {
      actual.add(referee.failure(seat).isEmpty() ? referee.score(seat) : PlayerResult.FAILED_SCORE);
    }
    return actual.equals(scores)
        ? Optional.empty()
        : Optional.of("scores: recorded " + scores + ", referee " + actual);
  }

  /** Replaces a file with this recording. A name that ends in {@code .gz} is gzipped. */
  public void write(Path file) {
    Json.write(file, toTree());
  }

  /** The recording as one line of JSON. */
  public String toJson() {
    return Json.write(toTree());
  }

  private ObjectNode toTree() {
    ObjectNode tree = Json.newDocument().put("game", game).put("seed", seed).put("league", league);
    ArrayNode seats = tree.putArray("players");
    for (PlayerResult player : players) {
      seats.addObject().put("bot", player.bot()).put("failure", player.failureOrNull());
    }
    ArrayNode said = tree.putArray("exchanges");
    exchanges.forEach(exchange -> exchange.writeTo(said.addObject()));
    messages.forEach(message -> message.writeTo(tree.withArrayProperty("messages").addObject()));
    scores().forEach(tree.putArray("scores")::add);
    return isCutShort ? tree.put("cutShort", true) : tree;
  }

  static Recording read(Json line) {
    if (!line.get("exchanges").isPresent()) {
      boolean fromSite = line.get("frames").isPresent() || line.get("gameResult").isPresent();
      String advice =
          fromSite ? "import makes one from a replay of the site" : "play --record writes one";
      throw line.error("not a recording: \"exchanges\" is missing (" + advice + ")");
    }
    List<Json> named = line.get("players").isPresent() ? line.get("players").elements() : List.of();
    List<PlayerResult> players = new ArrayList<>();
    for (Json score : line.get("scores").elements()) {
      int seat = players.size();
      String bot = seat < named.size() ? named.get(seat).get("bot").asText() : "player " + seat;
      boolean failed = seat < named.size() && named.get(seat).get("failure").isPresent();
      String failure = failed ? named.get(seat).get("failure").asText() : null;
      players.add(new PlayerResult(bot, score.asLong(), failure, TurnTimes.NONE));
    }
    if (players.isEmpty()) {
      throw line.error("\"scores\" is empty");
    }
    List<Json> said =
        line.get("messages").isPresent() ? line.get("messages").elements() : List.of();
    return new Recording(
        line.get("game").asText(),
        line.get("seed").asLong(),
        line.get("league").asInt(1, Integer.MAX_VALUE),
        players,
        line.get("exchanges").elements().stream()
            .map(exchange -> Exchange.read(exchange, players.size()))
            .toList(),
        said.stream().map(message -> RefereeMessage.read(message, players.size())).toList(),
        line.get("cutShort").isPresent() && line.get("cutShort").asScalar().equals("true"));
  }

  private static @Nullable String compare(Exchange exchange, Referee referee) {
    if (referee.isOver()) {
      return "the referee has already ended the match";
    }
    if (referee.player() != exchange.player()) {
      return "the referee asks player " + referee.player();
    }
    List<String> recorded = exchange.input();
    List<String> actual = referee.input();
    int line = Arrays.mismatch(recorded.toArray(), actual.toArray());
    if (line < 0) {
      return null;
    }
    String both = "recorded " + quote(recorded, line) + ", referee " + quote(actual, line);
    return "input line " + (line + 1) + ": " + both;
  }

  private static String quote(List<String> lines, int line) {
    return line < lines.size() ? '"' + Text.shorten(lines.get(line), 200) + '"' : "no such line";
  }
}

package dev.yomi.arena;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yomi.arena.internal.io.Json;
import dev.yomi.arena.internal.run.Verifier;
import dev.yomi.game.Game;
import dev.yomi.game.Referee;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Everything that was said in a match, from which a referee can play it again. */
public final class Recording {
  private final String game;
  private final long seed;
  private final int league;
  private final List<PlayerResult> players;
  private final List<Exchange> exchanges;

  Recording(
      String game, long seed, int league, List<PlayerResult> players, List<Exchange> exchanges) {
    this.game = game;
    this.seed = seed;
    this.league = league;
    this.players = List.copyOf(players);
    this.exchanges = List.copyOf(exchanges);
  }

  /** The game's name. */
  public String game() {
    return game;
  }

  /** The referee's seed. */
  public long seed() {
    return seed;
  }

  /** The league, from 1. */
  public int league() {
    return league;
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

  /** The questions and answers, in the order they happened. */
  public List<Exchange> exchanges() {
    return exchanges;
  }

  /** Gives a recorded answer to a referee, or forfeits the seat if it gave none. */
  public void replay(Exchange exchange, Referee referee) {
    requireNonNull(referee, "referee");
    exchange
        .output()
        .ifPresentOrElse(
            referee::answer,
            () -> referee.forfeit(failure(exchange.player()).orElse("no answer in time")));
  }

  /**
   * Feeds the answers to a new referee, and compares every input line and score.
   *
   * @return the first difference, or empty if there is none
   */
  public Optional<String> firstDifference(Game rules) {
    return Verifier.firstDifference(this, rules);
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
      seats.addObject().put("bot", player.bot()).put("failure", player.failure().orElse(null));
    }
    ArrayNode said = tree.putArray("exchanges");
    exchanges.forEach(exchange -> exchange.writeTo(said.addObject()));
    scores().forEach(tree.putArray("scores")::add);
    return tree;
  }

  static Recording read(Json line) {
    if (!line.get("exchanges").isPresent()) {
      throw line.error("not a recording: \"exchanges\" is missing (play --record writes one)");
    }
    List<Json> named = line.get("players").isPresent() ? line.get("players").elements() : List.of();
    List<PlayerResult> players = new ArrayList<>();
    for (Json score : line.get("scores").elements()) {
      int seat = players.size();
      String bot = seat < named.size() ? named.get(seat).get("bot").asText() : "player " + seat;
      boolean failed = seat < named.size() && named.get(seat).get("failure").isPresent();
      String failure = failed ? named.get(seat).get("failure").asText() : null;
      players.add(new PlayerResult(bot, score.asLong(), failure, new TurnTimes()));
    }
    if (players.isEmpty()) {
      throw line.error("\"scores\" is empty");
    }
    return new Recording(
        line.get("game").asText(),
        line.get("seed").asLong(),
        line.get("league").asInt(1, Integer.MAX_VALUE),
        players,
        line.get("exchanges").elements().stream()
            .map(exchange -> Exchange.read(exchange, players.size()))
            .toList());
  }
}

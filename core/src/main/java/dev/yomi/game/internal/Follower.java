package dev.yomi.game.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import dev.yomi.bot.Bot;
import dev.yomi.bot.Input;
import dev.yomi.bot.Turn;
import dev.yomi.game.Rules;
import dev.yomi.search.Action;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The bot's side of {@link RulesReferee}'s protocol: it follows a game from what it is told. */
public final class Follower<S, A extends Action> implements Bot {
  private final Model<S, A> model;
  private final BiFunction<Follower<S, A>, Turn, String> chooser;
  private final boolean hidesSomething;

  /** This game's news; or if something is hidden, what the player knew and played, in turns. */
  private final List<String> history = new ArrayList<>();

  private int player;
  private String text = "";
  private List<String> moves = List.of();

  // The position after this many lines of news.
  private @Nullable S position;
  private int applied;

  /** The chooser gives the name of a move. */
  public Follower(Rules<S, A> rules, BiFunction<Follower<S, A>, Turn, String> chooser) {
    this.model = new Model<>(rules);
    this.chooser = chooser;
    hidesSomething = model.hidesSomething();
  }

  @Override
  public String play(Turn turn) {
    Input input = turn.input();
    player = input.nextInt("your player's number", 0, Integer.MAX_VALUE);
    for (String line : readList(input, "news")) {
      if (line.startsWith(RulesReferee.START)) {
        history.clear();
        applied = 0;
      }
      if (!hidesSomething) {
        history.add(line.strip());
      }
    }
    text = String.join("\n", readList(input, "the position"));
    moves = readList(input, "legal moves").stream().map(MoveNames::tidy).toList();
    if (moves.isEmpty()) {
      throw input.error("at least one legal move");
    }
    String move = chooser.apply(this, turn);
    if (hidesSomething) {
      history.addAll(List.of(text, move));
    }
    return move;
  }

  private static List<String> readList(Input input, String what) {
    List<String> lines = new ArrayList<>();
    for (int left = input.nextInt("the number of lines of " + what, 0, Integer.MAX_VALUE);
        left > 0;
        left--) {
      lines.add(input.nextRawLine("a line of " + what));
    }
    return lines;
  }

  public int player() {
    return player;
  }

  /** The position's text, or all that the player knows. */
  String text() {
    return text;
  }

  List<String> moves() {
    return moves;
  }

  boolean hidesSomething() {
    return hidesSomething;
  }

  /** What gives the position, or if something is hidden, a random one of those that fit. */
  public Function<RandomGenerator, S> worlds(RandomGenerator random) {
    if (hidesSomething) {
      return new Worlds<>(model, player, history, text).sampler(Set.copyOf(moves), random);
    }
    S now = catchUp();
    if (!model.movers(now).contains(player)
        || !MoveNames.index(model.actions(now, player)).keySet().equals(Set.copyOf(moves))) {
      throw mismatch();
    }
    return any -> now;
  }

  private S catchUp() {
    if (applied == 0) {
      position =
          model.start(
              next(RulesReferee.START).map(Follower::generator).orElseThrow(Follower::mismatch));
    }
    S now = requireNonNull(position);
    while (applied < history.size()) {
      Map<Integer, A> chosen = new TreeMap<>();
      for (int mover : model.movers(now)) {
        Map<String, A> legal = MoveNames.index(model.actions(now, mover));
        chosen.put(mover, next(mover + " ").map(legal::get).orElseThrow(Follower::mismatch));
      }
      if (chosen.isEmpty()) {
        throw mismatch();
      }
      now = model.step(now, chosen, generator(next(RulesReferee.CHANCE).orElse("0")));
    }
    position = now;
    return now;
  }

  /** Takes the next line of news if it has this prefix, and gives the rest of it. */
  private Optional<String> next(String prefix) {
    boolean fits = applied < history.size() && history.get(applied).startsWith(prefix);
    return fits ? Optional.of(history.get(applied++).substring(prefix.length())) : Optional.empty();
  }

  private static RandomGenerator generator(String seed) {
    return new WatchedRandom(Input.of(seed).nextLong("a seed"));
  }

  private static IllegalStateException mismatch() {
    return new IllegalStateException(
        "the news since the start of the game does not lead to these moves by this bot's rules");
  }

  @Override
  public String memory() {
    return history.stream()
        .map(line -> URLEncoder.encode(line, UTF_8) + ";")
        .collect(Collectors.joining());
  }

  @Override
  public void restore(String memory) {
    List<String> parts = Splitter.on(';').splitToList(memory);
    parts.subList(0, parts.size() - 1).forEach(line -> history.add(URLDecoder.decode(line, UTF_8)));
  }
}

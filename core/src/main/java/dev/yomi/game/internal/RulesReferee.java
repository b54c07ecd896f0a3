package dev.yomi.game.internal;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.hash.Hashing;
import dev.yomi.game.Drawing;
import dev.yomi.game.Event;
import dev.yomi.game.Referee;
import dev.yomi.game.Rules;
import dev.yomi.search.Action;
import dev.yomi.search.Keyed;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The referee of a game of {@link Rules}. A turn's input is the player's number, and then three
 * lists, each a count and that many lines: the news since that player's last turn, the position,
 * and the legal moves. The answer is one of those moves.
 *
 * <p>A line of news is {@code start SEED}, {@code PLAYER MOVE}, or {@code chance SEED} after a step
 * that drew random numbers. From these a {@link Follower} rebuilds the position. In a game that
 * hides something, the only news is {@code start} with a number that has no part in the deal.
 */
public final class RulesReferee<S, A extends Action> implements Referee {
  static final String START = "start ";
  static final String CHANCE = "chance ";

  private static final int REPETITIONS = 10;

  private final Rules<S, A> rules;
  private final Model<S, A> model;
  private final Survey<S, A> survey;
  private final long seed;
  private final boolean hidesSomething;
  private final int openingSteps;
  private final int scale;
  private final long[] scores;
  private final List<String> news = new ArrayList<>();
  private final int[] newsSent; // by seat
  private final List<Event> events = new ArrayList<>();
  private Optional<String> failure = Optional.empty();
  private int turn = 1;

  // The game that is being played.
  private int game;
  private int steps;
  private S position;
  private final Multiset<Object> seenSinceChance = HashMultiset.create();
  private final Set<Integer> hasMoved = new HashSet<>();
  private @Nullable S lastEnd;

  // The step that is being played: who must still answer, and the first one's moves.
  private final Deque<Integer> waiting = new ArrayDeque<>();
  private final Map<Integer, A> chosen = new TreeMap<>();
  private Map<String, A> legal = Map.of();

  /** With an opening, a game that would always begin alike begins with random moves. */
  public RulesReferee(Rules<S, A> rules, long seed, boolean withOpening) {
    this.rules = rules;
    this.seed = seed;
    model = new Model<>(rules);
    survey = new Survey<>(model);
    hidesSomething = model.hidesSomething();
    openingSteps = withOpening && !hidesSomething ? survey.openingSteps() : 0;
    scale = survey.scale();
    scores = new long[rules.seats()];
    newsSent = new int[scores.length];
    position = model.start(random("start"));
    open();
    moveOn();
  }

  /** Seeds are hashed, so that one that a bot is told gives away no other. */
  private WatchedRandom random(String purpose) {
    String label = purpose + " " + seed + " " + game + " " + steps;
    return new WatchedRandom(Hashing.sha256().hashString(label, UTF_8).asLong());
  }

  private void open() {
    news.add(START + random(hidesSomething ? "decoy" : "start").seed);
    while (steps < openingSteps) {
      Map<Integer, A> moves = model.randomChoices(position, random("opening"));
      if (moves.isEmpty() || model.movers(model.step(position, moves, random("step"))).isEmpty()) {
        return;
      }
      step(moves);
    }
  }

  /** Returns the outcomes of chance's turns. */
  private List<A> step(Map<Integer, A> moves) {
    WatchedRandom chance = random("step");
    List<A> outcomes = new ArrayList<>();
    position = model.step(position, moves, chance, outcomes::add);
    steps++;
    if (!hidesSomething) {
      moves.forEach((player, move) -> news.add(player + " " + MoveNames.of(move)));
    }
    if (chance.wasUsed) {
      seenSinceChance.clear();
      if (!hidesSomething) {
        news.add(CHANCE + chance.seed);
      }
    }
    return outcomes;
  }

  /** Finds who answers next, in this game or a later one. */
  private void moveOn() {
    while (waiting.isEmpty() && game < rules.gamesPerMatch()) {
      List<Integer> movers = model.movers(position);
      Object identity = position instanceof Keyed keyed ? (Object) keyed.key() : position;
      if (movers.isEmpty()) {
        addResults();
        nextGame();
      } else if (seenSinceChance.add(identity, 1) + 1 == REPETITIONS) {
        events.add(
            Event.of(movers.get(0), turn, "meets a position for the tenth time, so nobody scores"));
        nextGame();
      } else {
        movers.forEach(survey::checkSeat);
        waiting.addAll(movers);
      }
    }
    legal = waiting.isEmpty() ? Map.of() : MoveNames.index(model.actions(position, player()));
  }

  private void addResults() {
    for (int seat = 0; seat < scores.length; seat++) {
      double result = rules.result(position, seat);
      checkArgument(Double.isFinite(result), "the result is %s at %s", result, position);
      checkArgument(
          scale > 1 || Survey.isWhole(result),
          "one result is %s, where most are whole numbers: multiply them, so that all are",
          result);
      long score = Math.round(scale * result);
      scores[seat] += score;
      if (rules.gamesPerMatch() > 1 && score > 0) {
        events.add(Event.of(seat, turn, "gets " + score + " in game " + (game + 1)));
      }
    }
  }

  private void nextGame() {
    if (++game < rules.gamesPerMatch()) {
      lastEnd = position;
      steps = 0;
      seenSinceChance.clear();
      hasMoved.clear();
      position = model.start(random("start"));
      open();
    }
  }

  @Override
  public boolean isOver() {
    return failure.isPresent() || waiting.isEmpty();
  }

  @Override
  public int player() {
    return waiting.isEmpty() ? 0 : waiting.element();
  }

  @Override
  public List<String> input() {
    List<String> lines = new ArrayList<>(List.of(Integer.toString(player())));
    List<String> fresh = news.subList(newsSent[player()], news.size());
    for (List<String> part :
        List.of(fresh, text(position, player()).lines().toList(), legalAnswers())) {
      lines.add(Integer.toString(part.size()));
      lines.addAll(part);
    }
    return lines;
  }

  private String text(S shown, int seat) {
    return hidesSomething ? model.known(shown, seat) : shown.toString().stripTrailing();
  }

  @Override
  public void answer(String answer) {
    A move = legal.get(MoveNames.tidy(answer));
    if (move == null) {
      forfeit("\"" + Ascii.truncate(answer, 60, "...") + "\" is not a legal move");
      return;
    }
    events.clear();
    newsSent[player()] = news.size();
    hasMoved.add(player());
    chosen.put(waiting.remove(), move);
    boolean endsTurn = waiting.isEmpty();
    if (endsTurn) {
      List<String> outcomes = step(chosen).stream().map(MoveNames::of).toList();
      if (!hidesSomething && scores.length > 1) {
        String drawn = outcomes.isEmpty() ? "" : "; chance gives " + String.join(", ", outcomes);
        chosen.forEach(
            (seat, made) ->
                events.add(Event.of(seat, turn, "plays " + MoveNames.of(made) + drawn)));
      }
      chosen.clear();
    }
    moveOn();
    turn += endsTurn ? 1 : 0;
  }

  @Override
  public void forfeit(String reason) {
    events.clear();
    failure = Optional.of(reason);
  }

  @Override
  public long score(int seat) {
    boolean showsScoreSoFar =
        !waiting.isEmpty()
            && !hidesSomething
            && (scores.length == 1 || (scores.length > 2 && failure.isPresent()));
    return scores[seat] + (showsScoreSoFar ? Math.round(scale * rules.result(position, seat)) : 0);
  }

  @Override
  public Optional<String> failure(int seat) {
    return seat == player() ? failure : Optional.empty();
  }

  @Override
  public List<Event> events() {
    return List.copyOf(events);
  }

  @Override
  public int turnNumber() {
    return turn;
  }

  @Override
  public List<String> legalAnswers() {
    return List.copyOf(legal.keySet());
  }

  @Override
  public Optional<String> textFor(int seat) {
    if (waiting.isEmpty()) { // nothing need be hidden any more
      return Optional.of(position.toString().stripTrailing());
    }
    String now = text(position, seat);
    return Optional.of(
        lastEnd == null || hasMoved.contains(seat)
            ? now
            : "%s\n\nGame %d of %d:\n%s"
                .formatted(text(lastEnd, seat), game + 1, rules.gamesPerMatch(), now));
  }

  @Override
  public Optional<Drawing> drawing() {
    return Optional.of(draw(position));
  }

  @Override
  public void forEachStep(BiConsumer<Drawing, long[]> step) {
    if (lastEnd != null && hasMoved.isEmpty() && !isOver()) {
      step.accept(draw(lastEnd), scores.clone());
    }
  }

  private Drawing draw(S shown) {
    return rules.drawing(shown).orElseGet(() -> TextDrawing.of(shown.toString()));
  }
}

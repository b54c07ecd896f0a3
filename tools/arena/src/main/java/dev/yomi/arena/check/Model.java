package dev.yomi.arena.check;

import com.google.common.base.Splitter;
import dev.yomi.bot.Input;
import dev.yomi.internal.Flattener;
import dev.yomi.search.Action;
import dev.yomi.search.Joint;
import dev.yomi.search.Payoff;
import dev.yomi.search.State;
import dev.yomi.search.TurnBased;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A user's model of a game, whatever the kind of its positions.
 *
 * @param reader given the opening lines, makes what reads a turn after a predicted position
 * @param isTracking whether the reader builds on the prediction, and so plays chance's turns itself
 * @param score null if scores are not compared
 * @param illegal what is played for an illegal answer, if anything
 */
@SuppressWarnings("unchecked") // the actions come from the positions themselves
record Model<S>(
    Function<Input, BiFunction<@Nullable S, Input, S>> reader,
    boolean isTracking,
    ModelCheck.AnswerParser<S> answers,
    @Nullable Payoff<S> score,
    @Nullable Action illegal,
    Function<S, Object> view,
    List<String> ignored) {
  private static final Splitter WORDS = Splitter.onPattern("[\\s;]+").omitEmptyStrings();

  /** The players who have an action; none once the game is over. */
  static List<Integer> movers(Object position) {
    IntStream players =
        position instanceof Joint<?, ?> joint
            ? IntStream.range(0, joint.players())
            : IntStream.of(position instanceof TurnBased<?, ?> turns ? turns.player() : 0);
    return players.filter(player -> !actions(position, player).isEmpty()).boxed().toList();
  }

  static List<Action> actions(Object position, int player) {
    if (position instanceof Joint) {
      return Joint.actionsOf((Joint<?, Action>) position, player);
    } else if (position instanceof State) {
      return State.actionsOf((State<?, Action>) position);
    }
    throw new IllegalArgumentException("the parser must give a Joint or a State, not " + position);
  }

  /** The action whose words begin the answer, in any case; of several, the longest. */
  static @Nullable Action offeredAction(Object position, int player, String answer) {
    List<String> said = words(answer);
    return actions(position, player).stream()
        .filter(action -> Collections.indexOfSubList(said, words(action.toString())) == 0)
        .max(Comparator.comparingInt(action -> words(action.toString()).size()))
        .orElse(null);
  }

  static List<String> words(String text) {
    return WORDS.splitToList(text.toUpperCase(Locale.ROOT));
  }

  @Nullable Action action(S position, int player, String answer) {
    Action action = answers.parse(position, player, answer);
    return action == null ? illegal : action;
  }

  /** The position after these players' actions, and all that chance then does. */
  <T extends TurnBased<T, Action>> S apply(
      S position, Map<Integer, Action> chosen, RandomGenerator random) {
    if (position instanceof Joint<?, ?> joint) {
      List<@Nullable Action> actions = new ArrayList<>(Collections.nCopies(joint.players(), null));
      chosen.forEach(actions::set);
      return (S) ((Joint<?, Action>) position).apply(actions, random);
    }
    S next = (S) ((State<?, Action>) position).apply(chosen.values().iterator().next());
    return next instanceof TurnBased && !isTracking
        ? (S) TurnBased.<T, Action>afterChance((T) next, random)
        : next;
  }

  /** The values that are compared, by their paths. */
  Map<String, String> fields(S position) {
    return new Flattener(ignored).of(view.apply(position));
  }
}

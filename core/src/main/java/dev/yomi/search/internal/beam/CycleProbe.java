package dev.yomi.search.internal.beam;

import dev.yomi.search.Action;
import dev.yomi.search.Keyed;
import dev.yomi.search.Meter;
import java.util.ArrayDeque;
import java.util.List;

/**
 * Tests whether a cycle of keys is a real cycle, by playing it many times. If the key leaves out a
 * turn counter that matters, the game ends, or its actions or their outcomes change between laps.
 */
final class CycleProbe<S, A extends Action> {
  private static final int MAX_STEPS = 20_000;
  private static final int STEPS_PER_CHECK = 16;

  private final LineTask<S, A> task;
  private final Meter meter;
  private final List<A> line;
  private final int start;
  private final ArrayDeque<A> played = new ArrayDeque<>();
  private S state;

  /**
   * A step of the first lap: its key, its action's index, the action count, and a hash of all
   * children.
   */
  private record Step(long key, int choice, int choices, long outcomes) {}

  /** The line leads from the root, and ends with the key that it had after {@code start} steps. */
  CycleProbe(LineTask<S, A> task, Meter meter, List<A> line, int start) {
    this.task = task;
    this.meter = meter;
    this.line = line;
    this.start = start;
    this.state = task.root;
  }

  /**
   * Whether the laps are alike for as long as this share of the budget that is left lasts. A
   * reversible position must stand at the root, and is put back.
   */
  boolean repeats(double share) {
    double spent = meter.progress();
    state = task.root;
    try {
      return state instanceof Keyed && playLaps(spent + share * (1 - spent));
    } finally {
      while (!played.isEmpty()) {
        task.takeBack(state, played.pop());
      }
    }
  }

  private boolean playLaps(double lastProgress) {
    Step[] steps = new Step[line.size() - start];
    for (A action : line) {
      if (played.size() >= start) {
        long nextKey = task.atChild(state, action, child -> ((Keyed) child).key());
        steps[played.size() - start] = signature(task.actionsOf(state), nextKey);
      }
      if (!play(action)) {
        return false;
      }
    }
    for (int made = steps.length; made < MAX_STEPS; made++) {
      int lap = made / steps.length;
      if (lap > 1 && made % STEPS_PER_CHECK == 0 && meter.progress() >= lastProgress) {
        break;
      }
      Step step = steps[made % steps.length];
      List<A> actions = task.actionsOf(state);
      // Comparing every child is expensive, so it is done on ever fewer laps.
      if (step.choice < 0
          || actions.size() != step.choices
          || (Integer.bitCount(lap) <= 2 && !signature(actions, step.key).equals(step))) {
        return false;
      }
      A action = actions.get(step.choice);
      if ((task.filter != null && !task.filter.test(state, action))
          || !play(action)
          || ((Keyed) state).key() != step.key
          || (task.goal != null && task.goal.test(state))) {
        return false;
      }
    }
    return true;
  }

  /** Builds every child to make a step's signature. Gains count only if there is no goal. */
  private Step signature(List<A> actions, long nextKey) {
    int choice = -1;
    long outcomes = 0;
    double before = evaluate(state);
    for (int i = 0; i < actions.size() && meter.spend(); i++) {
      A action = actions.get(i);
      S child = task.play(state, action);
      try {
        long key = ((Keyed) child).key();
        double reward =
            task.reward == null ? 0 : task.reward.of(state, action, child, played.size());
        double gain = task.goal == null ? evaluate(child) - before + reward : 0;
        outcomes = 31 * (31 * outcomes + key) + Float.hashCode((float) gain);
        choice = choice < 0 && key == nextKey ? i : choice;
      } finally {
        task.takeBack(state, action);
      }
    }
    return new Step(nextKey, choice, actions.size(), outcomes);
  }

  private double evaluate(S at) {
    return task.evaluation == null ? 0 : task.evaluation.applyAsDouble(at);
  }

  private boolean play(A action) {
    if (!meter.spend()) {
      return false;
    }
    state = task.play(state, action);
    played.push(action);
    return true;
  }
}

package dev.yomi.examples.codealamode.champion;

import dev.yomi.games.codealamode.Command;
import dev.yomi.games.codealamode.Items;
import dev.yomi.games.codealamode.KitchenState;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

/**
 * What this round's partner has shown. When it passes over its likeliest {@link Goal}, the traits
 * of the one that it chose gain weight, and those of the other lose it.
 */
final class Habits {
  private static final double CHANCE_PER_CHOICE = 0.03;
  // Three moves and a USE, in the round's turns.
  private static final int LONGEST_ERRAND = 8;

  /** Grows whenever a leaning changes. */
  long changes;

  // For empty hands, a dish and food: how often each trait was chosen, less how often passed over.
  private final int[] leanings = new int[3 * Goal.TRAITS];
  // The counters that all its moves have led towards since its hands changed.
  private long heading;

  // Its latest turn, and for each goal then, the likeliest first: traits, counter and outcome.
  private int turn;
  private int held;
  private long[] options = {};

  /** A new round brings a new partner. */
  void reset() {
    Arrays.fill(leanings, 0);
    heading = 0;
    changes++;
  }

  void expect(KitchenState state, List<Goal> goals) {
    turn = state.turn();
    held = state.held();
    options = new long[3 * goals.size()];
    int at = 0;
    for (Goal goal : goals) {
      options[at++] = goal.traits();
      options[at++] = Counters.of(goal.counter());
      options[at++] = Stranger.outcome(state.apply(Command.use(goal.counter())));
    }
  }

  /** Learns from the position after the move that was expected. */
  void observe(KitchenState state) {
    long ahead = 0;
    for (int at = 0; at < options.length; at += 3) {
      if (options[at + 2] == Stranger.outcome(state)) {
        if (ahead == 0 && at > 0) {
          lean(options[at], 1);
          lean(options[0], -1);
        }
        ahead |= options[at + 1];
      }
    }
    heading = state.partnerHeld() != held ? 0 : (heading & ahead) != 0 ? heading & ahead : ahead;
  }

  /** The {@link Counters} that the partner may still be making for in a predicted position. */
  long headingIn(KitchenState predicted) {
    return predicted.held() == held && predicted.turn() <= turn + LONGEST_ERRAND ? heading : 0;
  }

  double leaningTo(Goal goal) {
    int first = firstFor(goal.state().held());
    int lessons = 0;
    for (long rest = goal.traits(); rest != 0; rest &= rest - 1) {
      lessons += leanings[first + Long.numberOfTrailingZeros(rest)];
    }
    return CHANCE_PER_CHOICE * lessons;
  }

  private void lean(long traits, int lesson) {
    for (long rest = traits; rest != 0; rest &= rest - 1) {
      leanings[firstFor(held) + Long.numberOfTrailingZeros(rest)] += lesson;
    }
    changes++;
  }

  private static int firstFor(int item) {
    return Goal.TRAITS * (item == Items.NONE ? 0 : Items.isDish(item) ? 1 : 2);
  }

  String memory() {
    List<Object> parts =
        List.of(
            Arrays.toString(leanings),
            heading,
            turn,
            held,
            options.length,
            Arrays.toString(options));
    return parts.toString().replaceAll("[^-0-9 ]", "").strip();
  }

  void restore(Scanner memory) {
    Arrays.setAll(leanings, trait -> memory.nextInt());
    heading = memory.nextLong();
    turn = memory.nextInt();
    held = memory.nextInt();
    options = new long[memory.nextInt()];
    Arrays.setAll(options, at -> memory.nextLong());
    changes++;
  }
}

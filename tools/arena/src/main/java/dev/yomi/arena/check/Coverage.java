package dev.yomi.arena.check;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import com.google.common.collect.TreeMultiset;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.search.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * What the games of a {@link ModelCheck} covered. Print it, to see which rules no game has used.
 */
public final class Coverage {
  private static final int MOST_LISTED = 30;
  private static final Splitter COMMANDS =
      Splitter.onPattern("[;|\\n]").trimResults().omitEmptyStrings();

  // A command's kind is its first word. An action may be several commands.
  private final Multiset<String> played = TreeMultiset.create();
  private final Multiset<String> together = TreeMultiset.create();
  private final Set<String> offered = new TreeSet<>();
  private final Set<String> randomFields = new TreeSet<>();
  private int games;
  private int positions;
  private int endings;

  Coverage() {}

  /** How many positions were compared with the model's, those at the end of a game included. */
  public int positions() {
    return positions;
  }

  void addGame() {
    games++;
  }

  void addPosition(boolean hasFinalScores) {
    positions++;
    endings += hasFinalScores ? 1 : 0;
  }

  void addRandomField(String path) {
    randomFields.add(path.replaceAll("\\[\\d+]", "[*]"));
  }

  void addTurns(List<Action> options, List<Map<Integer, Action>> turns) {
    options.stream().flatMap(Coverage::kindsOf).forEach(offered::add);
    for (Map<Integer, Action> turn : turns) {
      List<String> kinds = turn.values().stream().flatMap(Coverage::kindsOf).sorted().toList();
      played.addAll(kinds);
      for (int first = 0; first < kinds.size(); first++) {
        for (String second : kinds.subList(first + 1, kinds.size())) {
          together.add(kinds.get(first) + "+" + second);
        }
      }
    }
  }

  private static Stream<String> kindsOf(Action action) {
    return COMMANDS
        .splitToStream(action.toString())
        .map(command -> Model.words(command).get(0))
        .map(word -> word.matches("\\p{L}+") ? word : "other")
        .distinct();
  }

  /** Adds one seat's part of a game. Every seat goes through its turns, so only one counts them. */
  void addAll(Coverage seat, boolean withTurns) {
    positions += seat.positions;
    offered.addAll(seat.offered);
    randomFields.addAll(seat.randomFields);
    if (withTurns) {
      endings += seat.endings;
      played.addAll(seat.played);
      together.addAll(seat.together);
    }
  }

  @Override
  public String toString() {
    List<String> lines = new ArrayList<>();
    lines.add(
        "%s agree: %s, and the final scores of %d"
            .formatted(Text.count(games, "game"), Text.count(positions, "position"), endings));
    addLine("played", counted(played), lines);
    addLine("played in one turn", counted(together), lines);
    addLine("never played", Sets.difference(offered, played.elementSet()).stream(), lines);
    if (!together.isEmpty()) {
      Set<String> kinds = played.elementSet();
      Stream<String> pairs =
          kinds.stream()
              .flatMap(
                  one ->
                      kinds.stream()
                          .filter(other -> one.compareTo(other) <= 0)
                          .map(other -> one + "+" + other));
      addLine("never in one turn", pairs.filter(pair -> !together.contains(pair)), lines);
    }
    addLine("left to chance", randomFields.stream(), lines);
    return String.join("\n", lines);
  }

  private static Stream<String> counted(Multiset<String> kinds) {
    return kinds.entrySet().stream().map(entry -> entry.getElement() + " " + entry.getCount());
  }

  private static void addLine(String label, Stream<String> items, List<String> lines) {
    List<String> all = items.toList();
    if (!all.isEmpty()) {
      lines.add(
          "  "
              + label
              + ": "
              + String.join(", ", Iterables.limit(all, MOST_LISTED))
              + (all.size() > MOST_LISTED ? ", ..." : ""));
    }
  }
}

package dev.yomi.arena.internal.bots;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.arena.internal.process.Platform;
import dev.yomi.game.Event;
import dev.yomi.game.Referee;
import java.io.IOException;
import java.io.PrintStream;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A person in one match. A referee cannot take an answer back, so this seat follows the match on a
 * referee of its own, and tries a doubtful answer on another before it gives it.
 */
public final class HumanSeat implements Seat {
  private static final int MOVES_SHOWN = 200;
  private static final int LONGEST_LINE = 1 << 16;

  private final Reader in;
  private final PrintStream out;
  private final int seat;
  private final Supplier<Referee> referees;
  private final Referee mirror;
  private final List<Optional<String>> answers = new ArrayList<>();
  private boolean hasLeft;

  /** The supplier starts this same match anew. */
  public HumanSeat(Human human, int seat, Supplier<Referee> referees) {
    this.in = human.in();
    this.out = human.out();
    this.seat = seat;
    this.referees = referees;
    mirror = referees.get();
  }

  @Override
  public String ask(List<String> input, boolean last, int lines) throws NoAnswer {
    out.println("\n" + mirror.textFor(seat).orElse(String.join("\n", input)));
    List<String> legal = mirror.legalAnswers();
    if (!legal.isEmpty()) {
      String more =
          legal.size() > MOVES_SHOWN ? " and " + (legal.size() - MOVES_SHOWN) + " more" : "";
      String separator = legal.stream().anyMatch(move -> move.contains(",")) ? " | " : ", ";
      out.println("Moves: " + String.join(separator, Iterables.limit(legal, MOVES_SHOWN)) + more);
    }
    while (true) {
      out.print("Player " + seat + (lines == 1 ? "> " : ", " + describe(lines) + ":\n"));
      out.flush();
      String typed = read(lines);
      Optional<String> answer = legal.isEmpty() ? tried(typed) : listed(typed, legal);
      if (answer.isPresent()) {
        return answer.get();
      }
    }
  }

  private static String describe(int lines) {
    return lines == Integer.MAX_VALUE ? "your lines and then a blank one" : lines + " lines";
  }

  @Override
  public String askForAll(List<String> input) throws NoAnswer {
    return ask(input, true, Integer.MAX_VALUE);
  }

  private String read(int count) throws NoAnswer {
    List<String> lines = new ArrayList<>();
    while (lines.size() < count) {
      String line = readLine();
      boolean endsAnswer = count == Integer.MAX_VALUE && !lines.isEmpty();
      if (line == null && !endsAnswer) {
        hasLeft = true;
        out.println();
        throw new NoAnswer(Human.LEFT);
      } else if (line == null || (endsAnswer && line.isEmpty())) {
        break;
      }
      lines.add(line);
    }
    return String.join("\n", lines);
  }

  private @Nullable String readLine() {
    try {
      StringBuilder line = new StringBuilder();
      int next = in.read();
      for (; next >= 0 && next != '\n'; next = in.read()) {
        if (line.append((char) next).length() > LONGEST_LINE) {
          throw new ArenaException("a line of the input has over " + LONGEST_LINE + " characters");
        }
      }
      return next < 0 && line.isEmpty()
          ? null
          : CharMatcher.whitespace().trimAndCollapseFrom(line, ' ');
    } catch (IOException e) {
      throw new ArenaException("cannot read the input: " + e.getMessage(), e);
    }
  }

  /** The legal answer that was typed, in any case unless the case tells two apart. */
  private Optional<String> listed(String typed, List<String> legal) {
    List<String> alike =
        legal.stream()
            .filter(legal.contains(typed) ? typed::equals : typed::equalsIgnoreCase)
            .toList();
    if (alike.size() == 1) {
      return Optional.of(alike.get(0));
    }
    if (!typed.isEmpty()) {
      String end = Platform.WINDOWS ? "Ctrl-Z" : "Ctrl-D";
      out.printf(
          "\"%s\" is not one of the moves. Type one as it is listed, or leave with %s.%n",
          Text.shorten(typed, 60), end);
    }
    return Optional.empty();
  }

  private Optional<String> tried(String typed) {
    if (typed.isEmpty()) {
      return Optional.empty();
    }
    String capitals = typed.toUpperCase(Locale.ROOT);
    Optional<String> answer =
        Stream.of(typed, capitals).filter(each -> objection(each).isEmpty()).findFirst();
    if (answer.isEmpty()) {
      out.println("Try again: " + Text.shorten(objection(capitals).orElseThrow(), 300));
    }
    return answer;
  }

  /** Why the referee would disqualify this seat for an answer, or ignore it. */
  private Optional<String> objection(String answer) {
    Referee trial = referees.get();
    answers.forEach(given -> give(given, trial));
    int turn = trial.turnNumber();
    trial.answer(answer);
    // A simultaneous turn is carried out after the last answer.
    while (turn > 0
        && !trial.isOver()
        && trial.turnNumber() == turn
        && trial.player() > seat
        && warning(trial).isEmpty()) {
      give(Optional.empty(), trial);
    }
    return trial.failure(seat).or(() -> warning(trial));
  }

  private Optional<String> warning(Referee trial) {
    return trial.events().stream()
        .filter(event -> event.isWarning() && event.seat() == seat)
        .map(Event::text)
        .findFirst();
  }

  private static void give(Optional<String> answer, Referee referee) {
    answer.ifPresentOrElse(referee::answer, () -> referee.forfeit("gave no answer"));
  }

  @Override
  public void hear(@Nullable String answer) {
    answers.add(Optional.ofNullable(answer));
    give(Optional.ofNullable(answer), mirror);
    if (mirror.isOver() && !hasLeft) {
      mirror.textFor(seat).ifPresent(text -> out.println("\n" + text));
    }
  }

  @Override
  public boolean isHuman() {
    return true;
  }

  @Override
  public boolean isTimed() {
    return false;
  }
}

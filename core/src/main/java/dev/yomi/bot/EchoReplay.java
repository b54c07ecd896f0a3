package dev.yomi.bot;

import dev.yomi.search.Budget;
import dev.yomi.search.internal.ClockJournal;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Decodes the {@link Echo} lines that a bot printed on a judge, and plays those turns again with
 * the same parameters, seed, memory and clock readings. No bundle reaches this class.
 */
final class EchoReplay {
  private static final Pattern LINE =
      Pattern.compile(Echo.MARK + "(\\d+)(?:\\s+turn\\s+\\d+\\s+([A-Za-z0-9+/=]+))?");
  private static final Pattern START = Pattern.compile("(?=" + Echo.MARK + ")");

  private static final int MAX_SETTING_MIB = 1;
  private static final int MAX_TEXT_MIB = 8;

  private final Set<String> warned = new HashSet<>();
  private final BotFactory factory;
  private final Parameters typed;
  private final PrintStream out;
  private final PrintStream err;
  private @Nullable Played previous;

  private record Played(Echoed echoed, BotRunner runner) {}

  /** The fields of an echoed line, in their order there. */
  private record Echoed(
      int turn,
      String bot,
      String parameters,
      long matchSeed,
      String budget,
      String memory,
      String answer,
      String opening,
      String input) {
    long childrenSpent() {
      int end = budget.indexOf(Echo.AFTER_SPENT);
      return end < 0 ? 0 : Long.parseLong(budget, 0, end, 10);
    }

    String trace() {
      return budget.substring(budget.indexOf(Echo.AFTER_SPENT) + 1);
    }
  }

  EchoReplay(BotFactory factory, Parameters typed, PrintStream out, PrintStream err) {
    this.factory = factory;
    this.typed = typed;
    this.out = out;
    this.err = err;
  }

  static boolean isEcho(String line) {
    return line.contains(Echo.MARK);
  }

  /** Answers each echoed line that is left, and skips whatever else was copied with them. */
  void playAll(EchoFilter source) {
    for (String line = source.nextEcho(); line != null; line = source.nextEcho()) {
      // Copying from a web page may join lines, and change their spaces.
      START
          .splitAsStream(line.replace('\u00A0', ' '))
          .filter(EchoReplay::isEcho)
          .forEach(echo -> play(decode(echo, source), source));
    }
  }

  private void play(Echoed echoed, EchoFilter source) {
    String bot = factory.game() + " " + factory.name();
    if (!echoed.bot().equals(bot)) {
      throw source.refusal("this line was echoed by " + echoed.bot() + ", not by " + bot);
    }
    Parameters parameters;
    Budget budget;
    long childrenSpent;
    try {
      parameters = Parameters.of(factory).with(echoed.parameters()).with("echo=false");
      budget = Budget.replay(echoed.trace());
      childrenSpent = echoed.childrenSpent();
    } catch (IllegalArgumentException e) {
      throw source.refusal("the echoed line does not fit this bot: " + e.getMessage());
    }
    warnOfRetired(echoed.parameters());
    String ignored = typed.with("echo=false").toString();
    if (!ignored.isEmpty() && !ignored.equals(parameters.toString())) {
      err.println("Using the echoed parameters (" + echoed.parameters() + "), not " + ignored);
    }
    long inherited = ClockJournal.inherited(echoed.trace());
    BotRunner runner = runnerFor(echoed, parameters, source);
    Input input = input(echoed.turn() == 1 ? echoed.opening() : "", echoed.input());
    runner.childrenSpent = childrenSpent;
    budget = runner.orNodes(budget);
    String answer = runner.answer(input, budget, err::println);
    previous = new Played(echoed, runner);
    if (ClockJournal.inherited(budget.trace()) != inherited) {
      err.println(
          "Turn "
              + echoed.turn()
              + " began with a search tree kept from earlier turns, so it was not played exactly:"
              + " paste the echoed lines of all turns from the first, in order");
    } else if (!echoed.answer().equals(answer)) {
      err.println(
          "Turn %s was answered \"%s\" when echoed:".formatted(echoed.turn(), echoed.answer())
              + " the bot has changed, or it keeps something that memory() omits. If it does, paste the echoed lines of all turns from the first");
    }
    runner.print(answer, out);
  }

  /**
   * The bot of the turn that was just played, since it has all that it kept. It is a new one if
   * this turn does not follow that, or if its memory can restore it.
   */
  private BotRunner runnerFor(Echoed echoed, Parameters parameters, EchoFilter source) {
    if ((echoed.memory().isEmpty() || ClockJournal.inherited(echoed.trace()) > 0)
        && previous != null
        && previous.runner().matchSeed == echoed.matchSeed()
        && previous.echoed().turn() == echoed.turn() - 1
        && previous.echoed().parameters().equals(echoed.parameters())) {
      return previous.runner();
    }
    BotRunner runner = BotRunner.of(factory, parameters);
    if (echoed.turn() != 1) {
      try {
        runner.resume(
            input(echoed.opening(), ""), echoed.turn(), echoed.matchSeed(), echoed.memory());
      } catch (IllegalArgumentException e) {
        throw source.refusal("the echoed line does not fit this bot: " + e.getMessage());
      }
    }
    return runner;
  }

  private void warnOfRetired(String assignments) {
    for (String assignment : assignments.split(",", -1)) {
      String name = assignment.split("=", -1)[0];
      String note = factory.retiredParameters().get(name);
      if (note != null && warned.add(name)) {
        err.println("Ignoring the echoed parameter " + name + ", which is retired: " + note);
      }
    }
  }

  private static Echoed decode(String line, EchoFilter source) {
    Matcher parts = LINE.matcher(line);
    boolean found = parts.find();
    if (found && !parts.group(1).equals(Echo.FORMAT)) {
      throw source.refusal(
          "the echoed line has format " + parts.group(1) + ", and this Yomi reads " + Echo.FORMAT);
    }
    String word = found && parts.group(2) != null ? parts.group(2) : "";
    try (var in =
        new DataInputStream(
            new InflaterInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(word))))) {
      var echoed =
          new Echoed(
              in.readInt(),
              field(in, MAX_SETTING_MIB, source),
              field(in, MAX_SETTING_MIB, source),
              Long.parseLong(field(in, MAX_SETTING_MIB, source)),
              field(in, MAX_SETTING_MIB, source),
              field(in, MAX_TEXT_MIB, source),
              field(in, MAX_TEXT_MIB, source),
              field(in, MAX_TEXT_MIB, source),
              field(in, MAX_TEXT_MIB, source));
      // Reading to the end is what checks the checksum.
      if (in.read() >= 0) {
        throw new IOException("too many fields");
      }
      return echoed;
    } catch (IOException | IllegalArgumentException e) {
      throw source.refusal("the echoed line is damaged or cut short; copy all of it, as one line");
    }
  }

  private static String field(DataInputStream in, int mebibytes, EchoFilter source)
      throws IOException {
    int limit = mebibytes << 20;
    // The length may itself be damaged, so the limit is checked on the bytes that are really there.
    byte[] bytes = in.readNBytes(Math.min(in.readInt(), limit + 1));
    if (bytes.length > limit) {
      throw source.refusal(
          "a part of the echoed line unpacks to more than the limit of " + mebibytes + " MiB");
    }
    return new String(bytes, StandardCharsets.UTF_8);
  }

  /**
   * Splits the lines only as they are read, since millions of them take far more room than their
   * text.
   */
  private static Input input(String opening, String turn) {
    Iterator<String> rest = Stream.concat(opening.lines(), turn.lines()).iterator();
    return new Input(() -> rest.hasNext() ? rest.next() : null);
  }
}

package dev.yomi.bot;

import dev.yomi.search.Budget;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.InflaterInputStream;

/** Plays echoed turns again. No bundle reaches this class. */
final class EchoReplay {
  private static final Pattern LINE =
      Pattern.compile(Echo.MARK + "(\\d+)(?:\\s+turn\\s+\\d+\\s+([A-Za-z0-9+/=]+))?");

  private final BotFactory factory;
  private final Parameters typed;
  private final PrintStream out;
  private final PrintStream err;

  /** The fields of an echoed line, in their order there. */
  private record Echoed(
      int turn,
      String bot,
      String parameters,
      long matchSeed,
      String trace,
      String memory,
      String answer,
      String opening,
      String input) {}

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
  void playAll(Input input) {
    while (input.hasNextLine()) {
      String line = input.nextLine("an echoed line");
      if (isEcho(line)) {
        play(decode(line, input), input);
      }
    }
  }

  private void play(Echoed echoed, Input source) {
    String bot = factory.game() + " " + factory.name();
    if (!echoed.bot().equals(bot)) {
      throw source.refusal("this line was echoed by " + echoed.bot() + ", not by " + bot);
    }
    Parameters parameters;
    Budget budget;
    try {
      parameters = Parameters.of(factory).with(echoed.parameters()).with("echo=false");
      budget = Budget.replay(echoed.trace());
    } catch (IllegalArgumentException e) {
      throw source.refusal("the echoed line does not fit this bot: " + e.getMessage());
    }
    String ignored = typed.with("echo=false").toString();
    if (!ignored.isEmpty() && !ignored.equals(parameters.toString())) {
      err.println("Using the echoed parameters (" + echoed.parameters() + "), not " + ignored);
    }
    BotRunner runner = BotRunner.of(factory, parameters);
    String input = echoed.input();
    if (echoed.turn() == 1) {
      input = echoed.opening() + "\n" + input;
    } else {
      runner.resume(Input.of(echoed.opening()), echoed.turn(), echoed.matchSeed(), echoed.memory());
    }
    String answer = runner.answer(Input.of(input), runner.orNodes(budget), err::println);
    if (!echoed.answer().equals(answer)) {
      err.println(
          "Turn "
              + echoed.turn()
              + " was answered \""
              + echoed.answer()
              + "\" when echoed: the bot has changed, or it keeps something that memory() omits");
    }
    out.print(answer + "\n");
    out.flush();
  }

  private static Echoed decode(String line, Input source) {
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
              field(in),
              field(in),
              Long.parseLong(field(in)),
              field(in),
              field(in),
              field(in),
              field(in),
              field(in));
      // Reading to the end is what checks the checksum.
      if (in.read() >= 0) {
        throw new IOException("too many fields");
      }
      return echoed;
    } catch (IOException | IllegalArgumentException e) {
      throw source.refusal("the echoed line is damaged or cut short; copy all of it, as one line");
    }
  }

  private static String field(DataInputStream in) throws IOException {
    return new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8);
  }
}

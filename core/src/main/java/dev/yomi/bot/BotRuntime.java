package dev.yomi.bot;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Runs a bot as a program that speaks the judge's protocol. */
public final class BotRuntime {
  private BotRuntime() {}

  /**
   * Plays until the input ends.
   *
   * @throws InputException if the input is truncated or garbled
   */
  public static void run(
      BotFactory factory, Parameters parameters, InputStream in, PrintStream out, PrintStream err) {
    var reader = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
    Input input =
        new Input(
            () -> {
              try {
                return reader.readLine();
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
    BotRunner runner = BotRunner.of(factory, parameters);
    while (input.hasNextLine()) {
      out.print(runner.answer(input, err::println) + "\n");
      out.flush();
    }
  }
}

package dev.yomi.templates.interactive;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yomi.game.Referee;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;

/**
 * Stands in for the contest's tester, and is used as that is: {@code Tester COMMAND < IN > OUT}.
 * Like AtCoder's, it keeps the bot's input open, and scores only once the bot has exited.
 */
final class Tester {
  private Tester() {}

  public static void main(String[] command) throws IOException, InterruptedException {
    if (command.length == 0) {
      System.err.println("usage: Tester COMMAND < IN > OUT");
      System.exit(2);
    }
    Referee referee = new MyReferee(new String(System.in.readAllBytes(), UTF_8));
    Process bot =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    try (var toBot = new PrintWriter(bot.outputWriter(UTF_8), true);
        BufferedReader fromBot = bot.inputReader(UTF_8)) {
      while (!referee.isOver()) {
        referee.input().forEach(toBot::println);
        String answer = fromBot.readLine();
        if (answer == null) {
          referee.forfeit("the bot ended before its last answer");
        } else {
          System.out.println(answer);
          referee.answer(answer);
        }
      }
      if (referee.failure(0).isPresent()) {
        bot.destroy();
        System.err.println(referee.failure(0).get());
      }
      bot.waitFor();
    }
    System.err.println("Score = " + referee.score(0));
  }
}

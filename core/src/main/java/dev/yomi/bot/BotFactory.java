package dev.yomi.bot;

import java.util.List;
import java.util.Map;

/**
 * Names a bot and makes one for each match. List the implementing class, which needs a public
 * constructor with no arguments, in {@code META-INF/services/dev.yomi.bot.BotFactory}. The game
 * need not have a referee yet.
 */
public interface BotFactory {
  /** The name of the game that the bot plays. */
  String game();

  /** The name typed on the command line, such as {@code beam}. */
  String name();

  /** Makes a bot for one match. Bots run side by side, so they share nothing that changes. */
  Bot create(Parameters parameters);

  /** The bot's own parameters. The runtime adds {@code ms}, {@code nodes} and a few more. */
  default List<Parameter<?>> parameters() {
    return List.of();
  }

  /**
   * The parameters that this bot no longer has, each with a few words for those who still set it,
   * such as "use width". Users' commands and files may go on naming them: the value is ignored, and
   * the {@code yomi} command says so.
   */
  default Map<String, String> retiredParameters() {
    return Map.of();
  }

  /** One line for {@code yomi list}. */
  default String description() {
    return "";
  }

  /** When {@code yomi play} is given no bots, it seats those of highest priority. */
  default int priority() {
    return 0;
  }

  /** How long the judge waits for an answer, from which the runtime works out each budget. */
  default TimeLimits timeLimits() {
    return TimeLimits.CODINGAME;
  }

  /**
   * Inputs that throwaway bots play during the first turn, so that the JIT compiles the search
   * before time is short. Each is what a new bot would read: any opening lines, then one turn or
   * more. When there are none, the match's own first input is used, which is enough unless the bot
   * does not search on its first turn.
   */
  default List<String> warmUpInputs() {
    return List.of();
  }
}

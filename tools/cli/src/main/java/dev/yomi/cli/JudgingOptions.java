package dev.yomi.cli;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.GameSpec;
import dev.yomi.arena.command.FileKind;
import dev.yomi.arena.command.SingleMatch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options for a GAME that is not built in. */
final class JudgingOptions {
  @Option(
      names = "--minimize",
      description = "The lowest score wins, under an outside referee or on cases.")
  boolean minimize;

  @Option(
      names = "--keep",
      paramLabel = "DIR",
      description =
          "Keeps the best outputs as DIR/LABEL/CASE, or each outside referee's log."
              + " The latest run goes under latest/ if it was worse, and a replaced answer that "
              + "was edited under earlier/.")
  @Writes(FileKind.FOLDER)
  @Nullable Path keep;

  @Option(
      names = "--scorer",
      paramLabel = "COMMAND",
      description =
          "Prints Score = N for a case, such as \"vis {in} {out}\"."
              + " With no placeholders, it gets both files at its end.")
  @Nullable String scorer;

  @Option(
      names = "--tester",
      paramLabel = "COMMAND",
      description =
          "Runs the bot on an interactive case and scores it, such as \"tester {bot}\"."
              + " A --scorer beside it scores its stdout.")
  @Nullable String tester;

  @Option(
      names = "--referee",
      paramLabel = "GAME",
      description = "A built-in game that scores the cases (default: that of a built-in bot).")
  @Nullable String referee;

  @Option(
      names = "--time-limit",
      paramLabel = "MS",
      description = "A case's time limit (default: that of the referee's game, or 60000).")
  @Nullable Integer timeLimit;

  @Option(
      names = "--best",
      paramLabel = "FILE",
      description = "Reads and updates the best score ever seen on each case.")
  @Writes(FileKind.BEST_SCORES)
  @Nullable Path best;

  @Option(
      names = "--game-param",
      paramLabel = "NAME=VALUE",
      description = "A parameter of an sdk: game.")
  List<String> gameParameters = new ArrayList<>();

  @Option(
      names = "--tests",
      paramLabel = "DIR",
      description =
          "The test cases of a solo game under sdk:, as JSON or plain text (default: its config folder).")
  @Nullable String tests;

  /**
   * The game with these options. Cases with no scorer, tester or referee are scored by the game of
   * the first built-in bot.
   *
   * @throws ArenaException naming the first option that the game would ignore
   */
  GameSpec applyTo(GameSpec named, Catalog catalog, List<BotSpec> bots) {
    // This also refuses an unknown game, which is then the likelier mistake than any option.
    boolean minimizesAnyway = named.isBuiltIn() && catalog.game(named.name()).lowerIsBetter();
    GameSpec game = minimize && !minimizesAnyway ? named.withLowerIsBetter() : named;
    game = keep == null ? game : game.withKeepFolder(keep);
    game = with(game, "--scorer", scorer);
    game = with(game, "--tester", tester);
    game = with(game, "--referee", referee);
    game = with(game, "--time-limit", timeLimit);
    game = with(game, "--best", best);
    game = with(game, "--tests", tests);
    for (String parameter : gameParameters) {
      game = game.withOption("--game-param", parameter);
    }
    boolean needsReferee = named.hasCases() && game.commands().isEmpty() && referee == null;
    game = named.isBuiltIn() ? game : SingleMatch.withImpliedOptions(catalog, game);
    return needsReferee ? with(game, "--referee", gameOfFirst(bots, catalog, named)) : game;
  }

  private static GameSpec with(GameSpec game, String flag, @Nullable Object value) {
    return value == null ? game : game.withOption(flag, value.toString());
  }

  private static @Nullable String gameOfFirst(List<BotSpec> bots, Catalog catalog, GameSpec cases) {
    return bots.stream()
        .filter(bot -> !bot.isExternal())
        .map(bot -> catalog.factory(cases.name(), bot).game())
        .filter(name -> catalog.findGame(name).isPresent())
        .findFirst()
        .orElse(null);
  }
}

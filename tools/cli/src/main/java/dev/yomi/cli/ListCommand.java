package dev.yomi.cli;

import dev.yomi.arena.command.CatalogText;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
    name = "list",
    description = "Lists the games and their bots; for a GAME, the parameters too.")
final class ListCommand extends Subcommand {

  @CommandLine.Parameters(
      paramLabel = "GAME",
      description = "Only these games, with each bot's parameters.")
  List<String> games = new ArrayList<>();

  @Override
  public Integer call() {
    CatalogText.lines(yomi.catalog(), games).forEach(yomi.out::println);
    return 0;
  }
}

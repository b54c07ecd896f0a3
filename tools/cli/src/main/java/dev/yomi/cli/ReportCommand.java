package dev.yomi.cli;

import dev.yomi.arena.Ladder;
import dev.yomi.arena.command.FileKind;
import dev.yomi.arena.report.Reports;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "report", description = "Ranks all the bots in result files.")
final class ReportCommand extends Subcommand {

  @CommandLine.Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "Results of one game, from arena --out or play --json.")
  List<Path> files = new ArrayList<>();

  @Option(names = "--minimize", description = "The lowest score wins, whatever the files say.")
  boolean minimize;

  @Option(
      names = "--html",
      paramLabel = "FILE",
      description = "Writes a page with the ratings and the matrix of pairings.")
  @Writes(FileKind.LADDER_PAGE)
  @Nullable Path html;

  @Option(names = "--json", description = "Prints the report as one line of JSON.")
  boolean json;

  @Override
  public Integer call() {
    Ladder ladder = Ladder.read(yomi.catalog(), files, minimize);
    yomi.out.println(json ? Reports.json(ladder) : Reports.text(ladder));
    if (html != null) {
      Reports.writePage(ladder, html);
    }
    return 0;
  }
}

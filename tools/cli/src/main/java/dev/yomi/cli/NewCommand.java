package dev.yomi.cli;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.command.FileKind;
import dev.yomi.arena.command.Terminal;
import dev.yomi.cli.project.ProjectFiles;
import dev.yomi.cli.project.ProjectKind;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "new",
    description = "Writes a working project: a game, a bot, tests, and a yomi command of its own.")
final class NewCommand extends Subcommand {

  @Parameters(paramLabel = "DIR", description = "The project's folder, new or empty.")
  @Writes(FileKind.FOLDER)
  Path folder = Path.of("");

  @Option(names = "--game", required = true, paramLabel = "NAME", description = "The game's name.")
  String game = "";

  @Option(
      names = "--kind",
      required = true,
      paramLabel = "KIND",
      description = {
        "rules: one file of rules, with no judge; the referee and bots are Yomi's.",
        "turns: two players take turns (alpha-beta).",
        "simultaneous: all move at once (Smitsimax).",
        "solo: one player, a move at a time (beam search).",
        "oneshot: one input and one answer (annealing).",
        "interactive: a tester, and one limit for all turns (UCT)."
      })
  ProjectKind kind = ProjectKind.RULES;

  @Override
  public Integer call() {
    ProjectFiles files = new ProjectFiles(game, kind);
    try {
      checkFolder();
      fill(files);
    } catch (IOException e) {
      throw Terminal.cannot("write", folder, e);
    }
    String launcher = "." + File.separator + "yomi";
    List<String> commands =
        kind == ProjectKind.RULES
            ? List.of(
                launcher + " play " + game + " human uct",
                launcher + " arena " + game + " uct random",
                launcher + " check " + game)
            : List.of(
                launcher + " play " + game + " first",
                launcher + " bundle " + game + " first -o " + kind.submission(),
                "mvn -q test");
    yomi.out.print(
        """
            Wrote a working project. Try it:

              cd %s
              %s

            Then put your rules into %s, and see the other comments that say REPLACE.
            """
            .formatted(
                PlayLine.quote(folder.toAbsolutePath().normalize().toString()),
                String.join("\n  ", commands),
                files.rules()));
    return 0;
  }

  private void checkFolder() throws IOException {
    // The path separator would split a class path, and "!/" ends the name of a jar in a URL.
    String path = folder.toAbsolutePath().normalize() + File.separator;
    if (path.contains(File.pathSeparator) || path.contains("!" + File.separator)) {
      throw new ArenaException(
          "Java cannot run a project in %s: no folder in that path may contain '%s' or end in '!'"
              .formatted(path, File.pathSeparator));
    }
    if (!Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
      return;
    }
    if (!Files.isDirectory(folder)) {
      throw new ArenaException(folder + " is not a folder");
    }
    try (Stream<Path> entries = Files.list(folder)) {
      Optional<Path> entry = entries.sorted().findFirst();
      if (entry.isPresent()) {
        throw new ArenaException(
            path + " is not empty: it holds " + entry.get().getFileName() + "; name a new folder");
      }
    }
  }

  private void fill(ProjectFiles files) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Path real = folder.toRealPath();
    try {
      files.write(real);
    } catch (IOException e) {
      // Leave the folder empty, or the next attempt would be refused.
      PathUtils.cleanDirectory(real);
      throw e;
    }
  }
}

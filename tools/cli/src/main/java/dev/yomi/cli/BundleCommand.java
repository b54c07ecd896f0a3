package dev.yomi.cli;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.command.Bots;
import dev.yomi.arena.command.FileKind;
import dev.yomi.bundler.Bundle;
import dev.yomi.bundler.BundleException;
import dev.yomi.bundler.Bundler;
import dev.yomi.bundler.Judge;
import dev.yomi.cli.project.ProjectSources;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "bundle",
    description = "Writes a bot, or a program of your own, as one source file for a judge.",
    customSynopsis = {
      "yomi bundle GAME BOT [--source DIR...] [OPTIONS] -o FILE",
      "       yomi bundle --main CLASS [--source DIR...] [OPTIONS] -o FILE"
    })
final class BundleCommand extends Subcommand {

  @Parameters(index = "0", arity = "0..1", paramLabel = "GAME", description = "The game.")
  String game = "";

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "BOT",
      description = "A listed bot. Its parameters are fixed in the file.")
  String bot = "";

  @Option(names = "--main", paramLabel = "CLASS", description = "The class that starts a program.")
  String main = "";

  @Option(
      names = "--source",
      arity = "1..*",
      paramLabel = "DIR",
      description =
          "Folders, Java files or jars of sources; the first that has a class wins. Yomi's "
              + "own and your project's src/main/java need none.")
  List<Path> sources = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FILE",
      description = "The file to write. The main class takes its name.")
  @Writes(FileKind.BUNDLE)
  Path output = Path.of("");

  @Option(
      names = "--compact",
      description =
          "Drops comments, spaces, and needless modifiers and braces, and shortens the local names"
              + " in Yomi's own classes. CodinGame bans obfuscated code from its contests.")
  boolean compact;

  @Option(
      names = "--unicode",
      description = "Leaves non-ASCII characters in literals as they are, and writes UTF-8.")
  boolean unicode;

  @Option(
      names = "--judge",
      paramLabel = "JUDGE",
      description =
          "codingame or atcoder: sets the size limit, the newest Java and the libraries."
              + " Default: atcoder for Main.java, else codingame."
              + " Put the jars of AtCoder's libraries on --classpath.")
  @Nullable Judge judge;

  @Override
  public Integer call() {
    if (main.isEmpty() ? bot.isEmpty() : !game.isEmpty()) {
      throw new ArenaException("bundle takes either GAME BOT, ahead of --source, or --main CLASS");
    }
    Catalog catalog = yomi.catalog();
    Class<?> factory = main.isEmpty() ? Bots.factoryClass(catalog, game, BotSpec.parse(bot)) : null;
    String start = factory == null ? main : factory.getName();
    List<Path> folders = new ArrayList<>(sources);
    ProjectSources.of(start, catalog.classLoader()).ifPresent(folders::add);
    Bundler bundler =
        Bundler.create()
            .sources(folders)
            .classLoader(catalog.classLoader())
            .compact(compact)
            .unicode(unicode);
    if (judge != null) {
      bundler = bundler.judge(judge);
    }
    try {
      report(factory == null ? bundler.bundleMain(main, output) : bundleBot(bundler, factory));
      return 0;
    } catch (BundleException e) {
      if (e.isBadRequest()) {
        throw new ArenaException(String.valueOf(e.getMessage()), e);
      }
      yomi.err.println("yomi: " + e.getMessage());
      return Yomi.CHECK_FAILED;
    }
  }

  private Bundle bundleBot(Bundler bundler, Class<?> factory) throws BundleException {
    var values = yomi.catalog().parameters(game, BotSpec.parse(bot)).changed();
    return bundler.bundleBot(factory.getCanonicalName(), values, output);
  }

  private void report(Bundle bundle) {
    bundle.warnings().forEach(warning -> yomi.err.println("warning: " + warning));
    bundle.fallback().ifPresent(line -> yomi.err.println("note: " + line));
    int size = bundle.size();
    int weights = bundle.weightsSize();
    int limit = bundle.judge().sizeLimit();
    yomi.out.printf(
        Locale.ROOT,
        "%s: %,d %s, %d%% of %s's limit of %,d%s\n",
        output,
        size,
        size == bundle.text().length() ? "characters" : "bytes",
        100L * size / limit,
        bundle.judge().title(),
        limit,
        weights == 0 ? "" : String.format(Locale.ROOT, "; the weights take %,d", weights));
  }
}

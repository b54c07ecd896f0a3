package dev.yomi.bundler;

import dev.yomi.bundler.internal.print.Layout;
import dev.yomi.bundler.internal.print.OutputFile;
import dev.yomi.bundler.internal.print.PackedNetworks;
import dev.yomi.bundler.internal.source.ClassPath;
import dev.yomi.bundler.internal.source.EntryPoint;
import dev.yomi.bundler.internal.source.SourceIndex;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes a program as one source file for a contest's {@link Judge}, with only the reachable code.
 * Immutable.
 *
 * <pre>{@code
 * Bundler.create()
 *     .sources(List.of(Path.of("src/main/java")))
 *     .bundleMain("my.Solver", Path.of("Main.java"));
 * }</pre>
 *
 * <p>The output is first compiled, and checked to fit the size limit and to resolve every name as
 * the sources do. A failure leaves an existing file as it was. This needs a JDK, and handles the
 * syntax that both that JDK and the judge know.
 *
 * <p>One file has no packages, so {@code getName()} has none, and names that would clash are
 * changed. {@code getSimpleName()} and a record's {@code toString()} stay, unless a class's name is
 * not ASCII.
 */
public final class Bundler {
  private final List<Path> sources;
  private final ClassLoader loader;
  private final @Nullable Judge judge;
  private final boolean compact;
  private final boolean unicode;

  private Bundler(
      List<Path> sources,
      ClassLoader loader,
      @Nullable Judge judge,
      boolean compact,
      boolean unicode) {
    this.sources = List.copyOf(sources);
    this.loader = loader;
    this.judge = judge;
    this.compact = compact;
    this.unicode = unicode;
  }

  /** A bundler of readable files that knows only the sources embedded in jars on the class path. */
  public static Bundler create() {
    return new Bundler(List.of(), Bundler.class.getClassLoader(), null, false, false);
  }

  /** Looks first in these folders, Java files or jars of sources, in this order. */
  public Bundler sources(List<Path> sources) {
    return new Bundler(sources, loader, judge, compact, unicode);
  }

  /** Then looks under {@code META-INF/yomi/sources} in this loader's jars and folders. */
  public Bundler classLoader(ClassLoader loader) {
    return new Bundler(sources, loader, judge, compact, unicode);
  }

  /** Sets the limits. By default {@code Main.java} is for AtCoder, and all else for CodinGame. */
  public Bundler judge(Judge judge) {
    return new Bundler(sources, loader, judge, compact, unicode);
  }

  /**
   * Whether to drop comments, spaces, and needless modifiers and braces, and to shorten the local
   * names in Yomi's own classes to one letter. CodinGame bans obfuscated code from its contests.
   */
  public Bundler compact(boolean compact) {
    return new Bundler(sources, loader, judge, compact, unicode);
  }

  /**
   * Whether literals keep their non-ASCII characters, in a UTF-8 file. An escape is six times as
   * long. Characters that an editor might change stay escaped; to pack data of your own, use U+4E00
   * to U+9FFF.
   */
  public Bundler unicode(boolean unicode) {
    return new Bundler(sources, loader, judge, compact, unicode);
  }

  /** Bundles the program that starts in a class, given by its qualified name. */
  public Bundle bundleMain(String mainClass, Path output) throws BundleException {
    return bundle(index -> EntryPoint.forMain(index, mainClass), output);
  }

  /**
   * Bundles a bot with Yomi's runtime.
   *
   * @param factoryClass the canonical name of its {@code BotFactory}
   * @param parameters the values that differ from the defaults, already checked: integers, doubles,
   *     booleans and strings
   */
  public Bundle bundleBot(String factoryClass, Map<String, ?> parameters, Path output)
      throws BundleException {
    return bundle(index -> EntryPoint.forBot(index, factoryClass, parameters), output);
  }

  private interface EntryFinder {
    EntryPoint in(SourceIndex index) throws BundleException;
  }

  /** A compact bundle with networks that is refused in ASCII is tried again in UTF-8. */
  private Bundle bundle(EntryFinder entry, Path output) throws BundleException {
    Pipeline pipeline = pipeline(output);
    try {
      return pipeline.run(entry.in(pipeline.index()));
    } catch (BundleException e) {
      if (!compact || pipeline.networks().savedByUnicode() == 0) {
        throw e;
      }
      return unicode(true)
          .bundle(entry, output)
          .withFallback("wrote UTF-8, as with --unicode, because the weights do not fit in ASCII");
    }
  }

  private Pipeline pipeline(Path output) throws BundleException {
    OutputFile file = OutputFile.of(output);
    var index = new SourceIndex(output);
    for (Path root : sources) {
      index.addSources(root);
    }
    List<Path> classPath = ClassPath.of(loader);
    for (Path entry : classPath) {
      index.addEmbedded(entry);
    }
    Judge byName = file.className().equals("Main") ? Judge.ATCODER : Judge.CODINGAME;
    var layout = new Layout(file.className(), judge == null ? byName : judge, compact, unicode);
    return new Pipeline(index, classPath, file, layout, new PackedNetworks(loader, layout));
  }
}

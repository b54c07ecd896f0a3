package dev.yomi.arena.internal.bots;

import com.google.common.collect.ImmutableMap;
import com.google.common.hash.Hashing;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.internal.bots.Fingerprint.Verdict;
import dev.yomi.arena.internal.bots.files.ClassFiles;
import dev.yomi.arena.internal.bots.files.JavaFiles;
import dev.yomi.arena.internal.bots.files.OwnClasses;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameters;
import dev.yomi.game.Game;
import dev.yomi.game.RulesBot;
import dev.yomi.learn.internal.NamedFiles;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Fingerprints of bots and games in Java, as {@code OWN-YOMI}: a hash of the user's own classes and
 * values, and one of the Yomi classes that they reach, which any release may change.
 */
public final class JavaFingerprints {
  /** The version of the rules of each game that Yomi ships. Raise it when a result can change. */
  private static final ImmutableMap<String, Integer> RULES_VERSIONS =
      ImmutableMap.<String, Integer>builder()
          .put("2048", 1)
          .put("codealamode", 1)
          .put("coins", 1)
          .put("leduc", 1)
          .put("tictactoe", 1)
          .put("uttt", 1)
          .put("witchbrew", 1)
          .buildOrThrow();

  private JavaFingerprints() {}

  /** Of a built-in bot's parameters, files and classes. */
  public static Fingerprint ofBot(Catalog catalog, String game, BotSpec bot) {
    BotFactory factory = catalog.factory(game, bot);
    Parameters parameters = catalog.parameters(game, bot);
    StringBuilder values = new StringBuilder(new TreeMap<>(parameters.changed()).toString());
    if (factory instanceof FrozenFactory frozen) {
      String hash = new FingerprintHasher().put(frozen.fingerprint() + values).finish();
      return new Fingerprint(hash, Verdict.CHANGED, JavaFiles.lister(files -> {}));
    }
    List<String> inputs = BotFiles.namedBy(parameters);
    inputs.forEach(name -> values.append(hashOfNamed(name, catalog.classLoader())));
    if (factory instanceof RulesBot<?, ?>) {
      values.append(factory.name());
    }
    boolean shipped = factory.getClass().getName().startsWith("dev.yomi.examples.");
    return ofClasses(
        values.toString(), factory, inputs, shipped ? Verdict.EARLIER_BOT : Verdict.UNKNOWN);
  }

  private static String hashOfNamed(String name, ClassLoader loader) {
    try {
      return Hashing.sha256().hashBytes(NamedFiles.read(name, loader)).toString();
    } catch (IOException e) {
      return "unreadable";
    }
  }

  /** Of a user's game's classes, or of the version of a shipped game's rules. */
  public static Fingerprint ofGame(Game game) {
    Integer version = RULES_VERSIONS.get(game.name());
    if (version == null || !game.getClass().getName().startsWith("dev.yomi.")) {
      return ofClasses("", game, List.of(), Verdict.UNKNOWN);
    }
    String hash =
        hashOf(
            game.name() + " " + version, ClassFiles.reachableFrom(game.getClass()), name -> true);
    return new Fingerprint(
        hash, version == 1 ? Verdict.SAME : Verdict.CHANGED, JavaFiles.lister(files -> {}));
  }

  private static Fingerprint ofClasses(
      String settings, Object root, List<String> inputs, Verdict ifStoredByFirstRelease) {
    Object origin = root instanceof BotFactory bot ? BotOrigin.of(bot) : root;
    Map<String, byte[]> classes = ClassFiles.reachableFrom(origin.getClass());
    return new Fingerprint(
        hashOf(settings, classes, OwnClasses.YOMI_CLASS.asMatchPredicate()),
        ifStoredByFirstRelease,
        JavaFiles.lister(
            files -> {
              new OwnClasses(origin, classes).addTo(files);
              inputs.forEach(name -> files.addInput(NamedFiles.onDisk(name)));
            }));
  }

  private static String hashOf(
      String settings, Map<String, byte[]> classes, Predicate<String> isYomi) {
    FingerprintHasher own = new FingerprintHasher().put(settings);
    FingerprintHasher yomi = new FingerprintHasher();
    classes.forEach((name, bytes) -> (isYomi.test(name) ? yomi : own).putBytes(bytes));
    return own.finish() + "-" + yomi.finish();
  }
}

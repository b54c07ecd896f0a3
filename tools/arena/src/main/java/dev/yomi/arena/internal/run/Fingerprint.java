package dev.yomi.arena.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Streams;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.Match;
import dev.yomi.arena.internal.process.CommandWords;
import dev.yomi.arena.internal.process.Programs;
import dev.yomi.game.Game;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** A hash that tells one version of a bot or referee from another. */
public final class Fingerprint {
  private static final int HEX_DIGITS = 16;
  private static final int MAX_FOLDER_ENTRIES = 20_000;
  private static final Pattern CODE =
      Pattern.compile(".*\\.(class|jar|py|js|mjs|ts|rb|pl|php|lua|sh|java|kts|dll|so|exe|wasm)");

  private final Hasher hasher = Hashing.sha256().newHasher();
  private final Map<Path, Version> code = new LinkedHashMap<>();
  private String hash = "";

  private record Version(long modified, long size, String hash) {}

  private Fingerprint() {}

  /** Of a built-in bot's parameters and classes, or of a program's command and files. */
  public static Fingerprint of(Catalog catalog, String game, BotSpec bot) {
    if (bot.isExternal()) {
      return ofCommand(CommandWords.commandOf(bot.name()));
    }
    String values = catalog.parameters(game, bot).toString();
    return ofClasses(values, catalog.factory(game, bot).getClass());
  }

  /** Of the referee of a match, of whatever kind. */
  public static Fingerprint ofReferee(Catalog catalog, Match match) {
    return GameKinds.of(catalog, match.game()).fingerprint(match);
  }

  /** Of a game's classes. */
  static Fingerprint ofGame(Game game) {
    return ofClasses("", game.getClass());
  }

  private static Fingerprint ofClasses(String settings, Class<?> root) {
    Fingerprint fingerprint = new Fingerprint();
    fingerprint.put(settings);
    ClassFiles.reachableFrom(root).values().forEach(fingerprint.hasher::putBytes);
    return fingerprint.finish();
  }

  /** Of a command's words, its program, and the files that it names. */
  static Fingerprint ofCommand(String command) {
    Fingerprint fingerprint = new Fingerprint();
    List<String> words = CommandWords.split(command);
    words.forEach(fingerprint::put);
    Programs.find(words.get(0)).ifPresent(fingerprint::putFile);
    for (String word : words.subList(1, words.size())) {
      // A word may hold paths, as --weights=a.bin, a class path and a shell's script do.
      Set<String> names = new LinkedHashSet<>(List.of(word));
      Splitter.on(CharMatcher.anyOf("= " + File.pathSeparator)).split(word).forEach(names::add);
      names.add(word.replace('.', '/') + ".class");
      names.stream().filter(name -> !name.isEmpty()).map(File::new).forEach(fingerprint::putNamed);
    }
    return fingerprint.finish();
  }

  private void putNamed(File named) {
    if (named.isFile()) {
      putFile(named.toPath());
    } else if (named.isDirectory() && named.getAbsoluteFile().getParent() != null) {
      // Only code counts in a folder, which may well hold logs and these very results too.
      Streams.stream(com.google.common.io.Files.fileTraverser().breadthFirst(named))
          .limit(MAX_FOLDER_ENTRIES)
          .filter(file -> CODE.matcher(file.getName()).matches() && file.isFile())
          .map(File::toPath)
          .sorted()
          .forEach(this::putFile);
    }
  }

  private void putFile(Path file) {
    Version version = versionOf(file.toFile());
    put(version.hash());
    if (Files.isExecutable(file) || CODE.matcher(file.toString()).matches()) {
      code.put(file, version);
    }
  }

  private static Version versionOf(File file) {
    long modified = file.lastModified();
    try {
      String hash = com.google.common.io.Files.asByteSource(file).hash(Hashing.sha256()).toString();
      return new Version(modified, file.length(), hash);
    } catch (IOException e) {
      return new Version(modified, file.length(), "unreadable");
    }
  }

  private void put(String text) {
    hasher.putInt(text.length()).putString(text, UTF_8);
  }

  private Fingerprint finish() {
    hash = hasher.hash().toString().substring(0, HEX_DIGITS);
    return this;
  }

  /** The hash, in hexadecimal. */
  public String hash() {
    return hash;
  }

  /** A program file that has been rebuilt or edited since the hash was taken. Cheap to ask. */
  public Optional<Path> changedCode() {
    for (var entry : code.entrySet()) {
      File file = entry.getKey().toFile();
      Version known = entry.getValue();
      if (file.lastModified() != known.modified() || file.length() != known.size()) {
        entry.setValue(versionOf(file));
        if (!entry.getValue().hash().equals(known.hash())) {
          return Optional.of(entry.getKey());
        }
      }
    }
    return Optional.empty();
  }
}

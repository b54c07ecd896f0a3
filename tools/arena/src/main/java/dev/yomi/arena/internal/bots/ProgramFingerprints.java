package dev.yomi.arena.internal.bots;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Streams;
import dev.yomi.arena.internal.bots.Fingerprint.Verdict;
import dev.yomi.arena.internal.bots.files.FileList;
import dev.yomi.arena.internal.bots.files.JavaFiles;
import dev.yomi.arena.internal.io.CommandWords;
import dev.yomi.arena.internal.process.Programs;
import java.io.File;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Fingerprints of programs: a hash of the command, and of the files that it names. */
public final class ProgramFingerprints {
  private static final int MAX_FOLDER_ENTRIES = 20_000;
  private static final Pattern CODE =
      Pattern.compile(".*\\.(class|jar|py|js|mjs|ts|rb|pl|php|lua|sh|java|kts|dll|so|exe|wasm)");

  private ProgramFingerprints() {}

  /** Of a bot or a forked referee. */
  public static Fingerprint ofCommand(String command) {
    return new Fingerprint(
        hashOf(command), Verdict.CHANGED, around -> FileList.ofProgram(command, around));
  }

  /** Of a scorer, a tester or both, which consist of these files. */
  public static Fingerprint ofScorer(List<String> commands, List<File> files) {
    return new Fingerprint(
        hashOf(String.join(" ", commands)), Verdict.CHANGED, around -> FileList.of(files));
  }

  /** Of the jars and folders of a class path. */
  public static Fingerprint ofFiles(List<File> entries, List<String> parameters) {
    FingerprintHasher hasher = new FingerprintHasher();
    parameters.forEach(hasher::put);
    entries.forEach(entry -> putNamed(entry, hasher));
    return new Fingerprint(
        hasher.finish(), Verdict.CHANGED, JavaFiles.lister(files -> files.addClassPath(entries)));
  }

  private static String hashOf(String command) {
    FingerprintHasher hasher = new FingerprintHasher();
    List<String> words = CommandWords.split(command);
    words.forEach(hasher::put);
    Programs.find(words.get(0)).ifPresent(hasher::putFile);
    for (String word : words.subList(1, words.size())) {
      // A word may hold paths, as --weights=a.bin, a class path and a shell's script do.
      Set<String> names = new LinkedHashSet<>(List.of(word));
      Splitter.on(CharMatcher.anyOf("= " + File.pathSeparator)).split(word).forEach(names::add);
      names.add(word.replace('.', '/') + ".class");
      names.stream()
          .filter(name -> !name.isEmpty())
          .map(File::new)
          .forEach(file -> putNamed(file, hasher));
    }
    return hasher.finish();
  }

  private static void putNamed(File named, FingerprintHasher hasher) {
    if (named.isFile()) {
      hasher.putFile(named.toPath());
    } else if (named.isDirectory() && named.getAbsoluteFile().getParent() != null) {
      // Only code counts in a folder, which may well hold logs and these very results too.
      Streams.stream(com.google.common.io.Files.fileTraverser().breadthFirst(named))
          .limit(MAX_FOLDER_ENTRIES)
          .filter(file -> CODE.matcher(file.getName()).matches() && file.isFile())
          .map(File::toPath)
          .sorted()
          .forEach(hasher::putFile);
    }
  }
}

package dev.yomi.arena.internal.frozen;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Finds what could be the names of files in a script or in compiled code. */
final class FileNames {
  private static final Pattern BARE = Pattern.compile("([\\p{L}\\p{N}_./+-]{1,255})");
  private static final Pattern QUOTED = Pattern.compile("[\"']([\\p{L}\\p{N}_./+ -]{1,255})[\"']");

  private FileNames() {}

  static Set<String> in(byte[] code) {
    String text = new String(code, UTF_8);
    Set<String> names = new TreeSet<>();
    BARE.matcher(text).results().forEach(name -> names.add(name.group(1)));
    QUOTED.matcher(text).results().forEach(name -> names.add(name.group(1)));
    return names;
  }
}

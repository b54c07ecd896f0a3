package dev.yomi.arena.internal.bots.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.yomi.arena.internal.io.UserFiles;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** What a file in a program's folder is, going by its name and its first bytes. */
public enum FileRole {
  /** Plainly no part of a program: a log, a note, a build's intermediate or one of Yomi's files. */
  UNRELATED,
  /** Code that has to be compiled, and the settings of its build. */
  SOURCE,
  SCRIPT,
  /** A class file or a jar. */
  BYTECODE,
  /** A native executable. */
  BINARY,
  /** Anything else, such as weights, settings or a shared library. */
  DATA;

  private static final int HEAD_BYTES = 512;
  private static final Pattern SCRIPTS =
      names(".*\\.(py|[cm]?js|ts|rb|pl|pm|php|lua|jl|r|kts|sh|bash|cmd|bat|ps1)");
  private static final Pattern SOURCES =
      names(
          ".*\\.(c|cc|[ch]pp|cxx|h|rs|go|java|kt|scala|cs|csproj|hs|ml|nim|zig|swift|gradle)"
              + "|makefile|cmakelists\\.txt|cargo\\.(toml|lock)|go\\.(mod|sum)|pom\\.xml");
  private static final Pattern SHARED_LIBRARIES = names(".*\\.(so[\\d.]*|dll|dylib|pyd|node)");
  private static final Pattern LOGS =
      names("(.*[._-])?(logs?|err|stderr|stdout)[_-]?\\d*(\\.\\d+|\\.txt)?|nohup\\.out");
  private static final Pattern SCRATCH =
      names("\\..*|(in|out|input|output|sample|result|report|debug|te?mp)s?\\d*(\\.txt|\\.csv)?");
  private static final Pattern OTHERS =
      names(
          "(readme|notes?|todo|licen[cs]e|changelog)\\b.*|.*\\.(md|rst|pdf|html?|svg)"
              // Backups, and what compilers leave behind.
              + "|.*(~|#|:zone\\.identifier)|.*\\.(bak|orig|tmp|o|obj|a|d|gch|pdb|rlib|rmeta)"
              // Cases and their outputs, the files of --keep, and a run's state.
              + "|\\d{4,}\\.(txt|in|out)|seed-?\\d+-.*\\.(txt|jsonl?)|.*\\.((json|safetensors)\\.state|jsonl\\.gz)");
  private static final Pattern NATIVE =
      Pattern.compile("\\x7fELF|MZ\\x90|\\xcf\\xfa\\xed\\xfe|\\xca\\xfe\\xba\\xbe");

  // Yomi's JSON files, messages and reports, except tuned parameters, which a program may read.
  private static final Pattern WRITTEN_BY_YOMI =
      Pattern.compile(
          "(?s)(?!.*\"parameters\")\\{\\s*\"format\"\\s*:\\s*\\d+,"
              + ".*\"(game|lowerIsBetter|best|scores|finished)\"\\s*:"
              + "|(yomi|note): |[^\\n]*: [\\d,]+ games? on ");

  private static Pattern names(String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
  }

  /** Of a regular file. The permission to execute says nothing: under WSL every file has it. */
  public static FileRole of(Path file) {
    String name = String.valueOf(file.getFileName());
    if (SCRIPTS.matcher(name).matches()) {
      return SCRIPT;
    }
    if (SOURCES.matcher(name).matches()) {
      return SOURCE;
    }
    if (name.endsWith(".class") || name.endsWith(".jar")) {
      return BYTECODE;
    }
    if (isLog(name) || OTHERS.matcher(name).matches()) {
      return UNRELATED;
    }
    String head = head(file);
    if (head.startsWith("#!")) {
      return SCRIPT;
    }
    if (NATIVE.matcher(head).lookingAt()) {
      return isSharedLibrary(name) ? DATA : BINARY;
    }
    return WRITTEN_BY_YOMI.matcher(head).lookingAt() || SCRATCH.matcher(name).matches()
        ? UNRELATED
        : DATA;
  }

  static boolean isSharedLibrary(String name) {
    return SHARED_LIBRARIES.matcher(name).matches();
  }

  static boolean isLog(String name) {
    return LOGS.matcher(name).matches();
  }

  static String head(Path file) {
    return new String(UserFiles.startOf(file, HEAD_BYTES), ISO_8859_1);
  }

  boolean belongsOnClassPath() {
    return this == BYTECODE || this == DATA;
  }

  boolean isCode() {
    return this != DATA && this != UNRELATED;
  }
}

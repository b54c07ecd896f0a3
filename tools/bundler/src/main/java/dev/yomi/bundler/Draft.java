package dev.yomi.bundler;

import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.TypeElement;

/** The text of a bundle, before it has been compiled. */
final class Draft {
  /** Trimmed is compact with Yomi's own classes written the short way. */
  enum Style {
    READABLE,
    COMPACT,
    TRIMMED
  }

  private static final int LARGEST_NAMED = 8;
  // No two of these, or java.lang, share a class name, so importing them whole is safe.
  private static final Pattern COMMON_CLASS =
      Pattern.compile("java\\.(io|util|util\\.function)\\.\\w+");

  final List<String> warnings = new ArrayList<>();

  private final StringBuilder text = new StringBuilder();
  private final Map<String, Integer> sizes = new HashMap<>();
  private final Set<SourceFile> files = new LinkedHashSet<>();

  /** Lays out the imports, the public class, the other classes, and then the holders. */
  Draft(
      Program program, Reachability reachable, Edits edits, Entry entry, String name, Style style) {
    boolean compact = style != Style.READABLE;
    var renames = new Renames(program, reachable, name);
    var names = new TypeNames(program, reachable, renames);
    TypeElement generated = entry.generatedClass(program);
    TypeElement first =
        entry
            .mainClass(program)
            .filter(main -> main.getSimpleName().contentEquals(name))
            .filter(main -> Program.isTopLevel(main) && !names.isHeld(main))
            .orElse(generated);
    names.makePublic(first, name);
    names.apply(edits);
    warnings.addAll(renames.warnings);
    new ConstructorCalls(program, reachable, names).apply(edits);
    if (style == Style.TRIMMED) {
      new MemberTrimmer(program, reachable, edits).apply();
      var statements = new StatementTrimmer(program, reachable, edits);
      statements.apply();
      statements.staticImports().forEach(type -> text.append("import static " + type + ".*;\n"));
    }

    List<TypeElement> types = new ArrayList<>(List.of(first));
    reachable.classes.stream()
        .filter(type -> Program.isTopLevel(type) && !type.equals(first) && !type.equals(generated))
        // A reader looks for their own code first.
        .sorted(Comparator.comparing(Program::isEngine))
        .forEach(types::add);

    String blankLine = compact ? "" : "\n";
    names.imports().stream()
        .map(
            type ->
                compact && COMMON_CLASS.matcher(type).matches()
                    ? type.replaceFirst("\\w+$", "*")
                    : type)
        .distinct()
        .forEach(type -> text.append("import ").append(type).append(";\n"));
    Map<String, List<String>> holders = new LinkedHashMap<>();
    for (TypeElement type : types) {
      TreePath path = program.pathOf(type);
      edits.setPublic(path, type.equals(first));
      String printed = Printer.print(edits.tokensOf(path), compact);
      if (compact && Program.isYomi(type)) {
        printed = printed.replace("\n", "") + "\n";
      }
      sizes.put(type.equals(generated) ? name : type.toString(), printed.length());
      files.add(program.file(path));
      if (names.isHeld(type)) {
        holders.computeIfAbsent(names.holderOf(type), key -> new ArrayList<>()).add(printed);
      } else {
        text.append(text.length() == 0 ? "" : blankLine).append(printed);
      }
    }
    holders.forEach(
        (holder, classes) ->
            text.append(blankLine)
                .append("interface " + holder + " {\n")
                .append(String.join(blankLine, classes))
                .append("}\n"));
  }

  String text() {
    return text.toString();
  }

  /** The files that it draws on. */
  Set<SourceFile> files() {
    return files;
  }

  /** The classes that take the most room, a line each. */
  String largestClasses() {
    return sizes.entrySet().stream()
        .sorted(
            Map.Entry.<String, Integer>comparingByValue()
                .reversed()
                .thenComparing(Map.Entry.comparingByKey()))
        .limit(LARGEST_NAMED)
        .map(size -> String.format(Locale.ROOT, "%,9d  %s", size.getValue(), size.getKey()))
        .collect(Collectors.joining("\n"));
  }
}

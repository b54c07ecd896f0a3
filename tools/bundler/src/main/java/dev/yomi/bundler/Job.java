package dev.yomi.bundler;

import dev.yomi.bundler.Reachability.Keep;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * The steps from sources to a written bundle: resolve, prune, inspect, rename, compile, measure.
 */
record Job(
    SourceIndex index, List<Path> classPath, OutputFile output, Judge judge, boolean compact) {
  private static final int MOST_ERRORS_SHOWN = 12;

  Bundle run(Entry entry) throws BundleException {
    try (Javac javac = javac(index, classPath)) {
      Program program = javac.analyze(entry.files());
      refuseBadSyntax(program);
      Element main = entry.main(program);
      if (entry.skipsInitialisation(program)) {
        return run(entry.initialisingFirst(index));
      }
      // Without a branch, a later statement may be unreachable, or javac may infer another type.
      List<Supplier<Reachability>> attempts =
          List.of(
              () -> Pruner.prune(program, main, entry.parameters(), compact, false),
              () -> Pruner.prune(program, main, entry.parameters(), compact, true),
              () -> Pruner.wholeClasses(program, main));
      List<String> firstErrors = List.of();
      for (Supplier<Reachability> attempt : attempts) {
        Draft draft = draft(program, attempt.get(), entry);
        List<String> errors = compile(draft);
        if (errors.isEmpty()) {
          return write(draft);
        }
        firstErrors = firstErrors.isEmpty() ? errors : firstErrors;
      }
      throw refusal(firstErrors);
    } catch (IOException e) {
      throw BundleException.badRequest("the compiler could not read its input: " + e.getMessage());
    }
  }

  private Draft draft(Program program, Reachability reachable, Entry entry) throws BundleException {
    var edits = new Edits(program, reachable);
    var inspection = new Inspection(program, reachable, edits);
    if (!inspection.refusals.isEmpty()) {
      throw refusal(inspection.refusals);
    }
    Draft.Style style =
        !compact
            ? Draft.Style.READABLE
            : reachable.keep != Keep.ALL_MEMBERS ? Draft.Style.TRIMMED : Draft.Style.COMPACT;
    var draft = new Draft(program, reachable, edits, entry, output.className(), style);
    draft.warnings.addAll(inspection.warnings);
    return draft;
  }

  private int release() {
    return Math.min(judge.newestJava(), Runtime.version().feature());
  }

  private Javac javac(SourceIndex sources, List<Path> libraries)
      throws BundleException, IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw BundleException.badRequest(
          "bundling needs a JDK, and " + System.getProperty("java.home") + " has no compiler");
    }
    return new Javac(compiler, sources, libraries, release());
  }

  /** After a syntax error the trees say nothing reliable about what is reachable. */
  private void refuseBadSyntax(Program program) throws BundleException {
    List<String> errors =
        program.syntaxErrors().stream()
            .map(error -> error.file().place(error.token()) + ": " + error.message())
            .collect(Collectors.toCollection(ArrayList::new));
    if (!errors.isEmpty()) {
      String cap = release() == judge.newestJava() ? judge.title() : "the JDK that runs Yomi";
      errors.add(0, "the sources do not parse as Java " + release() + ", the newest for " + cap);
      throw refusal(errors);
    }
  }

  private List<String> compile(Draft draft) throws BundleException, IOException {
    try (Javac javac = javac(new SourceIndex(output.path()), List.of())) {
      var file = new SourceFile(output.className() + ".java", draft.text(), false);
      return javac.errorsIn(file).stream()
          .map(error -> "the bundle does not compile: " + error)
          .toList();
    }
  }

  private Bundle write(Draft draft) throws BundleException {
    List<String> warnings = new ArrayList<>(draft.warnings);
    if (index.wouldOverwriteSource(draft.files())) {
      throw BundleException.badRequest(
          output.path() + " is one of the program's sources; write the bundle elsewhere");
    }
    draft.files().forEach(file -> warnings.addAll(index.warnings(file)));
    String text = draft.text();
    if (text.length() > judge.sizeLimit()) {
      throw BundleException.refusal(
          String.format(
                  Locale.ROOT,
                  "the bundle has %,d characters, over %s's limit of %,d%s. The largest classes:",
                  text.length(),
                  judge.title(),
                  judge.sizeLimit(),
                  compact ? "" : "; try --compact")
              + "\n"
              + draft.largestClasses());
    }
    output.write(text);
    return new Bundle(text, judge, warnings);
  }

  private static BundleException refusal(Collection<String> lines) {
    String shown = lines.stream().limit(MOST_ERRORS_SHOWN).collect(Collectors.joining("\n"));
    int more = lines.size() - MOST_ERRORS_SHOWN;
    return BundleException.refusal(more > 0 ? shown + "\nand " + more + " more" : shown);
  }
}

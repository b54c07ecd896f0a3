package dev.yomi.bundler;

import dev.yomi.bundler.Reachability.Keep;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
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
      var pruned = new Reachability(program, main, Keep.WHAT_IS_USED);
      List<String> errors = new ArrayList<>();
      // Dropping a member can change what javac infers elsewhere; whole classes are the way out.
      for (Keep keep : EnumSet.of(Inspection.reflected(program, pruned), Keep.ALL_MEMBERS)) {
        Reachability reachable =
            keep == Keep.WHAT_IS_USED ? pruned : new Reachability(program, main, keep);
        var edits = new Edits(program, reachable);
        var inspection = new Inspection(program, reachable, edits);
        if (!inspection.refusals.isEmpty()) {
          throw refusal(errors.isEmpty() ? inspection.refusals : errors);
        }
        var draft = new Draft(program, reachable, edits, entry, output.className(), compact);
        errors = compile(draft);
        if (errors.isEmpty()) {
          return write(draft, inspection);
        }
      }
      throw refusal(errors);
    } catch (IOException e) {
      throw BundleException.badRequest("the compiler could not read its input: " + e.getMessage());
    }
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

  private Bundle write(Draft draft, Inspection inspection) throws BundleException {
    List<String> warnings = new ArrayList<>(inspection.warnings);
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

package dev.yomi.bundler.internal.rename;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.yomi.bundler.internal.prune.Edits;
import dev.yomi.bundler.internal.prune.Reachability;
import dev.yomi.bundler.internal.source.Program;
import dev.yomi.bundler.internal.source.Reference;
import dev.yomi.bundler.internal.source.Token;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Gives new names to the few declarations that cannot keep theirs. A bundle is one package, so a
 * package-private or protected member becomes visible everywhere: it may capture a name that meant
 * something else, or be overridden by accident. Overriding is predicted here, and the verify step
 * reports captured names as {@link NameFixes}. A new name occurs nowhere in the sources, so it
 * cannot clash in turn.
 */
public final class Renames {
  /** Warnings of new names that the program could observe at run time. */
  public final List<String> warnings = new ArrayList<>();

  private final Program program;
  private final Reachability reachable;
  private final Set<String> taken = new HashSet<>();
  private final Map<Element, String> names = new HashMap<>();

  public Renames(Program program, Reachability reachable, String outputName, NameFixes fixes) {
    this.program = program;
    this.reachable = reachable;
    taken.add(outputName);
    program.units().forEach(unit -> program.file(unit).tokens().forEach(t -> taken.add(t.text())));
    for (TypeElement type : reachable.classes) {
      // Its class file could not be written on a judge whose file names are ASCII.
      if (!type.getSimpleName().chars().allMatch(c -> c < 0x80)) {
        rename(type);
      }
      for (Element method : ElementFilter.methodsIn(type.getEnclosedElements())) {
        if (reachable.isKept(method) && isOverriddenByAccident(method, type)) {
          rename(method);
        }
      }
    }
    fixes.renamed().stream().filter(this::mayBeRenamed).forEach(this::rename);
  }

  /**
   * False for names that Java itself relies on: main, JDK overrides, record parts and enum
   * constants.
   */
  private boolean mayBeRenamed(Element element) {
    if (element instanceof ExecutableElement) {
      return element.getKind() == ElementKind.METHOD
          && !element.getSimpleName().contentEquals("main")
          && reachable.overrides.overrideGroup(element).stream().allMatch(this::isDeclaredInSource);
    }
    return element instanceof TypeElement || !showsInToString(element);
  }

  private boolean isDeclaredInSource(Element method) {
    TreePath path = program.declaration(method);
    return path != null
        && program.isInSource(path)
        && ((TypeElement) Program.owner(method))
            .getRecordComponents().stream().noneMatch(each -> method.equals(each.getAccessor()));
  }

  public String nameOf(Element element) {
    return names.getOrDefault(element, element.getSimpleName().toString());
  }

  public void set(Element element, String name) {
    names.put(element, name);
  }

  /** An ASCII name like this one that no source uses. */
  String fresh(CharSequence like) {
    String name =
        Normalizer.normalize(like, Normalizer.Form.NFD)
            .replaceAll("\\p{M}", "")
            .replaceAll("[^\\w$]", "_");
    while (name.equals("_") || !taken.add(name)) {
      name += "_";
    }
    return name;
  }

  /** Renames the variables and classes that would obscure a package such as {@code java}. */
  public void unshadowPackage(String packageRoot) {
    for (TreePath path : reachable.declarations) {
      Element element = program.trees.getElement(path);
      if (element != null
          && !(element instanceof ExecutableElement)
          && element.getSimpleName().contentEquals(packageRoot)
          && !showsInToString(element)) {
        rename(element);
      }
    }
  }

  /** Whether a variable's name shows in {@code toString}. */
  private static boolean showsInToString(Element variable) {
    Element owner = Program.owner(variable);
    Element type = owner.getKind() == ElementKind.CONSTRUCTOR ? Program.owner(owner) : owner;
    return variable.getKind() == ElementKind.ENUM_CONSTANT || type.getKind() == ElementKind.RECORD;
  }

  /** Writes the new names, at their declarations and wherever they are used. */
  public void apply(Edits edits) {
    for (TreePath path : reachable.declarations) {
      Element element = program.trees.getElement(path);
      if (element != null && program.isInSource(path)) {
        Element named =
            element.getKind() == ElementKind.CONSTRUCTOR ? Program.owner(element) : element;
        if (names.containsKey(named)) {
          write(edits, path, nameToken(path, named.getSimpleName()), named);
        }
      }
    }
    for (Reference use : reachable.references) {
      if (names.containsKey(use.target()) && program.isInSource(use.path())) {
        write(edits, use.path(), program.lastToken(use.path()), use.target());
      }
    }
  }

  private void write(Edits edits, TreePath path, int token, Element named) {
    if (program.file(path).tokens().get(token).is(named.getSimpleName())) {
      edits.replace(program.file(path), token, token, nameOf(named));
    }
  }

  private int nameToken(TreePath path, Name name) {
    List<Token> tokens = program.file(path).tokens();
    int at = program.firstToken(path);
    int last = program.lastToken(path);
    if (path.getLeaf() instanceof VariableTree variable) {
      // Backwards, since its type or an earlier variable's value may hold the same word.
      Tree value = variable.getInitializer();
      int found = value == null ? last : program.firstToken(new TreePath(path, value)) - 1;
      while (found > at && !tokens.get(found).is(name)) {
        found--;
      }
      return found;
    }
    if (path.getLeaf() instanceof MethodTree method && method.getReturnType() != null) {
      at = program.firstToken(new TreePath(path, method.getReturnType())) + 1;
    }
    while (at < last && !tokens.get(at).is(name)) {
      at++;
    }
    return at;
  }

  private void rename(Element element) {
    Set<Element> overrideGroup = reachable.overrides.overrideGroup(element);
    if (!names.containsKey(element) && overrideGroup.stream().allMatch(program::hasSource)) {
      String name = fresh(element.getSimpleName());
      overrideGroup.forEach(member -> names.put(member, name));
      if (element instanceof TypeElement) {
        warnings.add(
            "the class %s is renamed %s, which shows wherever its name is printed"
                .formatted(element, name));
      } else if (Program.owner(element) instanceof TypeElement owner
          && reachable.neededByReflection() != Reachability.Keep.WHAT_IS_USED) {
        warnings.add(
            "%s.%s is renamed %s, so reflection finds it only by that name"
                .formatted(owner, element, name));
      }
    }
  }

  private boolean isOverriddenByAccident(Element member, TypeElement owner) {
    if (!Program.hasPackageAccess(member) || Program.has(member, Modifier.PROTECTED)) {
      return false;
    }
    Set<Element> overrideGroup = reachable.overrides.overrideGroup(member);
    return reachable.classes.stream()
        .filter(type -> program.withSupertypes(type).contains(owner))
        .flatMap(type -> program.withSupertypes(type).stream())
        .filter(type -> !program.inSamePackage(type, owner))
        .filter(type -> !program.withSupertypes(owner).contains(type))
        .flatMap(type -> ElementFilter.methodsIn(type.getEnclosedElements()).stream())
        .anyMatch(
            other ->
                other.getSimpleName().equals(member.getSimpleName())
                    && reachable.isKept(other)
                    && !overrideGroup.contains(other));
  }
}

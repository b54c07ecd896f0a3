package dev.yomi.bundler.internal.print;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.yomi.bundler.BundleException;
import dev.yomi.bundler.internal.prune.Reachability;
import dev.yomi.bundler.internal.source.CoreNames;
import dev.yomi.bundler.internal.source.Program;
import dev.yomi.bundler.internal.source.Reference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/**
 * Finds every name that a program can give to {@code Network.load}, by following the argument back
 * through variables to constants and file parameters. A name that is computed is refused, since the
 * bundle would lack its network.
 */
final class NetworkNames {
  private final Program program;
  private final Reachability reachable;
  private final Map<String, ?> given;
  private final Set<String> names = new TreeSet<>();
  private final Set<Element> followed = new HashSet<>();

  private NetworkNames(Program program, Reachability reachable, Map<String, ?> given) {
    this.program = program;
    this.reachable = reachable;
    this.given = given;
  }

  static Set<String> loadedBy(
      Program program, Reachability reachable, @Nullable Map<String, ?> parameters)
      throws BundleException {
    var finder = new NetworkNames(program, reachable, parameters == null ? Map.of() : parameters);
    for (Reference load : reachable.callsOf(Set.of(CoreNames.NETWORK_LOAD))) {
      if (load.arguments().isEmpty() || !finder.addNames(load.arguments().get(0))) {
        throw BundleException.refusal(
            program.location(load.path())
                + ": cannot tell which network to pack; name it with a constant, or with a bot's"
                + " Parameter.file whose name and default are constants, and compute nothing from it");
      }
    }
    return finder.names;
  }

  /** Adds every value that an expression can have, and returns false if one is unknown. */
  private boolean addNames(TreePath path) {
    Tree tree = path.getLeaf();
    Element element = program.trees.getElement(path);
    if (tree instanceof LiteralTree literal) {
      if (literal.getValue() instanceof String name) {
        names.add(name);
      }
      return true;
    } else if (tree instanceof ParenthesizedTree inner) {
      return addNames(new TreePath(path, inner.getExpression()));
    } else if (tree instanceof ConditionalExpressionTree choice) {
      return addNames(new TreePath(path, choice.getTrueExpression()))
          && addNames(new TreePath(path, choice.getFalseExpression()));
    } else if (tree instanceof MethodInvocationTree call) {
      return Program.methodName(element).equals(CoreNames.PARAMETER_VALUE)
          ? addNames(new TreePath(path, call.getArguments().get(0)))
          : Program.methodName(element).equals(CoreNames.PARAMETER_FILE) && addFile(path, call);
    } else if (element instanceof VariableElement variable) {
      if (variable.getConstantValue() instanceof String name) {
        names.add(name);
        return true;
      }
      return !followed.add(variable)
          || sourcesOf(variable).filter(all -> all.stream().allMatch(this::addNames)).isPresent();
    }
    return false;
  }

  /** Adds the value of a file parameter: the one that is given, or else its default. */
  private boolean addFile(TreePath path, MethodInvocationTree call) {
    Reference file =
        Reference.at(program, new TreePath(path, call.getMethodSelect())).orElseThrow();
    Optional<String> name =
        file.constantText(program, 0)
            .flatMap(parameter -> Optional.ofNullable(given.get(parameter)).map(Object::toString))
            .or(() -> file.constantText(program, 1));
    name.ifPresent(names::add);
    return name.isPresent();
  }

  /** The expressions from which a variable gets its value, if all are known. */
  private Optional<List<TreePath>> sourcesOf(VariableElement variable) {
    TreePath declaration =
        reachable.declarations.stream()
            .filter(path -> variable.equals(program.trees.getElement(path)))
            .findFirst()
            .orElse(null);
    if (declaration == null || !(declaration.getLeaf() instanceof VariableTree tree)) {
      return Optional.empty();
    }
    List<TreePath> sources = new ArrayList<>();
    if (tree.getInitializer() != null) {
      sources.add(new TreePath(declaration, tree.getInitializer()));
    } else if (declaration.getParentPath().getLeaf() instanceof MethodTree method) {
      Element callee = program.trees.getElement(declaration.getParentPath());
      for (Reference call : reachable.usesOf(callee)) {
        if (call.arguments().size() != method.getParameters().size()) {
          return Optional.empty();
        }
        sources.add(call.arguments().get(method.getParameters().indexOf(tree)));
      }
    }
    for (Reference use : reachable.usesOf(variable)) {
      TreePath around = use.path().getParentPath();
      if (around.getLeaf() instanceof AssignmentTree set
          && set.getVariable().equals(use.path().getLeaf())) {
        sources.add(new TreePath(around, set.getExpression()));
      } else if (around.getLeaf() instanceof CompoundAssignmentTree sum
          && sum.getVariable().equals(use.path().getLeaf())) {
        return Optional.empty();
      }
    }
    return sources.isEmpty() ? Optional.empty() : Optional.of(sources);
  }
}

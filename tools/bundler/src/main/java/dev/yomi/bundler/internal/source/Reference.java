package dev.yomi.bundler.internal.source;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** A use of a name, or a {@code new}, and the declaration that it resolves to. */
public record Reference(TreePath path, Element target) {
  /** Empty for other trees, for packages, and for what does not resolve. */
  public static Optional<Reference> at(Program program, TreePath path) {
    Tree tree = path.getLeaf();
    boolean names =
        tree instanceof IdentifierTree
            || tree instanceof MemberSelectTree
            || tree instanceof MemberReferenceTree
            || tree instanceof NewClassTree;
    Element target = names ? program.trees.getElement(path) : null;
    return target == null || target instanceof PackageElement
        ? Optional.empty()
        : Optional.of(new Reference(path, program.original(target)));
  }

  /**
   * The classes whose members are in scope here, innermost first. A class's {@code extends} and
   * {@code implements} clauses count as outside it.
   */
  public List<TypeElement> enclosingClasses(Program program) {
    List<TypeElement> classes = new ArrayList<>();
    for (TreePath at = path; at.getParentPath() != null; at = at.getParentPath()) {
      Tree child = at.getLeaf();
      boolean member =
          child instanceof MethodTree
              || child instanceof VariableTree
              || child instanceof BlockTree
              || child instanceof ClassTree;
      if (member
          && at.getParentPath().getLeaf() instanceof ClassTree
          && program.trees.getElement(at.getParentPath()) instanceof TypeElement type) {
        classes.add(type);
      }
    }
    return classes;
  }

  public TypeElement topLevelClass(Program program) {
    return program.topLevelClass(path);
  }

  /**
   * Whether it is in the loop copier, whose reflection and resources the searches can do without.
   */
  public boolean isInLoopCopier(Program program) {
    return topLevelClass(program).getQualifiedName().contentEquals(CoreNames.LOOP_COPIER);
  }

  /** The constructor that this {@code this(...)} or {@code super(...)} is in. */
  public TreePath callingConstructor() {
    TreePath at = path;
    while (!(at.getLeaf() instanceof MethodTree) && at.getParentPath() != null) {
      at = at.getParentPath();
    }
    return at;
  }

  /** The {@code new} of the anonymous class that this {@code super(...)} was generated for. */
  public Optional<TreePath> anonymousCreation() {
    return Optional.ofNullable(callingConstructor().getParentPath())
        .map(TreePath::getParentPath)
        .filter(around -> around.getLeaf() instanceof NewClassTree);
  }

  /** The arguments, if this is a call. */
  public List<TreePath> arguments() {
    if (path.getLeaf() instanceof NewClassTree creation) {
      return under(path, creation.getArguments());
    }
    return path.getParentPath().getLeaf() instanceof MethodInvocationTree call
            && call.getMethodSelect().equals(path.getLeaf())
        ? under(path.getParentPath(), call.getArguments())
        : List.of();
  }

  /** A call's argument, if it is a constant string. */
  public Optional<String> constantText(Program program, int index) {
    List<TreePath> arguments = arguments();
    if (index >= arguments.size()) {
      return Optional.empty();
    }
    Object value = null;
    if (arguments.get(index).getLeaf() instanceof LiteralTree literal) {
      value = literal.getValue();
    } else if (program.trees.getElement(arguments.get(index)) instanceof VariableElement variable) {
      value = variable.getConstantValue();
    }
    return value instanceof String text ? Optional.of(text) : Optional.empty();
  }

  private static List<TreePath> under(TreePath parent, List<? extends ExpressionTree> children) {
    return children.stream().map(child -> new TreePath(parent, child)).toList();
  }
}

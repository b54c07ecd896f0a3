package dev.yomi.bundler;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** A name, or a {@code new}, in reachable code, and what it stands for. */
record Reference(TreePath path, Element target) {
  /**
   * The classes whose members are in scope here, innermost first. A header is outside its class.
   */
  List<TypeElement> enclosingClasses(Program program) {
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

  /** The top-level class that it stands in. */
  TypeElement home(Program program) {
    return program.home(path);
  }

  /** The arguments, if this is a call. */
  List<TreePath> arguments() {
    if (path.getLeaf() instanceof NewClassTree creation) {
      return under(path, creation.getArguments());
    }
    return path.getParentPath().getLeaf() instanceof MethodInvocationTree call
            && call.getMethodSelect().equals(path.getLeaf())
        ? under(path.getParentPath(), call.getArguments())
        : List.of();
  }

  private static List<TreePath> under(TreePath parent, List<? extends ExpressionTree> children) {
    return children.stream().map(child -> new TreePath(parent, child)).toList();
  }
}

package dev.yomi.bundler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeParameterTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Lists what one declaration uses, and what is declared inside it. */
final class UseScanner extends TreeScanner<@Nullable Void, TreePath> {
  final List<Reference> references = new ArrayList<>();
  final List<TreePath> declarations = new ArrayList<>();
  final List<TypeMirror> lambdaTypes = new ArrayList<>();

  private final Program program;

  /** Of a class, scans only the header: its members are reached one by one. */
  UseScanner(Program program, TreePath declaration) {
    this.program = program;
    if (declaration.getLeaf() instanceof ClassTree type) {
      declarations.add(declaration);
      scan(type.getTypeParameters(), declaration);
      scan(type.getExtendsClause(), declaration);
      scan(type.getImplementsClause(), declaration);
      scan(type.getPermitsClause(), declaration);
    } else {
      scan(declaration.getLeaf(), declaration.getParentPath());
    }
  }

  @Override
  public @Nullable Void scan(@Nullable Tree tree, TreePath parent) {
    if (tree == null) {
      return null;
    }
    var path = new TreePath(parent, tree);
    if (tree instanceof ClassTree
        || tree instanceof MethodTree
        || tree instanceof VariableTree
        || tree instanceof TypeParameterTree) {
      declarations.add(path);
    }
    if (tree instanceof LambdaExpressionTree || tree instanceof MemberReferenceTree) {
      lambdaTypes.add(program.trees.getTypeMirror(path));
    }
    if (tree instanceof IdentifierTree
        || tree instanceof MemberSelectTree
        || tree instanceof MemberReferenceTree
        || tree instanceof NewClassTree) {
      Element target = program.trees.getElement(path);
      if (target != null && !(target instanceof PackageElement)) {
        references.add(new Reference(path, program.original(target)));
      }
    }
    // The header of an anonymous class is the compiler's copy of what follows "new".
    return tree instanceof ClassTree type && type.getSimpleName().isEmpty()
        ? scan(type.getMembers(), path)
        : tree.accept(this, path);
  }
}

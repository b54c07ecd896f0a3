package dev.yomi.bundler;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/**
 * Writes expressions the short way in a compact bundle: no parentheses that precedence makes
 * needless, and numbers in place of Yomi's constants in its own code.
 */
final class ExpressionTrimmer {
  private static final int UNKNOWN = -1;

  /** The constants that are gone. */
  final Set<Element> inlined = new HashSet<>();

  private final Program program;
  private final Reachability reachable;
  private final Edits edits;
  private final Trimming trimming;

  ExpressionTrimmer(Program program, Reachability reachable, Edits edits, Trimming trimming) {
    this.program = program;
    this.reachable = reachable;
    this.edits = edits;
    this.trimming = trimming;
  }

  void apply() {
    for (TreePath path : reachable.parentheses) {
      if (trimming.covers(program.home(path)) && program.isWritten(path) && areNeedless(path)) {
        SourceFile file = program.file(path);
        edits.replace(file, program.firstToken(path), program.firstToken(path), "");
        edits.replace(file, program.lastToken(path), program.lastToken(path), "");
      }
    }
    Map<Element, List<Reference>> uses =
        reachable.references.stream()
            .filter(use -> edits.printsAnyOf(use.path()))
            .collect(Collectors.groupingBy(Reference::target));
    uses.forEach(
        (target, all) -> {
          TreePath path = program.declaration(target);
          if (path != null
              && SideEffects.isConstant(program, path)
              && program.isStatic(path)
              && Program.isLibrary(target)
              && trimming.covers(target)) {
            inline(path, target, all);
          }
        });
    // Last, since one constant's value may name another.
    inlined.forEach(constant -> edits.drop(Objects.requireNonNull(program.declaration(constant))));
  }

  private static boolean areNeedless(TreePath parentheses) {
    int inner = precedence(((ParenthesizedTree) parentheses.getLeaf()).getExpression());
    Tree around = parentheses.getParentPath().getLeaf();
    if (around instanceof BinaryTree both) {
      boolean left = both.getLeftOperand().equals(parentheses.getLeaf());
      return inner > precedence(both) || (left && inner == precedence(both));
    }
    return inner != UNKNOWN
        && (around instanceof ConditionalExpressionTree
            || around instanceof CompoundAssignmentTree);
  }

  private static int precedence(Tree tree) {
    return switch (tree.getKind()) {
      case CONDITIONAL_OR -> 0;
      case CONDITIONAL_AND -> 1;
      case OR -> 2;
      case XOR -> 3;
      case AND -> 4;
      case EQUAL_TO, NOT_EQUAL_TO -> 5;
      case LESS_THAN, LESS_THAN_EQUAL, GREATER_THAN, GREATER_THAN_EQUAL -> 6;
      case LEFT_SHIFT, RIGHT_SHIFT, UNSIGNED_RIGHT_SHIFT -> 7;
      case PLUS, MINUS -> 8;
      case MULTIPLY, DIVIDE, REMAINDER -> 9;
      case IDENTIFIER, MEMBER_SELECT, METHOD_INVOCATION, ARRAY_ACCESS -> 10;
      default -> UNKNOWN;
    };
  }

  /** After a sign or a cast, a negative number would read differently. */
  private boolean mayBeANumber(Reference use) {
    Tree around = use.path().getParentPath().getLeaf();
    return Program.isLibrary(use.home(program))
        && Writes.isPlain(use.path().getLeaf())
        && !(around instanceof UnaryTree
            || around instanceof TypeCastTree
            || around instanceof MemberSelectTree);
  }

  private void inline(TreePath path, Element constant, List<Reference> uses) {
    var value = new TreePath(path, ((VariableTree) path.getLeaf()).getInitializer());
    boolean declaredAlone =
        Program.members(path.getParentPath()).stream()
                .filter(member -> program.firstToken(member) == program.firstToken(path))
                .count()
            == 1;
    Object held = ((VariableElement) constant).getConstantValue();
    if (!(held instanceof Number amount && Double.isFinite(amount.doubleValue()))
        || !Set.of(TypeKind.INT, TypeKind.LONG, TypeKind.DOUBLE)
            .contains(constant.asType().getKind())) {
      return;
    }
    // As written if that has the constant's type, which "double x = 1" has not.
    String number =
        value.getLeaf() instanceof LiteralTree literal && literal.getValue().equals(held)
            ? text(value).replace("_", "")
            : program.elements.getConstantExpression(held);
    int before =
        text(path).length() + uses.stream().mapToInt(use -> text(use.path()).length()).sum();
    boolean everywhere =
        declaredAlone
            && uses.stream().allMatch(this::mayBeANumber)
            && number.length() * uses.size() < before;
    if (everywhere) {
      inlined.add(constant);
    }
    for (Reference use : uses) {
      TreePath name = use.path();
      if (everywhere || (mayBeANumber(use) && number.length() < text(name).length())) {
        edits.replace(
            program.file(name), program.firstToken(name), program.lastToken(name), number);
      }
    }
  }

  private String text(TreePath path) {
    return edits
        .code(program.file(path), program.firstToken(path), program.lastToken(path))
        .replace(" ", "");
  }
}

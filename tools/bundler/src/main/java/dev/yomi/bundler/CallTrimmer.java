package dev.yomi.bundler;

import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Takes from the methods of Yomi's searches and runtime the parameters that pruning left unread,
 * such as the range of a bot's parameter, and their arguments from every call.
 */
final class CallTrimmer {
  /** The parameters that are gone. */
  final Set<Element> dropped = new HashSet<>();

  private final Program program;
  private final Reachability reachable;
  private final Edits edits;
  private final Map<Element, List<Reference>> uses;

  CallTrimmer(Program program, Reachability reachable, Edits edits) {
    this.program = program;
    this.reachable = reachable;
    this.edits = edits;
    this.uses = reachable.references.stream().collect(Collectors.groupingBy(Reference::target));
  }

  void apply() {
    List<TreePath> methods = reachable.declarations.stream().filter(this::isOnlyCalled).toList();
    // A parameter that was only passed on is unread once its callee's is gone.
    for (int before = -1; before < dropped.size(); ) {
      before = dropped.size();
      methods.forEach(this::trim);
    }
  }

  /** Whether every use of a method is a written call that can mean no other method. */
  private boolean isOnlyCalled(TreePath path) {
    return path.getLeaf() instanceof MethodTree
        && program.isWritten(path)
        && program.trees.getElement(path) instanceof ExecutableElement method
        && Program.isEngine(method)
        && Program.owner(method).getKind() != ElementKind.RECORD
        && reachable.overrides.family(method).size() == 1
        && ((MethodTree) path.getLeaf()).getBody() != null
        && !reachable.isOverloaded(method)
        && usesOf(method).stream().allMatch(this::isCall);
  }

  private boolean isCall(Reference use) {
    return program.isWritten(use.path()) && !use.arguments().isEmpty();
  }

  private void trim(TreePath path) {
    var method = (ExecutableElement) program.trees.getElement(path);
    List<? extends VariableElement> parameters = method.getParameters();
    for (int i = 0; i < parameters.size(); i++) {
      VariableElement parameter = parameters.get(i);
      int index = i;
      long count = method.isVarArgs() && i == parameters.size() - 1 ? Long.MAX_VALUE : 1;
      List<TreePath> arguments =
          usesOf(method).stream()
              .flatMap(call -> call.arguments().stream().skip(index).limit(count))
              .toList();
      if (usesOf(parameter).stream().noneMatch(use -> edits.printsAnyOf(use.path()))
          && !guidesInference(parameter.asType())
          && arguments.stream().allMatch(this::doesNothing)
          && dropped.add(parameter)) {
        dropFromList(new TreePath(path, ((MethodTree) path.getLeaf()).getParameters().get(i)));
        arguments.forEach(this::dropFromList);
      }
    }
  }

  private static boolean guidesInference(TypeMirror type) {
    return type.getKind() == TypeKind.TYPEVAR
        || (type instanceof ArrayType array && guidesInference(array.getComponentType()))
        || (type instanceof DeclaredType declared
            && !declared.getTypeArguments().stream().allMatch(each -> each.toString().equals("?")));
  }

  /** A name in a user's code might initialise a class, unless it is a constant. */
  private boolean doesNothing(TreePath argument) {
    Tree tree = argument.getLeaf();
    if (tree.getKind() == Tree.Kind.UNARY_MINUS) {
      return ((UnaryTree) tree).getExpression() instanceof LiteralTree;
    }
    return tree instanceof LiteralTree
        || (Writes.isPlain(tree)
            && (Program.isEngine(program.home(argument))
                || SideEffects.isConstant(program, argument)));
  }

  /** Drops an item and one comma beside it. */
  private void dropFromList(TreePath item) {
    SourceFile file = program.file(item);
    int first = program.firstToken(item);
    int last = program.lastToken(item);
    if (!edits.printsAnyOf(item)) {
      return;
    }
    int before = edits.printedBefore(file, first);
    if (file.tokens().get(before).is(",")) {
      first = before;
    } else if (file.tokens().get(file.codeAfter(last)).is(",")) {
      int after = file.codeAfter(last);
      while (!edits.isPrinted(file, after)) {
        after = file.codeAfter(after);
      }
      last = file.tokens().get(after).is(",") ? after : last;
    }
    edits.replace(file, first, last, "");
  }

  private List<Reference> usesOf(Element element) {
    return uses.getOrDefault(element, List.of());
  }
}

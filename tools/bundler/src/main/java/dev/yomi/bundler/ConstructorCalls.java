package dev.yomi.bundler;

import com.sun.source.util.TreePath;
import java.util.List;
import java.util.stream.IntStream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * Keeps each call on the constructor that it chose. One that its package hid may fit better once
 * packages are gone, and a constructor cannot be renamed, so the arguments get casts.
 */
final class ConstructorCalls {
  private final Program program;
  private final Reachability reachable;
  private final TypeNames names;

  ConstructorCalls(Program program, Reachability reachable, TypeNames names) {
    this.program = program;
    this.reachable = reachable;
    this.names = names;
  }

  void apply(Edits edits) {
    for (Reference use : reachable.references) {
      if (use.target().getKind() == ElementKind.CONSTRUCTOR && program.isWritten(use.path())) {
        pin(use, (ExecutableElement) use.target(), edits);
      }
    }
  }

  private void pin(Reference use, ExecutableElement chosen, Edits edits) {
    var type = (TypeElement) Program.owner(chosen);
    if (type.getNestingKind() == NestingKind.ANONYMOUS) {
      type = (TypeElement) program.types.asElement(type.getSuperclass());
    }
    List<TreePath> arguments = use.arguments();
    if (!program.hasSource(type)
        || program.inSamePackage(type, use.home(program))
        || chosen.getParameters().size() != arguments.size()
        || ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
            .noneMatch(other -> competes(other, chosen, arguments))) {
      return;
    }
    for (int i = 0; i < arguments.size(); i++) {
      TypeMirror wanted = chosen.getParameters().get(i).asType();
      if (wanted.getKind().isPrimitive()) {
        edits.surround(arguments.get(i), "(" + wanted + ") (", ")");
      } else if (wanted instanceof DeclaredType declared && declared.getTypeArguments().isEmpty()) {
        var element = (TypeElement) declared.asElement();
        String name = program.hasSource(element) ? names.spell(element, null) : element.toString();
        edits.surround(arguments.get(i), "(" + name + ") (", ")");
      }
    }
  }

  private boolean competes(
      ExecutableElement other, ExecutableElement chosen, List<TreePath> arguments) {
    return Renames.isHiddenFromOtherPackages(other)
        && reachable.isKept(other)
        && other.getParameters().size() == arguments.size()
        && IntStream.range(0, arguments.size())
            .anyMatch(i -> !program.types.isSameType(parameter(other, i), parameter(chosen, i)))
        && IntStream.range(0, arguments.size())
            .allMatch(
                i ->
                    program.types.isAssignable(
                        program.trees.getTypeMirror(arguments.get(i)), parameter(other, i)));
  }

  private TypeMirror parameter(ExecutableElement constructor, int index) {
    return program.types.erasure(constructor.getParameters().get(index).asType());
  }
}

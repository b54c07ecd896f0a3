package dev.yomi.bundler;

import com.sun.source.tree.Tree;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;

/**
 * What a draft must change so that it means what the sources do. A difference gets the mildest
 * change first, and a wider one if it is still there in the next draft.
 *
 * @param setApart the declarations that get a name of their own or, for constructors, a mark
 * @param spelledOut the names of classes that get their owner in front
 * @param receivers the simple names that get {@code Outer.this} in front
 */
record Mends(Set<Element> setApart, Set<Tree> spelledOut, Map<Tree, TypeElement> receivers) {
  static Mends none() {
    return new Mends(Set.of(), Set.of(), Map.of());
  }

  /** These and the next ones to try; equal to these if there are no more. */
  Mends and(List<Difference> differences, Program program, Reachability reachable) {
    var next =
        new Mends(
            new LinkedHashSet<>(setApart),
            new LinkedHashSet<>(spelledOut),
            new LinkedHashMap<>(receivers));
    for (Difference difference : differences) {
      if (difference instanceof Difference.Receiver receiver
          && receiver.outer().getNestingKind() != NestingKind.ANONYMOUS) {
        next.receivers.put(receiver.use().path().getLeaf(), receiver.outer());
      } else if (difference instanceof Difference.Target target) {
        Tree name = target.use().path().getLeaf();
        if (target.use().target() instanceof TypeElement && !spelledOut.contains(name)) {
          next.spelledOut.add(name);
        } else {
          next.setApart.addAll(toSetApart(target, program, reachable));
        }
      }
    }
    return next;
  }

  private List<Element> toSetApart(
      Difference.Target difference, Program program, Reachability reachable) {
    Element target = difference.use().target();
    Set<Element> family = reachable.overrides.family(target);
    List<Element> rivals =
        reachable.declarations.stream()
            .map(program.trees::getElement)
            .filter(Objects::nonNull)
            .filter(other -> !family.contains(other) && competes(other, target))
            .toList();
    List<List<Element>> steps =
        List.of(
            difference.found().stream().filter(Mends::isNotPublic).toList(),
            rivals.stream().filter(Mends::isNotPublic).toList(),
            List.of(target),
            rivals);
    return steps.stream().filter(step -> !setApart.containsAll(step)).findFirst().orElse(List.of());
  }

  private static boolean competes(Element other, Element target) {
    return other.getSimpleName().equals(target.getSimpleName())
        && Program.owner(other) instanceof TypeElement
        && (other.getKind() == ElementKind.METHOD) == (target.getKind() == ElementKind.METHOD)
        && (other.getKind() != ElementKind.CONSTRUCTOR
            || Program.owner(other).equals(Program.owner(target)));
  }

  private static boolean isNotPublic(Element element) {
    return !element.getModifiers().contains(Modifier.PUBLIC);
  }
}

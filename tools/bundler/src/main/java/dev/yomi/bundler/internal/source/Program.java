package dev.yomi.bundler.internal.source;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/**
 * Sources that javac has parsed and type-checked, with the look-ups that later steps share: between
 * elements, trees and tokens, and up the class hierarchy. It represents the user's sources, and
 * also the bundle when that is compiled to be verified.
 */
public final class Program {
  private static final Set<String> METHODS_OF_OBJECT =
      Set.of("equals(java.lang.Object)", "hashCode()", "toString()");

  public final Trees trees;
  public final Elements elements;
  public final Types types;

  private final Map<CompilationUnitTree, SourceFile> units;
  private final List<Javac.Problem> problems;
  private final Map<Element, TreePath> declarations = new HashMap<>();
  private final Map<TypeElement, Set<TypeElement>> supertypeCache = new HashMap<>();

  Program(
      JavacTask task, Map<CompilationUnitTree, SourceFile> units, List<Javac.Problem> problems) {
    this.trees = Trees.instance(task);
    this.elements = task.getElements();
    this.types = task.getTypes();
    this.units = units;
    this.problems = problems;
    for (CompilationUnitTree unit : List.copyOf(units.keySet())) {
      for (Tree type : unit.getTypeDecls()) {
        declare(new TreePath(new TreePath(unit), type));
      }
    }
  }

  /** Records a declaration and its members. Pruning adds the methods of local classes. */
  public void declare(TreePath path) {
    Element element = path.getLeaf() instanceof BlockTree ? null : trees.getElement(path);
    if (element != null) {
      declarations.putIfAbsent(element, path);
      members(path).forEach(this::declare);
    }
  }

  /** What a class declares, initialiser blocks included. */
  public static List<TreePath> members(TreePath path) {
    return path.getLeaf() instanceof ClassTree type
        ? type.getMembers().stream().map(member -> new TreePath(path, member)).toList()
        : List.of();
  }

  public Collection<CompilationUnitTree> units() {
    return units.keySet();
  }

  public List<Javac.Problem> problems() {
    return problems;
  }

  public List<Javac.Problem> syntaxErrors() {
    return problems.stream().filter(Javac.Problem::isSyntax).toList();
  }

  public SourceFile file(CompilationUnitTree unit) {
    return Objects.requireNonNull(units.get(unit));
  }

  public SourceFile file(TreePath path) {
    return file(path.getCompilationUnit());
  }

  /**
   * Where a class or member is declared; null if it has no source, or is local to a method body.
   */
  public @Nullable TreePath declaration(@Nullable Element element) {
    return declarations.get(element);
  }

  /** The declaration of a class that is known to have one. */
  public TreePath pathOf(Element element) {
    return Objects.requireNonNull(declarations.get(element));
  }

  /** False for trees that javac generates: default constructors, the type behind {@code var}. */
  public boolean isInSource(TreePath path) {
    return start(path) >= 0 && end(path) > start(path);
  }

  public int firstToken(TreePath path) {
    return file(path).tokenAt(start(path));
  }

  public int lastToken(TreePath path) {
    return file(path).tokenAt(end(path) - 1);
  }

  public String location(TreePath path) {
    return file(path).location(firstToken(path));
  }

  private long start(TreePath path) {
    return trees.getSourcePositions().getStartPosition(path.getCompilationUnit(), path.getLeaf());
  }

  private long end(TreePath path) {
    return trees.getSourcePositions().getEndPosition(path.getCompilationUnit(), path.getLeaf());
  }

  public static boolean isTopLevel(Element element) {
    return element instanceof TypeElement type && type.getNestingKind() == NestingKind.TOP_LEVEL;
  }

  /** The top-level class that is, or holds, an element; null for a package or an array's member. */
  public static @Nullable TypeElement topLevel(Element element) {
    Element at = element;
    while (at != null && !isTopLevel(at)) {
      at = at.getEnclosingElement();
    }
    return (TypeElement) at;
  }

  public TypeElement topLevelClass(TreePath path) {
    TreePath at = path;
    while (at.getParentPath().getParentPath() != null) {
      at = at.getParentPath();
    }
    return (TypeElement) trees.getElement(at);
  }

  /** Whether a member, which may be an initialiser block, is static. */
  public boolean isStatic(TreePath member) {
    return member.getLeaf() instanceof BlockTree block
        ? block.isStatic()
        : trees.getElement(member).getModifiers().contains(Modifier.STATIC);
  }

  /** Whether an element is part of Yomi's searches or runtime. */
  public static boolean isEngine(Element element) {
    return isIn(CoreNames.ENGINE_PACKAGES, element);
  }

  /**
   * Whether an element is in Yomi's searches, runtime or shipped games, and so in no user's code.
   */
  public static boolean isLibrary(Element element) {
    return isEngine(element) || isIn(CoreNames.SHIPPED_GAME_PACKAGES, element);
  }

  /** Whether an element is in Yomi's packages, where a user of a checkout may write too. */
  public static boolean isYomi(Element element) {
    return isEngine(element) || isIn(CoreNames.GAME_PACKAGES, element);
  }

  private static boolean isIn(Set<String> packages, Element element) {
    String name = String.valueOf(topLevel(element));
    return packages.stream().anyMatch(each -> name.startsWith(each + "."));
  }

  /** A method's class and name, as {@code java.lang.Class.forName}; empty for anything else. */
  public static String methodName(@Nullable Element element) {
    return element instanceof ExecutableElement
        ? element.getEnclosingElement() + "." + element.getSimpleName()
        : "";
  }

  public static Element owner(Element member) {
    return Objects.requireNonNull(member.getEnclosingElement());
  }

  public static boolean isAnonymousConstructor(Element element) {
    return element.getKind() == ElementKind.CONSTRUCTOR
        && ((TypeElement) owner(element)).getNestingKind() == NestingKind.ANONYMOUS;
  }

  public static boolean has(Element element, Modifier modifier) {
    return element.getModifiers().contains(modifier);
  }

  /** Whether a member is package-private or protected. */
  public static boolean hasPackageAccess(Element member) {
    return !has(member, Modifier.PUBLIC) && !has(member, Modifier.PRIVATE);
  }

  /** The abstract method that a lambda or a method reference implements. */
  public ExecutableElement functionalMethod(TreePath path) {
    return withSupertypes(trees.getTypeMirror(path)).stream()
        .flatMap(type -> ElementFilter.methodsIn(type.getEnclosedElements()).stream())
        .filter(method -> has(method, Modifier.ABSTRACT))
        .filter(method -> !METHODS_OF_OBJECT.contains(method.toString()))
        .findFirst()
        .orElseThrow();
  }

  public boolean hasSource(Element element) {
    return declarations.containsKey(topLevel(element));
  }

  /** Whether an element comes from a jar or a folder of classes, which no judge has. */
  public boolean isFromLibrary(Element element) {
    TypeElement top = topLevel(element);
    return top != null
        && top.asType().getKind() != TypeKind.ERROR
        && !hasSource(top)
        && elements.getModuleOf(top) != null
        && elements.getModuleOf(top).isUnnamed();
  }

  public boolean inSamePackage(Element a, Element b) {
    return elements.getPackageOf(a).equals(elements.getPackageOf(b));
  }

  /** A class and all its supertypes, the nearer first. */
  public Set<TypeElement> withSupertypes(TypeElement type) {
    Set<TypeElement> all = supertypeCache.get(type);
    if (all == null) {
      all = new LinkedHashSet<>(List.of(type));
      supertypeCache.put(type, all);
      all.addAll(withSupertypes(type.getSuperclass()));
      for (TypeMirror each : type.getInterfaces()) {
        all.addAll(withSupertypes(each));
      }
    }
    return all;
  }

  /** The classes whose members a value of this type has, following a type variable's bounds. */
  public Set<TypeElement> withSupertypes(@Nullable TypeMirror type) {
    Set<TypeElement> all = new LinkedHashSet<>();
    if (type instanceof IntersectionType both) {
      both.getBounds().forEach(bound -> all.addAll(withSupertypes(bound)));
    } else if (type instanceof TypeVariable variable) {
      all.addAll(withSupertypes(variable.getUpperBound()));
    } else if (type instanceof DeclaredType declared && type.getKind() == TypeKind.DECLARED) {
      all.addAll(withSupertypes((TypeElement) declared.asElement()));
    }
    return all;
  }

  /**
   * The member as it was declared. When a static import reaches a member through a subclass, javac
   * returns a copy whose owner is that subclass.
   */
  Element original(Element element) {
    boolean member = element.getKind().isField() || element.getKind() == ElementKind.METHOD;
    if (!member
        || declarations.containsKey(element)
        || !element.getModifiers().contains(Modifier.STATIC)
        || !(element.getEnclosingElement() instanceof TypeElement owner)) {
      return element;
    }
    for (TypeElement type : withSupertypes(owner)) {
      for (Element other : type.getEnclosedElements()) {
        if (other.getKind() == element.getKind()
            && other.getSimpleName().equals(element.getSimpleName())
            && erased(other).equals(erased(element))) {
          return other;
        }
      }
    }
    return element;
  }

  private String erased(Element element) {
    return types.erasure(element.asType()).toString();
  }
}

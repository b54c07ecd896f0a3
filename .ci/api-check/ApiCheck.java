import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.AccessModifier;
import japicmp.model.BridgeModifier;
import japicmp.model.JApiBehavior;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiHasAccessModifier;
import japicmp.model.JApiMethod;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Holds one module's API to the last release: japicmp finds breaks, and javac the since tags. */
final class ApiCheck {
  private static final Set<String> EXEMPT_MODULES =
      Set.of("examples", "tools/benchmarks", "tools/templates");
  private static final Pattern EXEMPT_CLASSES = Pattern.compile(".*\\.internal\\..*");
  private static final Pattern MODULE = Pattern.compile("<module>(.*?)</module>");

  private final List<String> faults = new ArrayList<>();
  private final String version;

  /** The declarations that have the tag, or override: as Class, Class.field or Class.method/2. */
  private final List<String> tagged = new ArrayList<>();

  private ApiCheck(String version) {
    this.version = version;
  }

  /** Takes the release's checkout and version, and then today's. Both are packaged. */
  public static void main(String[] args) throws IOException {
    Map<String, Path> before = jars(Path.of(args[0]), args[1]);
    Map<String, Path> now = jars(Path.of(args[2]), args[3]);
    var options = new JarArchiveComparatorOptions();
    options.setAccessModifier(AccessModifier.PROTECTED);
    // A method inherited from a package-private class is called through a synthetic bridge.
    options.setIncludeSynthetic(true);
    options.setClassPathMode(JarArchiveComparatorOptions.ClassPathMode.TWO_SEPARATE_CLASSPATHS);
    options.setOldClassPath(before.values().stream().map(Path::toString).toList());
    options.setNewClassPath(now.values().stream().map(Path::toString).toList());
    options.getIgnoreMissingClasses().setIgnoreAllMissingClasses(true);

    Set<String> modules = new TreeSet<>(before.keySet());
    modules.addAll(now.keySet());
    int faults = 0;
    for (String module : modules) {
      var check = new ApiCheck(args[3]);
      check.readTags(Path.of(args[2], module, "src/main/java"));
      List<JApiClass> types =
          new JarArchiveComparator(options)
              .compare(archives(before.get(module), args[1]), archives(now.get(module), args[3]));
      long checked = check.compare(types);
      System.out.println("api: " + module + ": " + checked + " public types");
      check.faults.forEach(fault -> System.out.println("  " + fault));
      faults += check.faults.size();
    }
    System.out.println("api: " + faults + " faults against release " + args[1]);
    System.exit(faults == 0 ? 0 : 1);
  }

  /** Each module's jar, whichever profile builds it. */
  private static Map<String, Path> jars(Path root, String version) throws IOException {
    Map<String, Path> jars = new TreeMap<>();
    for (var found : MODULE.matcher(Files.readString(root.resolve("pom.xml"))).results().toList()) {
      String module = found.group(1);
      if (!EXEMPT_MODULES.contains(module)) {
        Path target = root.resolve(module).resolve("target");
        String name = "yomi-" + Path.of(module).getFileName();
        jars.put(
            module,
            Stream.of(name + "-" + version + ".jar", name + ".jar")
                .map(target::resolve)
                .filter(Files::exists)
                .findFirst()
                .orElseThrow(() -> new IOException(target + " has no jar of " + name)));
      }
    }
    return jars;
  }

  private static List<JApiCmpArchive> archives(Path jar, String version) {
    return jar == null ? List.of() : List.of(new JApiCmpArchive(jar.toFile(), version));
  }

  /** Returns how many types are API, or were. */
  private long compare(List<JApiClass> types) {
    Map<String, JApiClass> byName =
        types.stream().collect(Collectors.toMap(JApiClass::getFullyQualifiedName, type -> type));
    long checked = 0;
    for (JApiClass type : types) {
      String name = type.getFullyQualifiedName();
      // A nested type is API only if the type around it is, and is as old as that type's tag says.
      JApiClass outer = name.contains("$") ? byName.get(name.replaceAll("\\$[^$]*$", "")) : null;
      if (EXEMPT_CLASSES.matcher(name).matches() || (name.contains("$") && !isApi(outer))) {
        continue;
      }
      if (wasVisible(type)) {
        compareReleased(type, name);
      } else if (isVisible(type) && (outer == null || wasVisible(outer))) {
        requireTag(name, name);
      }
      checked += isApi(type) ? 1 : 0;
    }
    return checked;
  }

  private void compareReleased(JApiClass type, String name) {
    List<JApiCompatibility> header = new ArrayList<>(List.of(type, type.getSuperclass()));
    header.addAll(type.getInterfaces());
    header.addAll(type.getGenericTemplates());
    requireCompatible(name, header);
    if (type.getNewClass().isEmpty()) {
      return;
    }
    for (var field : type.getFields()) {
      String key = name + "." + field.getName();
      compareMember(field, key, key, List.of(field));
    }
    List<JApiBehavior> methods = new ArrayList<>(type.getConstructors());
    methods.addAll(type.getMethods());
    for (JApiBehavior method : methods) {
      List<JApiCompatibility> parts = new ArrayList<>(List.of(method));
      parts.addAll(method.getParameters());
      parts.addAll(method.getGenericTemplates());
      String called = name + ".<init>";
      if (method instanceof JApiMethod plain) {
        parts.add(plain.getReturnType());
        called = name + "." + method.getName();
      }
      List<String> parameters = method.getParameters().stream().map(p -> p.getType()).toList();
      boolean bridge =
          method.getBridgeModifier().getNewModifier().orElse(null) == BridgeModifier.BRIDGE;
      if (!bridge || wasVisible(method)) {
        String shown = called + "(" + String.join(", ", parameters) + ")";
        compareMember(method, shown, called + "/" + parameters.size(), parts);
      }
    }
  }

  private void compareMember(
      JApiHasAccessModifier member, String shown, String key, List<JApiCompatibility> parts) {
    if (isApi(member)) {
      requireCompatible(shown, parts);
    }
    if (isVisible(member) && !wasVisible(member)) {
      requireTag(shown, key);
    }
  }

  private void requireCompatible(String shown, List<JApiCompatibility> parts) {
    parts.stream()
        .flatMap(part -> part.getCompatibilityChanges().stream())
        .filter(change -> !change.isBinaryCompatible() || !change.isSourceCompatible())
        .map(c -> (c.isBinaryCompatible() ? "source" : "binary") + " break, " + c.getType())
        .distinct()
        .forEach(change -> faults.add(shown + ": " + change));
  }

  private void requireTag(String shown, String key) {
    // Overloads of one length share a key, so each uses up a tag.
    if (!tagged.remove(key)) {
      faults.add(shown + ": new, but has no @since " + version);
    }
  }

  private void readTags(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return;
    }
    var javac = ToolProvider.getSystemJavaCompiler();
    try (var files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        Stream<Path> all = Files.walk(folder)) {
      var sources =
          files.getJavaFileObjectsFromPaths(
              all.filter(f -> f.toString().endsWith(".java")).toList());
      var task = (JavacTask) javac.getTask(null, files, null, null, null, sources);
      for (var unit : task.parse()) {
        for (Tree type : unit.getTypeDecls()) {
          readTags(
              Trees.instance(task),
              new TreePath(new TreePath(unit), type),
              unit.getPackageName().toString());
        }
      }
    }
  }

  private void readTags(Trees trees, TreePath path, String owner) {
    String comment = trees.getDocComment(path);
    boolean tag = comment != null && comment.contains("@since " + version);
    String key;
    if (path.getLeaf() instanceof ClassTree type) {
      boolean nested = path.getParentPath().getLeaf() instanceof ClassTree;
      key = owner + (nested ? "$" : ".") + type.getSimpleName();
      type.getMembers().forEach(member -> readTags(trees, new TreePath(path, member), key));
    } else if (path.getLeaf() instanceof MethodTree method) {
      key = owner + "." + method.getName() + "/" + method.getParameters().size();
      tag |= method.getModifiers().toString().contains("@Override");
    } else if (path.getLeaf() instanceof VariableTree field) {
      key = owner + "." + field.getName();
    } else {
      return;
    }
    if (tag) {
      tagged.add(key);
    }
  }

  private static boolean isApi(JApiHasAccessModifier element) {
    return element != null && (wasVisible(element) || isVisible(element));
  }

  private static boolean wasVisible(JApiHasAccessModifier element) {
    return isOpen(element.getAccessModifier().getOldModifier());
  }

  private static boolean isVisible(JApiHasAccessModifier element) {
    return isOpen(element.getAccessModifier().getNewModifier());
  }

  private static boolean isOpen(Optional<AccessModifier> access) {
    return access
        .filter(Set.of(AccessModifier.PUBLIC, AccessModifier.PROTECTED)::contains)
        .isPresent();
  }
}

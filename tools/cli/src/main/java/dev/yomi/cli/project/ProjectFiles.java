package dev.yomi.cli.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.io.Resources;
import com.google.common.reflect.ClassPath;
import dev.yomi.arena.ArenaException;
import dev.yomi.bot.BotFactory;
import dev.yomi.game.Game;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** Writes the files of a new project, from the templates and the running copy of Yomi. */
public final class ProjectFiles {
  // Nothing here needs escaping in Java, XML, a file's name or any shell.
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_-]*");
  private static final int LONGEST_NAME = 64;

  /** The JVM reserves the package {@code java}, and Windows reserves the other names. */
  private static final Pattern RESERVED = Pattern.compile("java|con|prn|aux|nul|(com|lpt)\\d");

  /** What the templates say in place of the game's name. */
  private static final String PLACEHOLDER = "mygame";

  private static final String GAMES = "META-INF/services/" + Game.class.getName();
  private static final String BOTS = "META-INF/services/" + BotFactory.class.getName();

  private final String game;
  private final ProjectKind kind;
  private final String packageName;

  public ProjectFiles(String game, ProjectKind kind) {
    if (game.length() > LONGEST_NAME || !NAME.matcher(game).matches()) {
      throw new ArenaException(
          ("cannot name a game \"%s\": it goes into commands and file names, so use up to %d ASCII"
                  + " letters, digits, - and _, starting with a letter or digit")
              .formatted(Ascii.truncate(game, LONGEST_NAME, "..."), LONGEST_NAME));
    }
    if (ProjectFiles.class.getModule().isNamed()) {
      throw new ArenaException("cannot copy Yomi from the module path; run it on the class path");
    }
    this.game = game;
    this.kind = kind;
    String plain = CharMatcher.anyOf("-_").removeFrom(game).toLowerCase(Locale.ROOT);
    boolean usable = SourceVersion.isName(plain) && !RESERVED.matcher(plain).matches();
    packageName = usable ? plain : "game" + plain;
  }

  /** The source file that holds the rules, from the project's folder. */
  public String rules() {
    return pathOf(kind.classes().get(0));
  }

  /** Fills an empty folder. */
  public void write(Path folder) throws IOException {
    writeText(folder);
    copyYomi(Files.createDirectories(folder.resolve("lib")).resolve("yomi.jar"));
  }

  /** Writes all but the jar. */
  void writeText(Path folder) throws IOException {
    for (String type : kind.classes()) {
      String source =
          template(type + ".java")
              .replace('"' + PLACEHOLDER + '"', '"' + game + '"')
              .replaceAll("import dev\\.yomi\\.templates\\..*\\R", "")
              .replaceFirst("package dev\\.yomi\\.templates\\.\\w+", "package " + packageName);
      put(folder.resolve(pathOf(type)), source);
    }
    if (kind != ProjectKind.RULES) {
      put(folder.resolve("src/main/resources/" + GAMES), packageName + ".MyGame\n");
      put(folder.resolve("src/main/resources/" + BOTS), packageName + ".FirstBot\n");
    }
    put(folder.resolve("pom.xml"), template("pom.xml").replace(PLACEHOLDER, game));
    String readme =
        template(kind == ProjectKind.RULES ? "rules/README.md" : "README.md")
            .replace(PLACEHOLDER, game);
    if (kind == ProjectKind.INTERACTIVE) {
      readme +=
          template("interactive/README.md")
              .replace("run " + PLACEHOLDER, "run " + packageName)
              .replace("bundle " + PLACEHOLDER, "bundle " + game);
      for (String file : List.of("in/0000.txt", "in/0001.txt", "in/0002.txt")) {
        put(folder.resolve(file), template("interactive/" + file));
      }
    }
    put(folder.resolve("README.md"), readme);
    put(folder.resolve(".gitignore"), template("gitignore"));
    put(folder.resolve("yomi.cmd"), template("yomi.cmd"));
    put(folder.resolve("yomi"), template("yomi"));
    folder.resolve("yomi").toFile().setExecutable(true, false);
  }

  private String pathOf(String type) {
    return "src/%s/java/%s/%s.java"
        .formatted(
            type.endsWith("Test") ? "test" : "main",
            packageName,
            type.substring(type.indexOf('/') + 1));
  }

  private static String template(String name) throws IOException {
    return Resources.toString(
        Resources.getResource(ProjectFiles.class, "/dev/yomi/cli/templates/" + name), UTF_8);
  }

  private static void put(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  /** Packs Yomi and its libraries into one jar, whether they are running from one or from many. */
  private static void copyYomi(Path jar) throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, "dev.yomi.cli.Yomi");
    try (var file = new BufferedOutputStream(Files.newOutputStream(jar));
        var out = new JarOutputStream(file, manifest)) {
      for (var resource : ClassPath.from(ProjectFiles.class.getClassLoader()).getResources()) {
        if (belongsInProject(resource)) {
          out.putNextEntry(new JarEntry(resource.getResourceName()));
          resource.asByteSource().copyTo(out);
        }
      }
    }
  }

  /**
   * Leaves out the example games and their listings, so that a project may use any name. Of class
   * folders it takes only Yomi's own files, since such a folder may belong to another project.
   */
  private static boolean belongsInProject(ClassPath.ResourceInfo resource) {
    String name = resource.getResourceName();
    if (name.equals(GAMES)
        || name.equals(BOTS)
        || name.endsWith("module-info.class")
        || name.contains("dev/yomi/examples/")) {
      return false;
    }
    return name.contains("dev/yomi/") || resource.url().getProtocol().equals("jar");
  }
}

package dev.yomi.bundler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;

/** A user's sources in a folder with a space in its name, to be run as they are or bundled. */
final class Project {
  final Path sources;

  private final Path folder;
  private final List<Path> files = new ArrayList<>();

  Project(Path folder) {
    this.folder = folder;
    this.sources = folder.resolve("my sources");
  }

  /** Adds files, each after a line such as {@code === app/Main.java}. */
  Project with(String listing) throws IOException {
    List<String> parts = List.of(listing.split("(?m)^=== ", -1));
    for (String part : parts.subList(1, parts.size())) {
      int lineEnd = part.indexOf('\n');
      with(part.substring(0, lineEnd), part.substring(lineEnd + 1).getBytes(UTF_8));
    }
    return this;
  }

  Project with(String name, byte[] content) throws IOException {
    Path file = sources.resolve(name);
    Files.createDirectories(file.getParent());
    files.add(Files.write(file, content));
    return this;
  }

  Path output() {
    return folder.resolve("out/Player.java");
  }

  Bundler bundler() {
    return Bundler.create().sources(List.of(sources));
  }

  Bundle bundle(String mainClass) throws BundleException {
    return bundler().bundleMain(mainClass, output());
  }

  /** What the sources print. */
  String run(String mainClass) throws Exception {
    return run(compile(), mainClass);
  }

  /** What the bundle prints. */
  String runBundle() throws Exception {
    return run(compile(List.of(output())), "Player");
  }

  /** A folder with the sources' classes. */
  Path compile() throws IOException {
    return compile(files);
  }

  private Path compile(List<Path> paths) throws IOException {
    Path classes = Files.createTempDirectory(folder, "classes");
    String place = classes.toString();
    var arguments =
        new ArrayList<>(List.of("-proc:none", "-encoding", "UTF-8", "-cp", place, "-d", place));
    paths.forEach(path -> arguments.add(path.toString()));
    var printed = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, printed, printed, arguments.toArray(String[]::new));
    assertThat(status).as(printed.toString(UTF_8)).isZero();
    return classes;
  }

  private static String run(Path classes, String mainClass) throws Exception {
    var printed = new ByteArrayOutputStream();
    PrintStream out = System.out;
    try (var loader =
        new URLClassLoader(
            new URL[] {classes.toUri().toURL()}, ClassLoader.getPlatformClassLoader())) {
      System.setOut(new PrintStream(printed, true, UTF_8));
      var main = Class.forName(mainClass, true, loader).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) new String[0]);
    } finally {
      System.setOut(out);
    }
    return printed.toString(UTF_8);
  }
}

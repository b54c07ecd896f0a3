package dev.yomi.bundler;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Writer;
import java.lang.reflect.InvocationTargetException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** A seed's program without the guesses that do not compile, and what it prints. */
record GeneratedProgram(Map<String, List<String>> files, String output) {
  static GeneratedProgram of(long seed) throws Exception {
    var generator = new ProgramGenerator(seed);
    while (true) {
      Map<String, List<String>> files = generator.next();
      // With some shapes of overriding, javac writes calls that the JVM will not link.
      Optional<String> output = compile(files).flatMap(classes -> run(classes, "r.Main"));
      if (output.isPresent()) {
        return new GeneratedProgram(files, output.get());
      }
    }
  }

  /** Writes the sources into a folder, bundles them, and returns what the bundle prints. */
  String outputOfBundle(Path folder, boolean compact) throws Exception {
    Path sources = Files.createDirectories(folder.resolve("sources"));
    for (var file : files.entrySet()) {
      Files.write(sources.resolve(file.getKey() + ".java"), file.getValue());
    }
    Bundle bundle =
        Bundler.create()
            .sources(List.of(sources))
            .compact(compact)
            .bundleMain("r.Main", folder.resolve("Player.java"));
    return compile(Map.of("Player", List.of(bundle.text())))
        .flatMap(classes -> run(classes, "Player"))
        .orElse("The bundle failed.");
  }

  /** Blanks the guesses that have errors until none has; empty if only other lines have. */
  private static Optional<Map<String, byte[]>> compile(Map<String, List<String>> files)
      throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    try (var disk = javac.getStandardFileManager(null, null, UTF_8)) {
      disk.setLocation(StandardLocation.CLASS_PATH, List.of());
      for (boolean blanked = true; blanked; ) {
        Map<String, byte[]> classes = new HashMap<>();
        var errors = new DiagnosticCollector<JavaFileObject>();
        List<JavaFileObject> sources = new ArrayList<>();
        files.forEach((name, lines) -> sources.add(source(name, String.join("\n", lines))));
        var options = List.of("-proc:none", "-nowarn", "-Xmaxerrs", "1000");
        if (javac
            .getTask(Writer.nullWriter(), inMemory(disk, classes), errors, options, null, sources)
            .call()) {
          return Optional.of(classes);
        }
        blanked = false;
        for (var error : errors.getDiagnostics()) {
          if (error.getKind() == Diagnostic.Kind.ERROR) {
            List<String> lines = files.get(error.getSource().toUri().getPath().substring(1));
            int at = (int) error.getLineNumber() - 1;
            if (at < lines.size() && lines.get(at).endsWith(ProgramGenerator.OPTIONAL)) {
              lines.set(at, "");
              blanked = true;
            }
          }
        }
      }
    }
    return Optional.empty();
  }

  private static JavaFileObject source(String name, String text) {
    return new SimpleJavaFileObject(URI.create("source:/" + name), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }

      @Override
      public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
      }
    };
  }

  private static JavaFileManager inMemory(JavaFileManager disk, Map<String, byte[]> classes) {
    return new ForwardingJavaFileManager<>(disk) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
        return new SimpleJavaFileObject(URI.create("class:/" + name), kind) {
          @Override
          public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
              @Override
              public void close() {
                classes.put(name, toByteArray());
              }
            };
          }
        };
      }
    };
  }

  /** What a main class prints; empty if it throws. */
  private static Optional<String> run(Map<String, byte[]> classes, String mainClass) {
    var loader =
        new ClassLoader(ClassLoader.getPlatformClassLoader()) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] bytes = classes.get(name);
            return bytes == null
                ? super.findClass(name)
                : defineClass(name, bytes, 0, bytes.length);
          }
        };
    var printed = new ByteArrayOutputStream();
    PrintStream out = System.out;
    try {
      System.setOut(new PrintStream(printed, true, UTF_8));
      var main = loader.loadClass(mainClass).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) new String[0]);
      return Optional.of(printed.toString(UTF_8));
    } catch (InvocationTargetException e) {
      return Optional.empty();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(mainClass + " cannot be started", e);
    } finally {
      System.setOut(out);
    }
  }
}

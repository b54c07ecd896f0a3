package dev.yomi.product;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Small modular programs, compiled and run with Yomi on the module path. */
@Tag("slow")
class ModulePathTest {
  private static final Path PROGRAMS = Path.of("src/test/resources/modular");

  @TempDir Path folder;

  private record Outcome(int status, String text) {
    String textOfSuccess() {
      assertThat(status).as(text).isZero();
      return text;
    }
  }

  @Test
  void aSearchRunsInAHiddenClass() throws Exception {
    compile("counting", modulePath()).textOfSuccess();
    assertThat(run(modulePath(), "counting/counting.Count").textOfSuccess().lines())
        .containsExactly("steps: 3", "called from a hidden class: true");
  }

  @Test
  void anInternalPackageCannotBeImported() throws Exception {
    Outcome outcome = compile("prying", modulePath());
    assertThat(outcome.status()).isNotZero();
    assertThat(outcome.text())
        .contains("package.not.visible: dev.yomi.search.internal")
        .contains("package.not.visible: dev.yomi.learn.internal")
        .contains("package.not.visible: dev.yomi.arena.internal.io");
  }

  @Test
  void everyPackageIsExportedUnlessOnlyYomiUsesIt() {
    assertThat(finder().findAll())
        .map(module -> module.descriptor())
        .filteredOn(module -> module.name().startsWith("dev.yomi.") && !module.isAutomatic())
        .hasSize(6)
        .allSatisfy(
            module ->
                assertThat(module.exports())
                    .filteredOn(exported -> !exported.isQualified())
                    .map(exported -> exported.source())
                    .containsExactlyInAnyOrderElementsOf(
                        module.packages().stream()
                            .filter(
                                name ->
                                    !name.matches(
                                        ".*\\.(internal|arena\\.command|cli\\.\\w+)\\b.*"))
                            .toList()));
  }

  @Test
  void theCommandsFindAModulesBotAndTheirOwnResources() throws Exception {
    compile("witch", modulePath()).textOfSuccess();
    assertThat(run(modulePath(), "witch/witch.Checks").textOfSuccess()).contains("checked");

    yomi("play witchbrew resting --seed 1 --html match.html").textOfSuccess();
    assertThat(folder.resolve("match.html")).content(UTF_8).contains("<script", "resting");

    yomi("arena witchbrew resting resting:nodes=5 --games 2 --out r.jsonl").textOfSuccess();
    yomi("report r.jsonl --html report.html").textOfSuccess();

    yomi("bundle witchbrew resting --source witch -o Player.java").textOfSuccess();
    assertThat(folder.resolve("Player.java")).content(UTF_8).contains("class RestingBot");

    assertThat(yomi("new mine --game mine --kind turns").text()).contains("on the class path");
    assertThat(folder.resolve("mine")).doesNotExist();
  }

  @Test
  void aFrozenBotKeepsItsOwnClasses() throws Exception {
    compile("witch", modulePath()).textOfSuccess();
    yomi("freeze witchbrew resting --as old").textOfSuccess();
    Path source = folder.resolve("witch/RestingBot.java");
    Files.writeString(source, Files.readString(source).replace("\"REST\"", "\"WAIT\""));
    recompile(source.getParent(), modulePath()).textOfSuccess();

    yomi("play witchbrew frozen:old resting --seed 1 --record match.jsonl").textOfSuccess();
    assertThat(folder.resolve("match.jsonl")).content(UTF_8).contains("\"REST\"", "\"WAIT\"");
  }

  private Outcome yomi(String command) throws Exception {
    return run(modulePath(), "dev.yomi.cli/dev.yomi.cli.Yomi", command.split(" "));
  }

  /** Copies a program's sources into the folder, and compiles them into its {@code classes}. */
  private Outcome compile(String program, String modulePath) throws IOException {
    Path sources = Files.createDirectory(folder.resolve(program));
    try (Stream<Path> files = Files.list(PROGRAMS.resolve(program))) {
      for (Path file : files.toList()) {
        Files.copy(file, sources.resolve(file.getFileName().toString().replace(".txt", "")));
      }
    }
    return recompile(sources, modulePath);
  }

  private Outcome recompile(Path sources, String modulePath) throws IOException {
    String classes = folder.resolve("classes").toString();
    var arguments = new ArrayList<>(List.of("-XDrawDiagnostics", "-p", modulePath, "-d", classes));
    try (Stream<Path> files = Files.list(sources)) {
      files.forEach(file -> arguments.add(file.toString()));
    }
    var notes = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, notes, notes, arguments.toArray(String[]::new));
    return new Outcome(status, notes.toString(UTF_8));
  }

  private Outcome run(String modulePath, String main, String... arguments) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String path = "classes" + File.pathSeparator + modulePath;
    var builder = new ProcessBuilder(java, "-XX:TieredStopAtLevel=1", "-p", path, "-m", main);
    builder.command().addAll(List.of(arguments));
    builder.environment().remove("CLASSPATH");
    Process process = builder.directory(folder.toFile()).redirectErrorStream(true).start();
    String text = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Outcome(process.waitFor(), text);
  }

  /** The command line, a game, and what they require, without the libraries of these tests. */
  private static String modulePath() {
    ModuleFinder finder = finder();
    Set<String> names = new HashSet<>();
    Deque<String> open = new ArrayDeque<>(List.of("dev.yomi.cli", "dev.yomi.games.witchbrew"));
    while (!open.isEmpty()) {
      finder
          .find(open.remove())
          .filter(module -> names.add(module.descriptor().name()))
          .ifPresent(module -> module.descriptor().requires().forEach(r -> open.add(r.name())));
    }
    return names.stream().map(ModulePathTest::locationOf).collect(joining(File.pathSeparator));
  }

  private static String locationOf(String module) {
    return Path.of(finder().find(module).orElseThrow().location().orElseThrow()).toString();
  }

  /** Finds modules on this JVM's class path: jars under "mvn verify", else folders of classes. */
  private static ModuleFinder finder() {
    return ModuleFinder.of(
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(Path::of)
            .filter(
                entry ->
                    Files.isRegularFile(entry) || Files.exists(entry.resolve("module-info.class")))
            .toArray(Path[]::new));
  }
}

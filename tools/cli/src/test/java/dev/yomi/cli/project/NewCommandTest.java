package dev.yomi.cli.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.arena.Catalog;
import dev.yomi.cli.Yomi;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is refused, and awkward names. {@code .ci/tutorial} runs a project of each kind. */
class NewCommandTest {
  @TempDir Path folder;

  private static String refusal(Path project, String game, String kind) {
    var err = new ByteArrayOutputStream();
    var both = new PrintStream(err, true, UTF_8);
    String[] args = {"new", project.toString(), "--game=" + game, "--kind", kind};
    assertThat(Yomi.run(InputStream.nullInputStream(), both, both, args)).isEqualTo(2);
    assertThat(err.toString(UTF_8)).hasLineCount(1);
    return err.toString(UTF_8);
  }

  @Test
  void refusesAFolderThatIsNotEmptyAndAFile() throws IOException {
    Path notes = Files.writeString(folder.resolve(".notes"), "mine");
    assertThat(refusal(folder, "go", "turns")).contains("is not empty", ".notes");
    assertThat(refusal(notes, "go", "turns")).contains("is not a folder");
    assertThat(refusal(notes.resolve("below"), "go", "turns")).contains("cannot write");
    assertThat(folder.toFile().list()).containsExactly(".notes");
    assertThat(notes).hasContent("mine");
  }

  @Test
  void refusesAPathThatJavaCannotLoadFrom() {
    for (String name : List.of("a" + File.pathSeparator + "b", "wow!", "wow!/inner")) {
      assertThat(refusal(folder.resolve(name), "go", "solo")).contains("Java cannot run");
    }
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void namesTheKinds() {
    assertThat(refusal(folder, "go", "chess"))
        .contains("RULES, TURNS, SIMULTANEOUS, SOLO, ONESHOT");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "my game", "-x", "_", "../up", "a\"b", "a\nb", "$1", "<b>", "exec:x", "café"})
  void refusesANameThatCannotBeTyped(String name) {
    assertThat(refusal(folder, name, "turns")).contains("letters, digits, - and _");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void refusesALongName() {
    assertThat(refusal(folder, "a".repeat(65), "turns")).contains("up to 64");
  }

  @Test
  void anyOtherNameCompilesAndIsListedAsItWasTyped() throws IOException {
    List<String> names =
        List.of("Mad-Pods_2", "2048", "class", "null", "java", "CON", "dev", "Move", "x-mygame");
    Path classes = folder.resolve("classes");
    List<String> javac = new ArrayList<>(List.of("-proc:none", "-d", classes.toString()));
    List<URL> classPath = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      Path project = folder.resolve("project " + i);
      new ProjectFiles(
              names.get(i), ProjectKind.values()[1 + i % (ProjectKind.values().length - 1)])
          .writeText(project);
      classPath.add(project.resolve("src/main/resources").toUri().toURL());
      try (Stream<Path> files = Files.walk(project)) {
        files.map(Path::toString).filter(file -> file.endsWith(".java")).forEach(javac::add);
      }
    }
    assertThat(folder.resolve("project 0/src/main/java/madpods2")).isDirectory();
    assertThat(folder.resolve("project 5/src/main/java/gamecon")).isDirectory();
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, toArray(javac))).isZero();

    classPath.add(classes.toUri().toURL());
    try (var loader = new URLClassLoader(classPath.toArray(URL[]::new))) {
      Catalog catalog = Catalog.load(loader);
      assertThat(catalog.gameNames()).containsExactlyInAnyOrderElementsOf(names);
      for (String name : names) {
        assertThat(catalog.findGame(name)).isPresent();
        assertThat(catalog.bots(name)).singleElement().matches(bot -> bot.name().equals("first"));
      }
    }
  }

  private static String[] toArray(List<String> words) {
    return words.toArray(String[]::new);
  }
}

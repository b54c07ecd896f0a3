package dev.yomi.product.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the docs true: the build compiles and runs their Java, and their links lead somewhere. */
class DocsTest {
  private static final Path ROOT = Path.of("../..");
  private static final Pattern JAVA_BLOCK =
      Pattern.compile("(?:<!-- from: (\\S+) -->\\s*)?```java\\n(.*?)```", Pattern.DOTALL);
  private static final Pattern LOCAL_LINK =
      Pattern.compile("\\]\\((?!https?:)([^)#]*)(?:#([^)]*))?\\)");
  private static final Pattern CODE_BLOCK = Pattern.compile("```.*?```", Pattern.DOTALL);

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
      return Stream.concat(
              Stream.of(ROOT.resolve("README.md"), ROOT.resolve("CHANGELOG.md")),
              docs.filter(page -> page.toString().endsWith(".md")))
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void javaIsQuotedFromASourceFile(Path page) throws IOException {
    for (Matcher block = JAVA_BLOCK.matcher(Files.readString(page)); block.find(); ) {
      assertThat(block.group(1)).as("the 'from' comment of%n%s", block.group(2)).isNotNull();
      assertThat(stripped(Files.readString(ROOT.resolve(block.group(1)))))
          .containsSubsequence(stripped(block.group(2)));
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadSomewhere(Path page) throws IOException {
    for (Matcher link = LOCAL_LINK.matcher(Files.readString(page)); link.find(); ) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertThat(target).exists();
      if (link.group(2) != null) {
        assertThat(anchors(target)).as("the headings of %s", target).contains(link.group(2));
      }
    }
  }

  /** Bash, cmd and PowerShell agree on little more than double quotes. */
  @Test
  void commandsWorkInEveryShell() throws IOException {
    Pattern ofOneShell = Pattern.compile("['<>|&$(]|\\\\$|^\\w+=|\\s-D\\w+\\.");
    try (Stream<Path> pages =
        Stream.concat(Stream.of(Path.of("../../README.md")), Files.list(Path.of("../../docs")))) {
      for (Path page :
          pages.filter(file -> file.toString().matches(".*(?<!performance|spark)\\.md")).toList()) {
        Matcher block = Pattern.compile("(?s)```sh\n(.*?)```").matcher(Files.readString(page));
        while (block.find()) {
          assertThat(
                  block
                      .group(1)
                      .lines()
                      .map(
                          line ->
                              line.replaceAll("\"[^\"$]*\"|(?<=yomi .{0,200}) #.*", "").strip()))
              .as("%s", page)
              .noneMatch(
                  line ->
                      (ofOneShell.matcher(line).find() || line.contains("#"))
                          && !line.contains(".ci/"));
        }
      }
    }
  }

  @Test
  void theIndexListsEveryPage() throws IOException {
    String index = Files.readString(ROOT.resolve("docs/README.md"));
    assertThat(pages())
        .map(page -> ROOT.resolve("docs").relativize(page).toString().replace('\\', '/'))
        .filteredOn(name -> !name.endsWith("README.md"))
        .allSatisfy(name -> assertThat(index).contains("](" + name + ")"));
  }

  /** The anchors that GitHub gives a page's headings. */
  private static List<String> anchors(Path page) throws IOException {
    return CODE_BLOCK
        .matcher(Files.readString(page))
        .replaceAll("")
        .lines()
        .filter(line -> line.startsWith("#"))
        .map(heading -> heading.replaceAll("[^\\p{L}\\p{N}_ -]", "").strip())
        .map(words -> words.toLowerCase(Locale.ROOT).replace(' ', '-'))
        .toList();
  }

  private static List<String> stripped(String code) {
    return code.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
  }
}

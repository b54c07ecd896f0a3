package dev.yomi.product.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.yomi.cli.Yomi;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;

/** What a {@code yomi} command printed, and its exit status. */
record Ran(int status, String out, String err) {
  static Ran yomi(String... args) {
    return withInput("", args);
  }

  static Ran withInput(String input, String... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Yomi.run(
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8),
            args);
    return new Ran(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Compiles a bundle alone, and runs it in a JVM of its own. */
  static Ran bundle(Path source, String input) throws Exception {
    String classes = source.resolveSibling("classes").toString();
    var notes = new ByteArrayOutputStream();
    String[] javac = {
      "-proc:none", "-encoding", "UTF-8", "-cp", classes, "-d", classes, source.toString()
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, notes, notes, javac)).isZero();
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Path out = source.resolveSibling("out");
    Path err = source.resolveSibling("err");
    Process process =
        new ProcessBuilder(java, "-XX:TieredStopAtLevel=1", "-cp", classes, "Player")
            .redirectInput(Files.writeString(source.resolveSibling("in"), input).toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    return new Ran(process.waitFor(), Files.readString(out), Files.readString(err));
  }

  /** The words that start {@code yomi} in a JVM of its own. */
  static List<String> launcher() {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return List.of(
        java,
        "-XX:TieredStopAtLevel=1",
        "-cp",
        System.getProperty("java.class.path"),
        Yomi.class.getName());
  }

  /** Stdout of a command that must have succeeded without a word on stderr. */
  String quietOutput() {
    assertThat(err).isEmpty();
    assertThat(status).isZero();
    return out;
  }

  /** The same with an empty stderr, which must have held just these lines. */
  Ran noting(String... lines) {
    assertThat(err.lines()).containsExactly(lines);
    return new Ran(status, out, "");
  }

  JsonNode json() throws IOException {
    assertThat(quietOutput()).hasLineCount(1);
    return new ObjectMapper().readTree(out);
  }
}

package dev.yomi.benchmarks;

import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Starts a C++ program or its Java twin, and reads the numbers that it prints. */
final class Programs {
  private static final Pattern FIELD = Pattern.compile("\"(\\w+)\":(-?[0-9.]+)");

  private Programs() {}

  /** Compiles a resource with {@code g++}, into a file that goes when the JVM ends. */
  static String compile(String resource) throws IOException, InterruptedException {
    Path source = Files.createTempFile("yomi", ".cpp");
    Path program = Files.createTempFile("yomi", ".exe");
    program.toFile().deleteOnExit();
    try {
      Files.write(source, Resources.toByteArray(Resources.getResource(Programs.class, resource)));
      run(
          List.of(
              "g++",
              "-std=c++17",
              "-O3",
              "-march=native",
              "-o",
              program.toString(),
              source.toString()));
    } finally {
      Files.delete(source);
    }
    return program.toString();
  }

  /** The command that starts a JVM like a judge's, with these options and main class. */
  static List<String> java(String... rest) {
    String launcher = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return join(List.of(launcher, "-Xmx768m"), List.of(rest));
  }

  /** The command that starts a twin, to which its arguments can be added. */
  static List<String> twin(Twin twin, String... options) {
    String classPath = System.getProperty("java.class.path");
    return join(java(options), List.of("-cp", classPath, Twin.class.getName(), twin.toString()));
  }

  static List<String> join(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  /** Runs a command, and returns the numbers in the JSON that it prints. */
  static Map<String, Double> run(List<String> command) throws IOException, InterruptedException {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(command + " failed: " + output);
    }
    Map<String, Double> numbers = new HashMap<>();
    for (Matcher field = FIELD.matcher(output); field.find(); ) {
      numbers.put(field.group(1), Double.parseDouble(field.group(2)));
    }
    return numbers;
  }
}

package dev.yomi.benchmarks;

import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compiles {@code beam.cpp} with {@code g++}, and times it. */
final class CppYardstick {
  private static final Pattern REPORT =
      Pattern.compile("\"children\":(\\d+),.*\"perSecond\":(\\d+)");
  // Width times repeats: about three seconds of searching.
  private static final int WORK = 1_000_000;

  private final Path program;

  CppYardstick() throws IOException, InterruptedException {
    Path source = Files.createTempFile("beam", ".cpp");
    program = Files.createTempFile("beam", ".exe");
    program.toFile().deleteOnExit();
    try {
      Files.write(
          source, Resources.toByteArray(Resources.getResource(CppYardstick.class, "beam.cpp")));
      run("g++", "-std=c++17", "-O3", "-march=native", "-o", "" + program, "" + source);
    } finally {
      Files.delete(source);
    }
  }

  /** The median milliseconds of a search. */
  double millis(int width) throws IOException, InterruptedException {
    String output =
        run(program.toString(), "" + width, "" + BeamYardstick.DEPTH, "" + WORK / width);
    Matcher report = REPORT.matcher(output);
    if (!report.find()) {
      throw new IOException("beam.cpp printed: " + output);
    }
    return 1000 * Double.parseDouble(report.group(1)) / Double.parseDouble(report.group(2));
  }

  private static String run(String... command) throws IOException, InterruptedException {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(command[0] + " failed: " + output);
    }
    return output;
  }
}

package dev.yomi.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** A program on core 0 whose answers are timed, along with what its threads did meanwhile. */
final class TimedProgram implements AutoCloseable {
  private final long started = System.nanoTime();
  private final Process process;
  private final Writer in;
  private final BufferedReader out;
  private boolean hasAnswered;

  /**
   * One answer.
   *
   * @param busy the processor time of each kind of thread in milliseconds, right to a kernel's tick
   */
  record Answer(String text, double millis, Map<String, Double> busy) {
    /** Where the time went. What no thread used went to the host or to other programs. */
    String causes() {
      var causes = new StringBuilder();
      busy.forEach(
          (kind, used) -> causes.append(String.format(Locale.ROOT, "%s %.1f, ", kind, used)));
      double rest = millis - busy.values().stream().mapToDouble(used -> used).sum();
      return causes + String.format(Locale.ROOT, "host %.1f", Math.max(0, rest));
    }
  }

  TimedProgram(List<String> command) throws IOException {
    process =
        new ProcessBuilder(Programs.join(List.of("taskset", "-c", "0"), command))
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    in = process.outputWriter(UTF_8);
    out = process.inputReader(UTF_8);
  }

  /** Sends a turn's lines, and waits for one line. The first answer's time includes starting. */
  Answer ask(List<String> input) throws IOException {
    Map<String, Double> before = hasAnswered ? busyMillis() : Map.of();
    in.write(String.join("\n", input) + "\n");
    long sent = hasAnswered ? System.nanoTime() : started;
    in.flush();
    String text = out.readLine();
    double millis = (System.nanoTime() - sent) / 1e6;
    if (text == null) {
      throw new IOException("the program ended without answering " + input);
    }
    hasAnswered = true;
    Map<String, Double> busy = busyMillis();
    busy.replaceAll((kind, used) -> used - before.getOrDefault(kind, 0.0));
    return new Answer(text, millis, busy);
  }

  private Map<String, Double> busyMillis() {
    Map<String, Double> busy = new TreeMap<>();
    File[] threads = new File("/proc/" + process.pid() + "/task").listFiles();
    for (File thread : Objects.requireNonNullElse(threads, new File[0])) {
      try {
        String name = Files.readString(Path.of(thread + "/comm"));
        String nanos = Files.readString(Path.of(thread + "/schedstat")).split(" ", -1)[0];
        String kind =
            name.contains("Compiler") ? "JIT" : name.startsWith("VM Thread") ? "GC" : "bot";
        busy.merge(kind, Long.parseLong(nanos) / 1e6, Double::sum);
      } catch (IOException e) {
        // The thread has just ended.
      }
    }
    return busy;
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}

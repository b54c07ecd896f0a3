package dev.yomi.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Runs a C++ program and the forms of its twin in turn on one core, and prints their ratios. */
final class TwinComparison {
  private static final int ROUNDS = 5;
  private static final List<String> ONE_CORE = List.of("taskset", "-c", "0");

  private TwinComparison() {}

  /** The arguments go to both sides. Only the C++ takes the repeats, to run for about a second. */
  static void run(Twin twin, List<String> arguments, List<String> repeats) throws Exception {
    List<String> cpp =
        Programs.join(List.of(Programs.compile(twin + ".cpp")), Programs.join(arguments, repeats));
    Map<String, List<String>> forms = new LinkedHashMap<>();
    String wanted = System.getProperty("forms", "plain,fast,parallel,bundled,hand");
    for (String form : twin.forms(List.of(wanted.split(",", -1)))) {
      forms.put(form, Programs.join(command(twin, form), arguments));
    }
    // By form, the warm ratios and then the cold ones.
    double[][][] ratios = new double[forms.size()][2][ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      double speed = number(Programs.run(Programs.join(ONE_CORE, cpp)), "perSecond");
      int form = 0;
      for (List<String> command : forms.values()) {
        Map<String, Double> printed = Programs.run(Programs.join(ONE_CORE, command));
        ratios[form][0][round] = number(printed, "perSecond") / speed;
        ratios[form++][1][round] = number(printed, "coldPerSecond") / speed;
      }
    }
    System.out.println(
        twin + " " + arguments + " (C++ = 1; median and range of " + ROUNDS + " rounds)");
    int form = 0;
    for (String name : forms.keySet()) {
      System.out.printf(
          "  %-9s warm %s  cold %s%n", name, median(ratios[form][0]), median(ratios[form++][1]));
    }
  }

  /**
   * "parallel" is the fast form under the launcher's collector, and "bundled" that form bundled.
   */
  private static List<String> command(Twin twin, String form) throws Exception {
    return switch (form) {
      case "parallel" -> Programs.twin(twin, "-XX:+UseParallelGC");
      case "bundled" -> Programs.java("-cp", bundle(twin), "Main");
      default -> Programs.twin(twin, "-Dform=" + form);
    };
  }

  /** Bundles and compiles a twin, and returns the folder of its classes. */
  private static String bundle(Twin twin) throws Exception {
    Path module = Path.of(System.getProperty("yomi.benchmarks", "tools/benchmarks"));
    Path folder = Files.createDirectories(module.resolve("target/bundled/" + twin));
    String file = folder.resolve("Main.java").toString();
    String classPath = System.getProperty("java.class.path");
    String sources = module.resolve("src/main/java").toString();
    Programs.run(
        Programs.java(
            "-cp",
            classPath,
            "dev.yomi.cli.Yomi",
            "bundle",
            "--main",
            twin.mainClass.getName(),
            "--source",
            sources,
            "-o",
            file));
    Programs.run(Programs.java("-m", "jdk.compiler/com.sun.tools.javac.Main", file));
    return folder.toString();
  }

  private static double number(Map<String, Double> printed, String name) {
    return Objects.requireNonNull(printed.get(name), name);
  }

  private static String median(double[] ratios) {
    Arrays.sort(ratios);
    return String.format(
        Locale.ROOT, "%.2f (%.2f to %.2f)", ratios[ROUNDS / 2], ratios[0], ratios[ROUNDS - 1]);
  }
}

package dev.yomi.cli.checkout;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/**
 * Builds a checkout's jar if a source has changed, and prints the name of the copy to run. {@code
 * yomi.cmd} compiles this file alone, so it uses only the JDK.
 */
public final class CheckoutBuild {
  private static final List<String> MODULES =
      List.of(
          "core",
          "games-witchbrew",
          "games-codealamode",
          "tools/arena",
          "tools/bundler",
          "tools/cli",
          "examples");

  private final Path root;
  private final Path jar;
  private final Path work;

  private CheckoutBuild(Path root) {
    this.root = root;
    jar = root.resolve("examples/target/yomi.jar");
    work = root.resolve("examples/target/launcher");
  }

  /** Takes the checkout's folder. */
  public static void main(String[] args) throws InterruptedException {
    try {
      System.out.println(new CheckoutBuild(Path.of(args[0])).currentCopy());
    } catch (IOException e) {
      System.err.println("yomi: " + e.getMessage());
      System.exit(2);
    }
  }

  private String currentCopy() throws IOException, InterruptedException {
    Files.createDirectories(work);
    try (var channel =
        FileChannel.open(
            work.resolve("windows.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      FileLock lock = channel.lock();
      try (lock) {
        // Listed before the build, so that an edit made meanwhile brings another.
        Map<String, String> changed = new HashMap<>();
        for (String module : MODULES) {
          String listing = listing(module);
          if (!Files.exists(listingFile(module))
              || !Files.readString(listingFile(module)).equals(listing)) {
            changed.put(module, listing);
          }
        }
        if (!changed.isEmpty() || !Files.exists(jar)) {
          build(changed);
        }
        return copy();
      }
    }
  }

  /** Any difference counts, so a file that is deleted, or restored with its old date, does too. */
  private String listing(String module) throws IOException {
    List<String> places =
        new ArrayList<>(List.of("pom.xml", module + "/pom.xml", module + "/src/main"));
    if (module.equals("tools/cli")) {
      places.add("tools/templates/src");
    }
    StringBuilder listing = new StringBuilder();
    for (String place : places) {
      // The walk has each file's attributes at hand, where asking again would open the file.
      BiPredicate<Path, BasicFileAttributes> lister =
          (file, about) -> {
            if (about.isRegularFile()) {
              listing
                  .append(root.relativize(file))
                  .append(' ')
                  .append(about.size())
                  .append(' ')
                  .append(about.lastModifiedTime().toMillis())
                  .append('\n');
            }
            return false;
          };
      try (Stream<Path> none = Files.find(root.resolve(place), Integer.MAX_VALUE, lister)) {
        none.forEach(file -> {});
      }
    }
    return listing.toString();
  }

  private Path listingFile(String module) {
    return work.resolve(module.replace('/', '-') + ".txt");
  }

  private void build(Map<String, String> changed) throws IOException, InterruptedException {
    System.err.println("yomi: building " + jar);
    // Maven goes by dates, and leaves the copy of a deleted file, so a changed module starts
    // afresh.
    for (String module : changed.keySet()) {
      Files.deleteIfExists(listingFile(module));
      deleteTree(root.resolve(module + "/target/classes"));
    }
    Process maven =
        new ProcessBuilder("cmd", "/c", "mvn -B -q -Dmaven.test.skip=true -pl examples -am package")
            .directory(root.toFile())
            .redirectErrorStream(true)
            .start();
    maven.getOutputStream().close();
    byte[] said = maven.getInputStream().readAllBytes();
    if (maven.waitFor() != 0) {
      System.err.write(said);
      throw new IOException("the build failed; it needs Maven (mvn) on the PATH");
    }
    for (var module : changed.entrySet()) {
      Files.writeString(listingFile(module.getKey()), module.getValue());
    }
    Files.setLastModifiedTime(jar, FileTime.from(Instant.now()));
  }

  private static void deleteTree(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }

  /** Windows cannot replace a jar that is running, so each build is run from a copy of its own. */
  private String copy() throws IOException {
    String name = "yomi-" + Files.getLastModifiedTime(jar).toMillis() + ".jar";
    if (!Files.exists(work.resolve(name))) {
      try (var older = Files.newDirectoryStream(work, "yomi-*.jar")) {
        older.forEach(unlessRunning -> unlessRunning.toFile().delete());
      }
      Path draft = Files.copy(jar, work.resolve("draft"), StandardCopyOption.REPLACE_EXISTING);
      Files.move(draft, work.resolve(name));
    }
    return name;
  }
}

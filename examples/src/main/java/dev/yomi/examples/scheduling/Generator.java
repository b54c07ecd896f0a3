package dev.yomi.examples.scheduling;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Writes ten cases into the folder that is named, as a contest's generator would. */
public final class Generator {
  private Generator() {}

  public static void main(String[] args) throws IOException {
    Path folder = Files.createDirectories(Path.of(args.length > 0 ? args[0] : "in"));
    for (int seed = 0; seed < 10; seed++) {
      Files.write(
          folder.resolve("000" + seed + ".txt"),
          Problem.generate(seed),
          StandardOpenOption.CREATE_NEW);
    }
  }
}

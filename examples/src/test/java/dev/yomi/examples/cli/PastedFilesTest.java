package dev.yomi.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Turns that release 0.1.0 echoed, copied together with a stray number. */
class PastedFilesTest {
  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r"})
  void eachGetsItsAnswer(String lineEnd) throws IOException {
    String folder = System.getProperty("yomi.referenceData");
    assumeTrue(folder != null, "no reference data");
    String text = Files.readString(Path.of(folder, "faults/files/echo-after-number.txt"));
    Ran ran = Ran.withInput(text.replace("\n", lineEnd), "bot", "witchbrew", "beam");
    assertThat(ran.status()).isZero();
    assertThat(ran.out()).hasLineCount(2);
  }
}

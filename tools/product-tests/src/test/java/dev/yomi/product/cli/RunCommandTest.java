package dev.yomi.product.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class RunCommandTest {
  static final class Program {
    private Program() {}

    public static void main(String[] args) {
      if (args.length == 0) {
        throw new IllegalStateException("nothing to print");
      }
      new Thread(() -> System.out.println(List.of(args))).start();
    }
  }

  @Test
  void passesEveryArgumentOnAndWaitsForTheProgramsThreads() {
    Ran ran = Ran.yomi("run", Program.class.getName(), "--help", "-x", "a b", "--version", "@f");
    assertThat(ran.quietOutput()).isEqualToIgnoringNewLines("[--help, -x, a b, --version, @f]");
  }

  @Test
  void aProgramThatThrowsShowsItsTrace() {
    Ran ran = Ran.yomi("run", Program.class.getName());
    assertThat(ran.status()).isEqualTo(1);
    assertThat(ran.err()).startsWith("java.lang.IllegalStateException: nothing to print");
  }

  @Test
  void refusesWhatCannotBeRun() {
    assertThat(Contest.refusal(Ran.yomi("run", "Tester"))).contains("no class Tester", "package");
    assertThat(Contest.refusal(Ran.yomi("run", "java.lang.String"))).contains("has no method");
  }
}

package dev.yomi.bot;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.reflect.ClassPath;
import com.google.common.testing.NullPointerTester;
import dev.yomi.check.AnnealingCheck;
import dev.yomi.check.RefereeCheck;
import dev.yomi.check.StateCheck;
import dev.yomi.game.Drawing;
import dev.yomi.game.Event;
import dev.yomi.game.Round;
import dev.yomi.search.Budget;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Passes null to each argument of every public method, in the packages for bots and games. */
class NullArgumentsTest {
  private static final Set<String> PACKAGES =
      Set.of("dev.yomi.bot", "dev.yomi.game", "dev.yomi.check");

  private final CountingBots bots = new CountingBots();
  private final Parameters parameters = Parameters.of(bots).with("nodes=1");
  private final List<Object> samples =
      List.of(
          parameters,
          CountingBots.FACTOR,
          BotRunner.of(bots, parameters),
          Input.of("1 2 3\n".repeat(20)),
          new InputException(""),
          PredictionCheck.ignoring(),
          TimeLimits.CODINGAME,
          new Turn(1, Input.of(""), Budget.children(1), () -> 0, line -> {}),
          new Drawing(1, 1),
          new Drawing(1, 1).circle(0, 0, 1),
          Event.of(0, 1, ""),
          Round.of(List.of(0), 0),
          AnnealingCheck.standard(),
          RefereeCheck.standard(),
          StateCheck.standard());

  static Stream<Class<?>> publicClasses() throws IOException {
    return ClassPath.from(Bot.class.getClassLoader()).getAllClasses().stream()
        .filter(info -> PACKAGES.contains(info.getPackageName()))
        .<Class<?>>map(ClassPath.ClassInfo::load)
        .filter(
            type ->
                Modifier.isPublic(type.getModifiers()) && !Modifier.isAbstract(type.getModifiers()))
        .filter(type -> type.getProtectionDomain().equals(Bot.class.getProtectionDomain()));
  }

  @ParameterizedTest
  @MethodSource("publicClasses")
  void nullIsRefused(Class<?> type) {
    var tester =
        new NullPointerTester()
            .setDefault(BotFactory.class, bots)
            .setDefault(Parameters.class, parameters)
            .setDefault(Input.class, Input.of("Ann\n1"))
            .setDefault(Drawing.class, new Drawing(1, 1))
            .setDefault(String.class, "factor");
    tester.testAllPublicConstructors(type);
    tester.testAllPublicStaticMethods(type);
    if (Stream.of(type.getDeclaredMethods())
        .anyMatch(
            m -> Modifier.isPublic(m.getModifiers()) && !Modifier.isStatic(m.getModifiers()))) {
      assertThat(samples)
          .filteredOn(type::isInstance)
          .as("a sample of %s", type)
          .isNotEmpty()
          .allSatisfy(tester::testAllPublicInstanceMethods);
    }
  }
}

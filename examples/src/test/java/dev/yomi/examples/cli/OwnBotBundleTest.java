package dev.yomi.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A user's bot, found through {@code --classpath} and bundled from {@code --source}. */
class OwnBotBundleTest {
  private static final Path CLIMBER = Path.of("src/test/resources/own-bot/Climber.java.txt");
  private static final String INPUT = "7\n19\n88\n";
  private static final String BOT = "climber:width=2,shout=olé,nodes=500,warmup=false";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"", "+ parameters.declared().size()"})
  void answersAsItDoesInYomi(String more) throws Exception {
    Path sources = Files.createDirectories(folder.resolve("my sources"));
    String text = Files.readString(CLIMBER).replace("/* more */", more);
    Path source = Files.writeString(sources.resolve("Climber.java"), text);
    Path services = Files.createDirectories(folder.resolve("my classes/META-INF/services"));
    Files.writeString(services.resolve("dev.yomi.bot.BotFactory"), "mine.Climber\n");
    String classes = folder.resolve("my classes").toString();
    String[] javac = {"-proc:none", "-encoding", "UTF-8", "-d", classes, source.toString()};
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac)).isZero();
    String expected =
        Ran.withInput(INPUT, "--classpath", classes, "bot", "climb", BOT).quietOutput();
    assertThat(expected).hasLineCount(3);

    Path bundle = folder.resolve("Player.java");
    Ran.yomi(
            "--classpath",
            classes,
            "bundle",
            "climb",
            BOT,
            "--compact",
            "--source",
            sources.toString(),
            "-o",
            bundle.toString())
        .quietOutput();
    assertThat(Ran.bundle(bundle, INPUT).quietOutput()).isEqualTo(expected);
  }
}

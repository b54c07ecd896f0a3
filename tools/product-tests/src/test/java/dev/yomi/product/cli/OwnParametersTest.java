package dev.yomi.product.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.MatchPlayer;
import dev.yomi.arena.tuning.Tuner;
import dev.yomi.bot.Bot;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.games.witchbrew.Witchbrew;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A choice of words and a retired parameter, through each command that takes a bot. */
@Tag("slow")
class OwnParametersTest {
  private static final String NOTE = "note: idler ignores its retired parameter beams: use width";

  @TempDir Path folder;

  /** Waits, and says what it was set to. */
  public static final class Idler implements BotFactory {
    static final Parameter<Integer> WIDTH = Parameter.integer("width", 3, 1, 9, "plans kept");
    static final Parameter<String> STYLE =
        Parameter.choice("style", "calm", List.of("calm", "all-in", "007"), "how it plays");

    @Override
    public String game() {
      return "witchbrew";
    }

    @Override
    public String name() {
      return "idler";
    }

    @Override
    public List<Parameter<?>> parameters() {
      return List.of(WIDTH, STYLE);
    }

    @Override
    public Map<String, String> retiredParameters() {
      return Map.of("beams", "use width");
    }

    @Override
    public Bot create(Parameters parameters) {
      return turn -> {
        do {
          turn.input().nextLine("anything");
        } while (turn.input().hasNextLine());
        return "WAIT " + parameters.get(STYLE);
      };
    }
  }

  @BeforeEach
  void listTheBot() throws IOException {
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Files.writeString(services.resolve(BotFactory.class.getName()), Idler.class.getName());
  }

  /** Runs a command, in which {@code %} stands for the test's folder. */
  private Ran yomi(String command) {
    return Ran.withInput(
        "1\n",
        Stream.of(("--classpath % " + command).split(" "))
            .map(word -> word.replace("%", folder.toString()))
            .toArray(String[]::new));
  }

  private Ran noted(String command) {
    return yomi(command).noting(NOTE);
  }

  @Test
  void listShowsTheWordsAndNoRetiredName() {
    assertThat(yomi("list witchbrew").quietOutput())
        .contains("style=calm", "(one of calm, all-in, 007)")
        .doesNotContain("beams");
  }

  @Test
  void bothComeFromTheCommandLineAndFromFiles() throws IOException {
    Files.writeString(
        folder.resolve("old.json"), "{\"parameters\":{\"beams\":7,\"style\":\"all-in\"}}");
    for (String values : List.of("beams=7,style=ALL-IN", "@%/old.json")) {
      assertThat(noted("bot witchbrew idler:warmup=false," + values).quietOutput())
          .isEqualTo("WAIT all-in\n");
    }
    assertThat(yomi("play witchbrew idler:style=wild").err())
        .contains("style must be one of calm, all-in, 007");
  }

  @Test
  void resultsResumeWithOrWithoutARetiredName() throws IOException {
    String rest = " random:nodes=1 --league 1 --out %/results.jsonl --json --games ";
    yomi("arena witchbrew a=idler:nodes=1" + rest + 2).quietOutput();
    JsonNode report = noted("arena witchbrew a=idler:nodes=1,beams=7" + rest + 4).json();
    assertThat(report.get("resumedGames").asInt()).isEqualTo(2);
  }

  @Test
  void tuningStateResumesUnlessItVariedWhatIsRetired() throws IOException {
    Catalog catalog = Catalog.of(List.of(new Witchbrew()), List.of(new Idler()));
    Tuner.builder(catalog, "witchbrew", BotSpec.parse("idler:nodes=1"))
        .games(10)
        .league(1)
        .outputFile(folder.resolve("tuned.json"))
        .build()
        .run(
            (matches, listener) -> {
              listener.finished(0, MatchPlayer.of(catalog).play(matches.get(0)));
              throw new InterruptedException();
            });
    assertThat(Thread.interrupted()).isTrue();
    Path state = folder.resolve("tuned.json.state");
    String older = Files.readString(state).replace("{width=3", "{beams=7, width=3");
    String tune = "tune witchbrew idler:nodes=1 --games 10 --league 1 --out %/tuned.json";

    Files.writeString(state, older.replace("[width]", "[beams, width]"));
    assertThat(yomi(tune).err()).contains("varied beams, which is retired");
    Files.writeString(state, older);
    Ran resumed = yomi(tune);
    assertThat(resumed.status()).isZero();
    assertThat(resumed.err()).hasLineCount(1).contains("sets beams, which is retired and ignored");
  }

  @Test
  void tuningKeepsAChoiceAndDropsARetiredName() throws IOException {
    String tune = "tune witchbrew idler:nodes=1 --games 10 --league 1 --json --out %/tuned.json";
    JsonNode values =
        yomi(tune + " --start style=007,beams=7 --only width,beams")
            .noting(NOTE, "note: the final check can show a gain only with 120 games or more")
            .json()
            .get("parameters");
    assertThat(values.fieldNames()).toIterable().containsExactly("width", "style");
    assertThat(values.get("style").textValue()).isEqualTo("007");
    assertThat(yomi("bot witchbrew idler:warmup=false,@%/tuned.json").quietOutput())
        .isEqualTo("WAIT 007\n");
    assertThat(yomi(tune + " --only style").err()).contains("cannot tune style, a choice of words");
    assertThat(yomi(tune + " --only beams").err()).contains(NOTE, "cannot tune beams: retired");
  }
}

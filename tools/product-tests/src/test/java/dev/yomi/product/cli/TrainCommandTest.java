package dev.yomi.product.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yomi.bot.Bot;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.examples.uttt.Ultimate;
import dev.yomi.learn.Features;
import dev.yomi.learn.Learner;
import dev.yomi.learn.Network;
import dev.yomi.learn.Samples;
import dev.yomi.learn.SelfPlay;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code yomi train}, and what the other commands make of weights. */
@Tag("slow")
class TrainCommandTest {
  private static final Path SHIPPED =
      Path.of("../../examples/src/main/resources/dev/yomi/examples/uttt/weights.safetensors");

  @TempDir Path folder;

  private static List<String> words(Path out, String options) {
    List<String> words = new ArrayList<>(List.of("train", "--out", out.toString()));
    words.addAll(List.of(options.split(" ")));
    return words;
  }

  private static Ran train(Path out, String options) {
    return Ran.yomi(words(out, options).toArray(String[]::new));
  }

  @Test
  void checksAgainstTheWeightsThatTheBotHadAndSaysWhenTheyWereBetter() throws IOException {
    Path out = folder.resolve("my weights.safetensors");
    String options = "uttt learned:nodes=300 --games 20 --check 20 --against uct:nodes=600";
    assertThat(
            train(out, options + " --samples " + folder.resolve("samples"))
                .noting("The final check plays 20 matches with each version")
                .quietOutput())
        .contains(
            "Trained on 20 games",
            "388 features, 96 units",
            "Win rate against uct:nodes=600 on 10 fresh seeds",
            "No gain: the trained weights are worse.",
            "The trained weights are in " + out,
            "Keep playing learned:weights=dev/yomi/examples/uttt/weights.safetensors");
    assertThat(folder.resolve("samples")).isNotEmptyFile();
    String bot = "learned:nodes=50,weights=" + out;
    assertThat(Ran.yomi("play", "uttt", bot, "random").status()).isZero();
  }

  @Test
  void aBotWithNoWeightsYetIsComparedWithAnUntrainedOne() throws IOException {
    Path out = folder.resolve("new");
    String bot = "learned:nodes=30,weights=" + out;
    JsonNode result =
        train(out, "uttt " + bot + " --games 1 --check 4 --json")
            .noting("The final check plays 4 matches with each version")
            .json();
    assertThat(result.get("games").asInt()).isEqualTo(1);
    assertThat(result.at("/check/startWeights").asText()).isEqualTo("untrained");
    assertThat(result.at("/check/against").asText()).isEqualTo("uct");
    assertThat(result.at("/check/improved").asBoolean()).isFalse();
  }

  @Test
  @Timeout(120)
  void aKilledRunAndAnExtendedOneEndWithTheSameWeights() throws Exception {
    Path killed = folder.resolve("killed");
    Path state = folder.resolve("killed.state");
    List<String> command = new ArrayList<>(Ran.launcher());
    command.addAll(words(killed, "uttt learned --games 100000 --check 0 --threads 1"));
    Process process = new ProcessBuilder(command).start();
    try {
      while (!Files.exists(state) && process.isAlive()) {
        Thread.sleep(20);
      }
    } finally {
      process.destroyForcibly().waitFor();
    }
    Ran resumed = train(killed, "uttt learned --games 1000 --check 0");
    assertThat(resumed.err()).contains("Carrying on from " + state);
    assertThat(resumed.out()).contains("1,000 games");

    Path extended = folder.resolve("extended");
    assertThat(train(extended, "uttt learned --games 100 --check 0").status()).isZero();
    assertThat(train(extended, "uttt learned --games 1000 --check 0 --force").status()).isZero();
    assertThat(killed).hasSameBinaryContentAs(extended);

    assertThat(train(killed, "uttt learned --games 500").err()).contains("960 games already");
    assertThat(train(killed, "uttt learned --seed 2").err()).contains("the seed 1, not 2");
    assertThat(killed).hasSameBinaryContentAs(extended);
  }

  @ParameterizedTest
  @CsvSource({
    "uttt uct, must implement Learner",
    "uttt exec:java, a built-in bot is needed",
    "uttt learned --minutes 0, --minutes must be above 0",
    "uttt learned --games 0, --games must be at least 1",
    "uttt learned --threads 0, --threads must be at least 1",
    "uttt learned --against nobody, unknown bot",
    "uttt learned:depth=3, unknown parameter",
    "uttt learned --samples no/such/file, there is no folder"
  })
  void badUsageGetsOneLineAndNoFile(String options, String cause) {
    Ran result = train(folder.resolve("weights"), options);
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).hasLineCount(1).contains(cause);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void everyCommandRefusesWrongWeightsByName() throws IOException {
    Samples<Integer> samples = Samples.of(Features.<Integer>of(5, (n, on) -> on.accept(n)));
    samples.add(1, 1);
    samples.fit(2, 1).write(folder.resolve("small"));
    Files.write(folder.resolve("cut"), Arrays.copyOf(Files.readAllBytes(SHIPPED), 9999));
    String player = folder.resolve("Player.java").toString();
    for (String fault : List.of("small: the network takes 5", "cut: it is cut", "none: no such")) {
      String bot = "learned:weights=" + folder.resolve(fault.substring(0, fault.indexOf(':')));
      for (Ran result :
          List.of(
              Ran.yomi("play", "uttt", bot, "random"),
              Ran.yomi("arena", "uttt", bot, "random"),
              Ran.yomi("tune", "uttt", bot),
              Ran.yomi("bot", "uttt", bot),
              Ran.yomi("bundle", "uttt", bot, "-o", player))) {
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).hasLineCount(1).contains(fault);
      }
    }
  }

  @Test
  void aStoredRunDoesNotResumeWithOtherWeightsUnderTheSameName() throws IOException {
    Path weights = Files.copy(SHIPPED, folder.resolve("weights"));
    String bot = "learned:nodes=20,weights=" + weights;
    String results = folder.resolve("results.jsonl").toString();
    String[] arena = {"arena", "uttt", bot, "random", "--games", "2", "--out", results};
    assertThat(Ran.yomi(arena).status()).isZero();
    assertThat(Ran.yomi(arena).status()).isZero();
    train(weights, "uttt learned --games 1 --check 0 --force");
    assertThat(Ran.yomi(arena).status()).isEqualTo(2);
  }

  @Test
  void aFrozenBotKeepsItsWeights() throws IOException {
    Path weights = Files.copy(SHIPPED, folder.resolve("weights"));
    String bot = "learned:nodes=20,weights=" + weights;
    assertThat(Ran.yomi("freeze", "uttt", bot, "--as", "v1", "--into", folder + "").status())
        .isZero();
    Files.delete(weights);
    String turn = "4 4\n1\n3 3\n";
    assertThat(
            Ran.withInput(turn, "bot", "uttt", "frozen:" + folder.resolve("v1") + ":warmup=false")
                .out())
        .isNotEmpty()
        .isEqualTo(Ran.withInput(turn, "bot", "uttt", "learned:nodes=20,warmup=false").out());
  }

  @Test
  void aProgramOfYourOwnCarriesANetworkThatAConstantNames() throws Exception {
    Path sources = Files.createDirectory(folder.resolve("src"));
    String program =
        """
        import dev.yomi.learn.*;
        class Guess {
          public static void main(String[] args) {
            Features<Integer> features = Features.of(388, (n, on) -> on.accept(n));
            System.out.print(Network.load(%s, features).evaluation(features).applyAsDouble(7));
          }
        }
        """;
    String name = SHIPPED.toString().replace('\\', '/');
    Path player = folder.resolve("Player.java");
    String[] bundle = {
      "bundle", "--main", "Guess", "--source", sources + "", "--unicode", "-o", player + ""
    };
    Files.writeString(sources.resolve("Guess.java"), program.formatted('"' + name + '"'));
    assertThat(Ran.yomi(bundle).quietOutput()).contains("; the weights take ");
    assertThat(Files.readString(player)).hasSizeLessThan(30_000).doesNotContain("Safetensors");
    Features<Integer> features = Features.of(388, (n, on) -> on.accept(n));
    double value = Network.load(name, features).evaluation(features).applyAsDouble(7);
    assertThat(Ran.bundle(player, "").out()).isEqualTo(Double.toString(value));

    String constant = '"' + name + '"';
    for (String computed : List.of("args[0]", constant + " + args.length", constant + ".trim()")) {
      Files.writeString(sources.resolve("Guess.java"), program.formatted(computed));
      assertThat(Ran.yomi(bundle).err()).contains("Guess.java:5", "cannot tell which network");
    }

    String passedOn =
        program
            .formatted("file")
            .replace(
                "main(String[] args) {",
                "main(String[] args) { var all = NAME; show(all); }\n static void show(String file) {")
            .replace("NAME", constant);
    Files.writeString(sources.resolve("Guess.java"), passedOn);
    assertThat(Ran.yomi(bundle).quietOutput()).contains("; the weights take ");
  }

  @Test
  void aTableTrainsAndPlays() throws IOException {
    Path out = folder.resolve("table");
    Path page = folder.resolve("run.html");
    assertThat(train(out, "2048 learned --games 640 --check 0 --html " + page).out())
        .contains("features, n-tuples");
    assertThat(page).content().contains("Mean score in self-play", "640 games");
    assertThat(train(out, "2048 learned --games 704 --check 0 --force").err())
        .contains("Carrying on");
    JsonNode played = Ran.yomi("play", "2048", "learned:nodes=20,weights=" + out, "--json").json();
    assertThat(played.at("/players/0/failure").isNull()).isTrue();
  }

  /** Its features are the same in every position. */
  public static final class Blind implements Learner {
    @Override
    public String game() {
      return "blind";
    }

    @Override
    public String name() {
      return "learned";
    }

    @Override
    public List<Parameter<?>> parameters() {
      return List.of(Parameter.file("weights", "none", "the network"));
    }

    @Override
    public SelfPlay selfPlay() {
      Features<Ultimate> features = Features.of(1, (board, on) -> on.accept(0));
      return SelfPlay.toWin(features, random -> Ultimate.EMPTY, Ultimate::result).withUnits(4);
    }

    @Override
    public Bot create(Parameters parameters) {
      return turn -> turn.input().nextLine("anything");
    }
  }

  @Test
  void aNetworkWhoseUnitsAreDeadIsReported() throws IOException {
    Path out = folder.resolve("weights");
    assertThat(train(out, "uttt learned --games 64 --check 0").status()).isZero();
    Files.delete(out);
    // The state starts with three copies of the network, of which all weights become negative.
    Path state = folder.resolve("weights.state");
    var bytes = ByteBuffer.wrap(Files.readAllBytes(state)).order(ByteOrder.LITTLE_ENDIAN);
    bytes.position(8 + (int) bytes.getLong());
    for (int i = 0; i < 3 * (390 * 96 + 1); i++) {
      bytes.putFloat(-1);
    }
    Files.write(state, bytes.array());
    Ran ran = train(out, "uttt learned --games 128 --check 0");
    assertThat(ran.status()).isEqualTo(1);
    assertThat(ran.err()).contains("no unit is active in");
    assertThat(out).doesNotExist();
  }

  @Test
  void trainingThatFailsSaysSoAndOffersNoWeights() throws IOException {
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Files.writeString(services.resolve(BotFactory.class.getName()), Blind.class.getName());
    Path out = folder.resolve("weights");
    Ran ran =
        Ran.yomi(
            "--classpath",
            folder + "",
            "train",
            "blind",
            "learned",
            "--games",
            "640",
            "--out",
            out + "");
    assertThat(ran.status()).isEqualTo(1);
    assertThat(ran.err()).contains("training failed after 640 games");
    assertThat(ran.out()).isEmpty();
    assertThat(out).doesNotExist();
    assertThat(folder.resolve("weights.state")).isNotEmptyFile();
  }
}

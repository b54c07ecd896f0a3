package dev.yomi.product.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.arena.command.FileKind;
import dev.yomi.arena.internal.io.OutputLock;
import dev.yomi.arena.internal.io.UserFiles;
import dev.yomi.cli.Yomi;
import dev.yomi.product.cli.SampleFiles.Sample;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Every output option of every command, against every kind of file. */
@DisabledOnOs(OS.WINDOWS)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class OutputsTest {
  // Words are parted by spaces. Within a word, + stands for a space and $ for the shared folder.
  private static final String PLAY = "play uttt random:nodes=1 --seed 1";
  private static final String REFEREE = "referee witchbrew -p1 false -p2 false -seed 1";
  private static final String CASES = " cases:$/in --scorer sh+$/vis.sh ";
  private static final String ARENA = "arena" + CASES + "exec:cat --threads 1";
  private static final String TUNE =
      "tune" + CASES + "exec:echo+{x} --param x=2:1:9 --games 20 --threads 1";
  private static final String TRAIN = "train uttt learned --games 1 --check 0 --threads 1";

  /** An option, and the kind of file that it writes to its value with this suffix. */
  private record Row(String command, String option, String suffix, FileKind kind) {
    Row(String command, String option, FileKind kind) {
      this(command, option, "", kind);
    }

    String name() {
      return command.substring(0, command.indexOf(' ')) + " " + option;
    }

    @Override
    public String toString() {
      return name() + " FILE" + suffix;
    }
  }

  private static final List<Row> FILES =
      List.of(
          new Row(PLAY, "--record", FileKind.RECORDING),
          new Row(PLAY, "--html", FileKind.REPLAY_PAGE),
          new Row("play" + CASES + "exec:cat", "--best", FileKind.BEST_SCORES),
          new Row(REFEREE, "--record", FileKind.RECORDING),
          new Row(REFEREE, "--html", FileKind.REPLAY_PAGE),
          new Row(REFEREE, "-l", FileKind.LEAGUE_LOG),
          new Row(ARENA, "--out", FileKind.RESULTS),
          new Row(ARENA, "--html", FileKind.LADDER_PAGE),
          new Row(ARENA, "--best", FileKind.BEST_SCORES),
          new Row("report $/results", "--html", FileKind.LADDER_PAGE),
          new Row("view $/recording", "--out", FileKind.REPLAY_PAGE),
          new Row("import witchbrew $/site.json", "--out", FileKind.RECORDING),
          new Row("bundle --main Hello --source $/src", "--output", FileKind.BUNDLE),
          new Row(TUNE, "--out", FileKind.PARAMETERS),
          new Row(TUNE, "--out", ".state", FileKind.TUNING_STATE),
          new Row(TUNE, "--best", FileKind.BEST_SCORES),
          new Row(TRAIN, "--out", FileKind.WEIGHTS),
          new Row(TRAIN, "--out", ".state", FileKind.TRAINING_STATE),
          new Row(TRAIN + " --out $/weights", "--html", FileKind.TRAINING_PAGE),
          new Row(TRAIN + " --out $/weights", "--samples", FileKind.SAMPLES));

  private static final List<Row> FOLDERS =
      List.of(
          new Row("play" + CASES + "exec:cat", "--keep", FileKind.FOLDER),
          new Row(ARENA, "--keep", FileKind.FOLDER),
          new Row(TUNE, "--keep", FileKind.FOLDER),
          new Row("freeze uttt random --as v1", "--into", FileKind.FOLDER),
          new Row("new --game nim --kind turns", "DIR", FileKind.FOLDER));

  private static final Set<String> INPUTS =
      Set.of(
          "report FILE",
          "view FILE",
          "verify FILE",
          "import FILE",
          "bot --input",
          "play --tests",
          "arena --tests",
          "tune --tests",
          "bundle --source",
          "freeze --with");

  private final SampleFiles samples = new SampleFiles();
  private Path shared;

  private static List<Row> files() {
    return FILES;
  }

  private static List<Row> folders() {
    return FOLDERS;
  }

  @BeforeAll
  void makeAFileOfEachKind(@TempDir Path folder) throws IOException {
    shared = folder;
    write("in/0.txt", "1\n");
    write("in/1.txt", "2\n");
    write("vis.sh", "echo Score = 5\n");
    write("src/Hello.java", "class Hello { public static void main(String[] args) {} }");
    write(
        "site.json",
        """
        {"refereeInput":"seed=1\\n","scores":[0,0],"agents":[{"index":0},{"index":1}],
         "frames":[{"agentId":0,"stdout":"WAIT\\n"},{"agentId":1,"stdout":"WAIT\\n"}]}
        """);
    succeed(PLAY + " --record $/recording");
    succeed(ARENA + " --out $/results");
    // A finished run may leave no state, so the released files stand for those kinds.
    for (Row row : FILES.stream().filter(each -> each.suffix().isEmpty()).toList()) {
      Path file = freshFile();
      succeed(row.command() + " " + row.option() + " " + file);
      samples.add("that of " + row, row.kind(), Files.readAllBytes(file));
    }
    samples.addReleasedFiles();
    samples.addOtherFiles();
    for (String name : List.of("src/Hello.java", "vis.sh", "in/0.txt", "site.json")) {
      samples.add(name, FileKind.OTHER, read(name));
    }
    samples.add("a report", FileKind.OTHER, succeed(ARENA + " --json").out());
  }

  @Test
  void theTableHasEveryPathOfEveryCommand() throws ReflectiveOperationException {
    Field commands = Yomi.class.getDeclaredField("COMMANDS");
    commands.setAccessible(true);
    Set<String> paths = new TreeSet<>();
    for (Object command : (List<?>) commands.get(null)) {
      CommandSpec spec = new CommandLine(command).getCommandSpec();
      for (ArgSpec arg : spec.args()) {
        if (List.of(arg.auxiliaryTypes()).contains(Path.class)
            || arg.paramLabel().matches(".*(FILE|DIR|PATH).*")) {
          String name = arg instanceof OptionSpec option ? option.longestName() : arg.paramLabel();
          paths.add(spec.name() + " " + name);
        }
      }
    }
    Set<String> known = new TreeSet<>(INPUTS);
    Stream.concat(FILES.stream(), FOLDERS.stream()).map(Row::name).forEach(known::add);
    assertThat(paths).containsExactlyElementsOf(known);
  }

  @Test
  void eachKindIsToldByItsContentInEveryEncoding() throws IOException {
    for (Sample sample : samples.all()) {
      List<byte[]> forms = new ArrayList<>(List.of(sample.content()));
      String text = new String(sample.content(), UTF_8).replace("\n", "\r\n");
      if (!text.contains("\0")) {
        UserFiles.write(shared.resolve("packed.gz"), text);
        forms.addAll(
            List.of(read("packed.gz"), ("\uFEFF" + text).getBytes(UTF_8), text.getBytes(UTF_16)));
      }
      for (byte[] form : forms) {
        Path file = Files.write(shared.resolve("sample"), form);
        assertThat(FileKind.of(file)).as(sample.name()).isEqualTo(sample.kind());
      }
    }
    assertThat(samples.all().stream().map(Sample::kind).distinct())
        .as("every kind but a folder")
        .hasSize(FileKind.values().length - 1);
  }

  @ParameterizedTest
  @MethodSource("files")
  void refusesEveryOtherKind(Row row) throws IOException {
    Path named = freshFile();
    Path file = Path.of(named + row.suffix());
    for (Sample sample : samples.all()) {
      boolean resumable = sample.kind() == FileKind.DAMAGED && row.kind().isResumed();
      if (sample.kind() != row.kind() && sample.kind() != FileKind.EMPTY && !resumable) {
        Files.write(file, sample.content());
        assertThat(refusal(row.command() + " " + row.option() + " " + named))
            .as(sample.name())
            .contains(file + ", which is ", "--force");
        assertThat(Files.readAllBytes(file)).as(sample.name()).isEqualTo(sample.content());
        assertThat(file.getParent().toFile().list()).hasSize(1);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("files")
  void writesOverAnEmptyFileItsOwnKindAndWhatItIsForcedTo(Row row) throws IOException {
    for (String before : List.of("", "my notes\n")) {
      Path named = freshFile();
      Path file = Files.writeString(Path.of(named + row.suffix()), before);
      String command = row.command() + " " + row.option() + " " + named;
      succeed(command + (before.isEmpty() ? "" : " --force"));
      Row main =
          FILES.stream().filter(each -> each.name().equals(row.name())).findFirst().orElseThrow();
      assertThat(FileKind.of(named)).isEqualTo(main.kind());
      if (before.isEmpty()) {
        succeed(command);
      }
      assertThat(file.getParent().toFile().list()).noneMatch(name -> name.startsWith("."));
    }
  }

  @ParameterizedTest
  @MethodSource("files")
  void refusesAPlaceThatCannotBeWritten(Row row) throws IOException {
    String command = row.command() + " " + row.option() + " ";
    Path named = freshFile();
    Files.createDirectory(Path.of(named + row.suffix()));
    assertThat(refusal(command + named)).contains("it is a folder");
    assertThat(refusal(command + "$/vis.sh/Player.java")).contains("cannot write");
    if (OS.LINUX.isCurrentOs()) {
      assertThat(refusal(command + "/proc/Player.java")).contains("cannot write");
    }
    if (row.kind() != FileKind.BUNDLE) {
      Path link = Files.createSymbolicLink(freshFile(), shared.resolve("missing/file"));
      assertThat(refusal(command + link)).contains("there is no folder");
      assertThat(refusal(command + "$/" + "x".repeat(300))).contains("cannot write");
    }
  }

  @ParameterizedTest
  @MethodSource("folders")
  void aFolderReplacesNoFile(Row row) throws IOException {
    Path file = freshFile();
    for (Sample sample : samples.all()) {
      Files.write(file, sample.content());
      String option = row.option().startsWith("-") ? " " + row.option() : "";
      assertThat(refusal(row.command() + option + " " + file)).contains("is not a folder");
      assertThat(Files.readAllBytes(file)).isEqualTo(sample.content());
    }
  }

  /** Each input is of the kind that the option writes, or empty, so only its role protects it. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "EMPTY | report $/results FILE --html",
        "EMPTY | view FILE --out",
        "RECORDING | import witchbrew FILE --out",
        "EMPTY | play cases:FILE exec:cat --scorer true --best",
        "EMPTY | play exec:sh+FILE exec:cat exec:cat --html",
        "RECORDING | play uttt old=exec:python3+bot.py+--book=FILE --record",
        "RECORDING | referee uttt -p1 sh+-c+'bot<FILE' -p2 false --record",
        "BEST_SCORES | arena cases:$/in exec:cat --scorer vis+FILE --best",
        "BEST_SCORES | arena cases:$/in exec:cat --tester tester+FILE+{bot} --best",
        "PARAMETERS | tune witchbrew beam --against old=beam:nodes=1,@FILE --out",
        "PARAMETERS | tune witchbrew beam --against beam:@\"FILE\" --out",
        "WEIGHTS | train uttt learned --against learned:weights=FILE --out",
      })
  void refusesAnInputUnderAnyName(FileKind kind, String command) throws IOException {
    Path file = Files.write(freshFile(), samples.first(kind));
    for (Path name :
        List.of(
            file,
            file.resolveSibling("../" + file.getParent().getFileName() + "/./Player.java"),
            Files.createSymbolicLink(freshFile(), file),
            Files.createLink(freshFile(), file))) {
      assertThat(refusal(command.replace("FILE", file.toString()) + " " + name))
          .contains(name + ", which is an input");
    }
    assertThat(file).hasBinaryContent(samples.first(kind));
  }

  @Test
  void tuneAndTrainMayImproveWhatTheyStartFrom() throws IOException {
    Path values = Files.write(freshFile(), samples.first(FileKind.PARAMETERS));
    succeed(TUNE + " --start @" + values + " --out " + values);
    Path weights = Files.write(freshFile(), samples.first(FileKind.WEIGHTS));
    succeed(TRAIN.replace("learned", "learned:weights=" + weights) + " --out " + weights);
  }

  @Test
  void evenForceKeepsTheCasesAndEachOutputApart() throws IOException {
    Path file = freshFile();
    Path link = Files.createSymbolicLink(freshFile(), file);
    Path newCase = Files.createSymbolicLink(freshFile(), shared.resolve("in/2.txt"));
    String forced = ARENA + " --force --html ";
    assertThat(refusal(forced + link + " --best " + file)).contains("both name");
    assertThat(refusal(forced + file + " --keep " + file)).contains("both name");
    assertThat(refusal(TUNE + " --out " + file + " --best " + file + ".state")).contains("both");
    assertThat(refusal(forced + "$/in/2.txt")).contains("among the cases");
    assertThat(refusal(forced + newCase)).contains("among the cases");
    assertThat(refusal(ARENA + " --force --out $/in/0.txt")).contains("an input");
    assertThat(file).doesNotExist();
  }

  @Test
  void aForcedRunThatIsRefusedForAnotherReasonLosesNothing() throws IOException {
    Path file = Files.writeString(freshFile(), "my notes");
    assertThat(refusal("arena uttt nobody random --force --out " + file)).contains("unknown bot");
    assertThat(file).hasContent("my notes");
    assertThat(file.getParent().toFile().list()).hasSize(1);
  }

  @Test
  void refusesTheWeightsOfAFrozenBot() throws IOException {
    write("frozen/v1/bot.json", new String(samples.first(FileKind.FROZEN_BOT), UTF_8));
    Path weights =
        Files.write(shared.resolve("frozen/v1/weights"), samples.first(FileKind.WEIGHTS));
    assertThat(refusal(TRAIN + " --out " + weights)).contains("in the frozen bot v1");
  }

  @Test
  void refusesAFileThatAnotherRunHolds() throws IOException {
    Path file = freshFile();
    OutputLock lock = OutputLock.take(file);
    try (lock) {
      assertThat(refusal(PLAY + " --force --record " + file)).contains("another run");
    }
  }

  @Test
  void anyNumberOfOutputsMayGoToADevice() {
    succeed(REFEREE + " -l /dev/null --record /dev/null --html /dev/null");
    succeed(ARENA + " --out /dev/null --html /dev/null");
  }

  private Ran run(String command) {
    return Ran.yomi(
        Stream.of(command.split(" +"))
            .map(word -> word.replace('+', ' ').replace("$", shared.toString()))
            .toArray(String[]::new));
  }

  private Ran succeed(String command) {
    Ran ran = run(command);
    assertThat(ran.status()).as(command + ": " + ran.err()).isZero();
    return ran;
  }

  /** The one line of a command that must have stopped before it did anything. */
  private String refusal(String command) {
    Ran ran = run(command);
    assertThat(ran.status()).as(command).isEqualTo(2);
    assertThat(ran.out()).isEmpty();
    assertThat(ran.err()).hasLineCount(1);
    return ran.err();
  }

  /** A name that every option takes, in a new folder. */
  private Path freshFile() throws IOException {
    return Files.createTempDirectory(shared, "out").resolve("Player.java");
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(shared.resolve(name).getParent());
    Files.writeString(shared.resolve(name), text);
  }

  private byte[] read(String name) throws IOException {
    return Files.readAllBytes(shared.resolve(name));
  }
}

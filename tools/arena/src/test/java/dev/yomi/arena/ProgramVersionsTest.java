package dev.yomi.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two programs and their results in one folder. The older one is a wrapper. */
@Timeout(60)
@DisabledOnOs(OS.WINDOWS)
@Tag("slow")
class ProgramVersionsTest {
  private static final String IN_OWN_FOLDER = "cd \"${0%/*}\"\n";

  @TempDir Path folder;
  private final Catalog catalog = Toy.catalog();

  @BeforeEach
  void writeBots() throws IOException {
    write("new.sh", "exec yes 2");
    write("old.sh", IN_OWN_FOLDER + "part=solver; exec sh lib/$part.sh");
    write("lib/solver.sh", "exec yes $(cat weights)");
    write("weights", "1");
  }

  private void write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  private ArenaReport run(String results, int games) {
    String bot = "%s=exec:sh " + folder + "/%1$s.sh";
    return Arena.builder(catalog, "duel", Toy.bots(bot.formatted("old"), bot.formatted("new")))
        .games(games)
        .graceMillis(30_000)
        .resultFile(folder.resolve(results))
        .build()
        .run(MatchRunner.local(catalog, 1));
  }

  private List<String> ranked(String... files) {
    Ladder ladder = Ladder.read(catalog, Stream.of(files).map(folder::resolve).toList(), false);
    return ladder.standings().stream().map(Standing::bot).toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"lib/solver.sh", "weights"})
  void aChangeBehindTheWrapperIsRefusedByName(String name) throws IOException {
    run("r.jsonl", 2);
    Path file = folder.resolve(name);
    Files.writeString(file, Files.readString(file) + "\n");
    assertThatThrownBy(() -> run("r.jsonl", 4))
        .hasMessageContainingAll("the bot old has changed", name + " differs");
    Files.delete(file);
    assertThatThrownBy(() -> run("r.jsonl", 4)).hasMessageContaining(name + " is gone");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "notes.txt",
        "bot.log",
        "output.txt",
        "page.html",
        ".swap",
        "__pycache__/a.pyc",
        "tools/in/a.txt",
        "frozen-bots/v1/run.sh",
        "solver.o",
        "plots/plot.py"
      })
  void whatIsNotTheBotsMayChange(String name) throws IOException {
    write(".yomiignore", "\uFEFF# Mine\r\nplots/\r\n");
    write(name, "one");
    run("r.jsonl", 2);
    write(name, "two");
    write("third.sh", "exec yes 3");
    assertThat(run("r.jsonl", 4).resumedGames()).isEqualTo(2);
  }

  @Test
  void tunedValuesCalledBotJsonDoNotMakeAFolderFrozen() throws IOException {
    write("bot.json", "{\"format\":1,\"game\":\"duel\",\"bot\":\"old\",\"parameters\":{}}");
    run("r.jsonl", 2);
    write("weights", "7");
    assertThatThrownBy(() -> run("r.jsonl", 4)).hasMessageContaining("weights differs");
  }

  @Test
  void filesThatABotWritesAreNoPartOfAnyVersion() throws IOException {
    // It rewrites one file in each match, and adds to another only in its third.
    write(
        "new.sh",
        IN_OWN_FOLDER
            + "echo $$ >> seeds; echo $$ > last\n"
            + "[ $(wc -l < seeds) -eq 3 ] && echo again >> rare; exec yes 2");
    write("rare", "once\n");
    run("r.jsonl", 4);
    assertThat(folder.resolve("rare")).content().contains("again");
    assertThat(run("r.jsonl", 6).resumedGames()).isEqualTo(4);
    assertThat(run("r.jsonl", 8).resumedGames()).isEqualTo(6);
    assertThat(ranked("r.jsonl")).containsExactlyInAnyOrder("old", "new");
  }

  @Test
  void dataThatIsReplacedDuringARunStopsIt() throws IOException {
    write(
        "new.sh",
        IN_OWN_FOLDER + "echo >> log; [ $(wc -l < log) -eq 3 ] && echo 7 > weights; exec yes 2");
    assertThatThrownBy(() -> run("r.jsonl", 6))
        .hasMessageContainingAll("changed during the run", "weights");
    assertThat(Files.readAllLines(folder.resolve("r.jsonl"))).hasSize(2);
  }

  @Test
  void numberedFilesThatEachRunWritesAnewDoNotStopIt() throws IOException {
    write("new.sh", IN_OWN_FOLDER + "echo >> log; echo $$ > game$(($(wc -l < log))); exec yes 2");
    run("day1.jsonl", 4);
    Files.delete(folder.resolve("log"));
    assertThat(run("day2.jsonl", 4).games()).isEqualTo(4);
  }

  @Test
  void codeThatBothBotsNameIsPartOfBoth() throws IOException {
    write("old.sh", IN_OWN_FOLDER + "exec sh lib/solver.sh");
    write("new.sh", IN_OWN_FOLDER + "exec sh lib/solver.sh new");
    run("day1.jsonl", 2);
    write("lib/solver.sh", "exec yes 0");
    run("day2.jsonl", 2);
    assertThat(ranked("day1.jsonl", "day2.jsonl")).hasSize(4);
  }

  @Test
  void aReportLinksTheBotThatDidNotChange() throws IOException {
    run("day1.jsonl", 2);
    write("new.sh", "exec yes 3");
    write("third.sh", "exec yes 4");
    run("day2.jsonl", 2);
    assertThat(ranked("day1.jsonl", "day2.jsonl")).hasSize(3).contains("old");
    write("lib/solver.sh", "exec yes 0");
    run("day3.jsonl", 2);
    assertThat(ranked("day1.jsonl", "day3.jsonl")).hasSize(4).doesNotContain("old");
  }

  @Test
  void resultsWithoutListsOfFilesResumeAndRankAsOneBot() throws IOException {
    run("r.jsonl", 2);
    Path file = folder.resolve("r.jsonl");
    Files.writeString(
        file, Files.readString(file).replaceAll(",\"(files\":\"\\w+\"|fileLists\":.*?}})", ""));
    assertThat(file).content().doesNotContain("\"file");
    assertThat(run("r.jsonl", 4).resumedGames()).isEqualTo(2);
    assertThat(ranked("r.jsonl")).containsExactlyInAnyOrder("old", "new");
  }

  @Test
  void aScriptThatTheBotsDoNotCallMayReachAnywhere(@TempDir Path other) throws IOException {
    write("submit.sh", "cp old.sh " + other);
    assertThat(run("r.jsonl", 2).games()).isEqualTo(2);
  }

  @Test
  void aScriptThatReachesOutsideItsFolderIsRefused(@TempDir Path other) throws IOException {
    Path solver = Files.writeString(other.resolve("solver.sh"), "exec yes 1");
    for (Path path : List.of(solver, folder.relativize(solver))) {
      write("old.sh", IN_OWN_FOLDER + "exec sh " + path);
      assertThatThrownBy(() -> run("r.jsonl", 2))
          .hasMessageContainingAll("cannot tell the files of the bot old", "solver.sh");
    }
    assertThat(folder.resolve("r.jsonl")).doesNotExist();
  }
}

package dev.yomi.arena.internal.cases;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.yomi.arena.internal.io.UserFiles;
import dev.yomi.arena.internal.process.CommandWords;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.Executor;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Runs a contest's scorer or tester on one case. Closing this deletes the files that they read. */
public final class ContestTools implements AutoCloseable {
  private static final String IN = "{in}";
  private static final String OUT = "{out}";
  private static final String BOT = "{bot}";
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(in|out|bot)}");
  private static final Pattern PLAIN_PATH = Pattern.compile("[\\w./][\\w./-]*");

  private final CaseFile file;
  private final String text;
  private final Executor threads;
  private @Nullable Path scratch;

  /** For this case, whose text has been read. */
  public ContestTools(CaseFile file, String text, Executor threads) {
    this.file = file;
    this.text = text;
    this.threads = threads;
  }

  /** Scores a bot's output. */
  public Verdict score(String scorer, String output, Duration patience)
      throws InterruptedException {
    List<String> words = new ArrayList<>(CommandWords.split(scorer));
    if (!scorer.contains(IN) && !scorer.contains(OUT)) {
      words.addAll(List.of(IN, OUT));
    }
    Map<String, String> values = Map.of(IN, inputPath(words), OUT, write("out.txt", output));
    List<String> command = words.stream().map(word -> fill(word, values)).toList();
    String overdue = "did not finish in " + patience.toSeconds() + " s";
    ToolRun run = ToolRun.of(command, "", patience, overdue, threads);
    List<String> printed = List.of(run.stdout(), run.stderr());
    return verdict("the scorer", run, printed, printed);
  }

  /**
   * Lets a tester run a bot.
   *
   * @param overdue the bot's failure if the two take longer than allowed
   */
  public Attempt test(String tester, String bot, Duration allowed, String overdue)
      throws InterruptedException {
    List<String> words = new ArrayList<>(CommandWords.split(tester));
    if (!tester.contains(BOT)) {
      words.add(BOT);
    }
    boolean quoted = tester.contains('"' + BOT + '"') || tester.contains('\'' + BOT + '\'');
    Map<String, String> values = Map.of(IN, inputPath(words), BOT, bot);
    List<String> command = new ArrayList<>();
    for (String word : words) {
      command.addAll(
          word.equals(BOT) && !quoted ? CommandWords.split(bot) : List.of(fill(word, values)));
    }
    ToolRun run = ToolRun.of(command, text, allowed, overdue, threads);
    String stopped = run.stopped();
    // A tester's stdout is the bot's output, so its own words are looked for on stderr first.
    Verdict verdict =
        stopped != null
            ? Verdict.failed(stopped)
            : verdict(
                "the tester", run, List.of(run.stderr(), run.stdout()), List.of(run.stderr()));
    return new Attempt(
        verdict, run.stdout(), run.nanos(), stopped == null && run.badExit() == null);
  }

  private Verdict verdict(String tool, ToolRun run, List<String> scores, List<String> remarks) {
    OptionalLong score = ScoreLine.find("on " + file.name() + " " + tool, scores);
    String trouble = run.stopped() != null ? run.stopped() : run.badExit();
    String remark =
        ScoreLine.remark(trouble == null ? remarks : List.of(run.stderr(), run.stdout()));
    if (score.isEmpty()) {
      String how = trouble != null ? trouble : remark.isEmpty() ? "said nothing" : "said";
      return Verdict.failed(Verdict.NO_SCORE + tool + ", which " + how + remark);
    }
    return trouble == null || score.getAsLong() <= 0
        ? Verdict.scored(score.getAsLong(), remark)
        : Verdict.failed(
            Verdict.SCORED + score.getAsLong() + ", but " + tool + " " + trouble + remark);
  }

  /**
   * The case's own path where that will do. A copy stands in for a file that was saved in another
   * form than the bot was sent, and for a name that the shell of {@code sh -c '... {in}'} would
   * split or obey.
   */
  private String inputPath(List<String> words) {
    String path = file.path().toString();
    boolean inScript = words.stream().anyMatch(word -> word.contains(IN) && word.contains(" "));
    if (inScript && !PLAIN_PATH.matcher(path).matches()) {
      return write("in.txt", text);
    }
    try {
      return Arrays.equals(Files.readAllBytes(file.path()), text.getBytes(UTF_8))
          ? path
          : write("in/" + file.name(), text);
    } catch (IOException e) {
      throw UserFiles.cannot("read", file.path(), e);
    }
  }

  private String write(String name, String content) {
    try {
      if (scratch == null) {
        scratch = Files.createTempDirectory("yomi-case");
      }
      Path copy = scratch.resolve(name);
      MoreFiles.createParentDirectories(copy);
      return Files.writeString(copy, content).toString();
    } catch (IOException e) {
      throw UserFiles.cannot("write in", Path.of(System.getProperty("java.io.tmpdir")), e);
    }
  }

  /** Fills a word in one pass, so that a value is never searched for placeholders. */
  private static String fill(String word, Map<String, String> values) {
    return PLACEHOLDER
        .matcher(word)
        .replaceAll(
            found -> Matcher.quoteReplacement(values.getOrDefault(found.group(), found.group())));
  }

  @Override
  public void close() {
    if (scratch == null) {
      return;
    }
    try {
      MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
    } catch (IOException e) {
      // A temporary folder that stays behind is no reason to lose a result.
    }
  }
}

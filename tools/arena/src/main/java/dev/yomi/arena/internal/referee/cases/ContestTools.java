package dev.yomi.arena.internal.referee.cases;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.io.CharSource;
import com.google.common.io.MoreFiles;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Executor;
import java.util.stream.Stream;

/**
 * Runs a bot, a tester or a scorer on one case. Closing this deletes the files that they used.
 *
 * @param text the case's text
 */
record ContestTools(
    CaseFile file, String text, boolean lowerIsBetter, ToolFiles files, Executor threads)
    implements AutoCloseable {

  /** Runs a program on the case. Unless it fails, the attempt is left for a scorer to score. */
  Attempt run(List<String> bot, ToolRun.Limit limit) throws InterruptedException {
    ToolRun run = run(bot, text, limit);
    String failure = run.stopped();
    if (run.badExit() != null) {
      failure = run.badExit() + stderrSuffix(run.stderr());
    }
    Verdict verdict = failure == null ? Verdict.scored(0) : Verdict.failed(failure);
    return new Attempt(
        verdict, textOf(files.withNormalLineEnds(run.stdout())), run.stderr(), run.time());
  }

  /**
   * Lets a tester run a bot. The bot's stderr goes to a file, so all on the tester's is its own.
   *
   * @param scores whether the tester's score counts; if not, the attempt is left for a scorer
   */
  Attempt test(ToolCommand tester, boolean scores, List<String> bot, ToolRun.Limit limit)
      throws InterruptedException {

    Path log = files.empty("log");
    ToolRun run = runTester(tester, bot, log, limit);
    String botStderr = ToolRun.excerpt(log);
    Verdict verdict = Verdict.scored(0);
    if (run.stopped() != null) {
      verdict = Verdict.failed(run.stopped());
    } else if (scores || run.badExit() != null) {
      ScoreReport.Judge judge =
          answer -> readTester(runTester(tester, files.botThatPrints(answer), log, limit));
      verdict = verdict("the tester", readTester(run), run.stdout(), judge);
      if (verdict.failure() != null) {
        verdict = Verdict.failed(verdict.failure() + stderrSuffix(botStderr));
      }
    }
    return new Attempt(verdict, textOf(run.stdout()), joined(botStderr, run.stderr()), run.time());
  }

  private ToolRun runTester(ToolCommand tester, List<String> bot, Path log, ToolRun.Limit limit)
      throws InterruptedException {
    Path starts = files.empty("starts");
    String launcher = files.launcher(bot, log, starts);
    List<String> command =
        tester.fill((name, whole) -> name.equals(ToolCommand.BOT) ? launcher : input(whole));
    var timer = new RunTimer(Optional.of(starts));
    return ToolRun.of(command, text, files.empty("stdout"), log, limit, timer, threads);
  }

  /** A tester's stdout passes on the bot's, so a bare number or a comment there is no score. */
  private ScoreReport readTester(ToolRun run) {
    String who = "on " + file.name() + " the tester";
    List<String> own = List.of(run.stderr());
    if (run.stopped() != null) {
      return new ScoreReport(run, OptionalLong.empty(), own);
    }
    List<String> all =
        List.of(run.stderr(), ToolRun.excerpt(run.stdout()).replaceAll("(?m)^\\h*#.*", ""));
    OptionalLong score = ScoreLine.find(who, all, own);
    boolean isOnStdout = !run.stderr().contains("Score") && all.get(1).contains("Score");
    return new ScoreReport(run, score, isOnStdout ? all : own);
  }

  /** The attempt with the scorer's verdict on its output. */
  Attempt score(ToolCommand scorer, Attempt attempt, Duration timeout) throws InterruptedException {
    ToolRun.Limit limit =
        new ToolRun.Limit(timeout, "did not finish in " + timeout.toSeconds() + " s");
    Path output = files.write("out.txt", attempt.output());
    ScoreReport report = runScorer(scorer, output, limit);
    ScoreReport.Judge judge =
        answer -> runScorer(scorer, files.write("out.txt", CharSource.wrap(answer)), limit);
    return new Attempt(
        verdict("the scorer", report, output, judge),
        attempt.output(),
        joined(attempt.stderr(), report.run().stderr()),
        attempt.time());
  }

  private ScoreReport runScorer(ToolCommand scorer, Path output, ToolRun.Limit limit)
      throws InterruptedException {
    List<String> command =
        scorer.fill(
            (name, whole) -> name.equals(ToolCommand.OUT) ? output.toString() : input(whole));
    ToolRun run = run(command, "", limit);
    List<String> printed = List.of(ToolRun.excerpt(run.stdout()), run.stderr());
    OptionalLong score =
        ToolRun.TOO_LONG.equals(run.stopped())
            ? OptionalLong.empty()
            : ScoreLine.find("on " + file.name() + " the scorer", printed, printed);
    return new ScoreReport(run, score, printed);
  }

  private Verdict verdict(String tool, ScoreReport report, Path answer, ScoreReport.Judge judge)
      throws InterruptedException {
    ToolRun run = report.run();
    String problem = run.problem();
    if (ToolRun.TOO_LONG.equals(problem)) {
      return Verdict.failed("got no score: " + tool + " " + problem);
    }
    String remark =
        ScoreLine.remark(
            problem == null
                ? report.remarks()
                : List.of(run.stderr(), ToolRun.excerpt(run.stdout())));
    if (report.score().isEmpty()) {
      String how = problem != null ? problem : remark.isEmpty() ? "said nothing" : "said";
      return Verdict.failed(Verdict.NO_SCORE + tool + ", which " + how + remark);
    }
    long score = report.score().getAsLong();
    if (score > 0 && problem != null) {
      return Verdict.failed(Verdict.SCORED + score + ", but " + tool + " " + problem + remark);
    }
    return score > 0 || report.isValid(ToolRun.excerpt(answer), lowerIsBetter, judge)
        ? Verdict.scored(score)
        : Verdict.failed(Verdict.SCORED + score + remark);
  }

  private ToolRun run(List<String> command, String stdin, ToolRun.Limit limit)
      throws InterruptedException {
    var timer = new RunTimer(Optional.empty());
    return ToolRun.of(
        command, stdin, files.empty("stdout"), files.empty("log"), limit, timer, threads);
  }

  private String input(boolean isWholeArgument) {
    return files.input(file, text, isWholeArgument);
  }

  private static CharSource textOf(Path output) {
    return MoreFiles.asCharSource(output, UTF_8);
  }

  private static String stderrSuffix(String botStderr) {
    String line = ScoreLine.remark(List.of(botStderr));
    return line.isEmpty() ? "" : "; stderr" + line;
  }

  private static String joined(String first, String second) {
    return Stream.of(first.stripTrailing(), second)
        .filter(part -> !part.isEmpty())
        .collect(joining("\n"));
  }

  @Override
  public void close() {
    files.close();
  }
}

package dev.yomi.arena.internal.referee.cases;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Match;
import dev.yomi.arena.internal.bots.BotCommands;
import dev.yomi.arena.internal.bots.Seat;
import dev.yomi.arena.internal.io.CommandWords;
import dev.yomi.arena.internal.process.DeepStack;
import dev.yomi.arena.internal.referee.MatchContext;
import dev.yomi.arena.internal.referee.MatchLog;
import dev.yomi.arena.internal.referee.RunningMatch;
import dev.yomi.bot.InputException;
import dev.yomi.bot.Parameters;
import dev.yomi.bot.TimeLimits;
import dev.yomi.game.Game;
import dev.yomi.game.Referee;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** One bot on one case: run by Yomi or by a tester, and scored by a program or a referee. */
final class CaseMatch {
  // The part of a total limit that BotRunner lets a bot think for.
  private static final double THINKING_SHARE = 0.9;
  // Only a scorer can score an output that was kept earlier.
  private static final KeptOutputs.Scorer UNSCORABLE = output -> Verdict.failed("cannot be scored");

  private final MatchContext context;
  private final Match match;
  private final CaseGame cases;
  private final MatchLog log;
  private final CaseFile file;
  private final String text;
  private final Optional<KeptOutputs> kept;
  private final Duration timeout;
  // Whether --time-limit applies, which it does not to a bot with a budget of nodes.
  private final boolean limited;
  private final int limitMillis;

  private boolean late;

  CaseMatch(CaseGame cases, Match match, MatchLog log) {
    this.context = cases.context;
    this.match = match;
    this.cases = cases;
    this.log = log;
    CaseFolder folder = cases.folder();
    BotSpec bot = match.bots().get(0);
    file = folder.caseAt(match.seed());
    text = file.text();
    kept = cases.spec.keepFolder().map(root -> new KeptOutputs(root, cases, folder, match));
    timeout = context.timeouts().untimedAnswer();
    limited =
        cases.spec.timeLimitMillis().isPresent()
            && (bot.isExternal() || parameters(bot).get(Parameters.NODES) == 0);
    limitMillis = limited ? cases.spec.timeLimitMillis().getAsInt() : (int) timeout.toMillis();
  }

  void play() throws InterruptedException {
    log.playsCase(file.name(), CaseFile.fingerprintOf(text));
    Optional<Game> game = cases.referee();
    if (game.isPresent()) {
      playUnderReferee(game.get());
    } else {
      playWithTools();
    }
  }

  private void playUnderReferee(Game game) throws InterruptedException {
    TimeLimits limits = game.timeLimits();
    if (limited) {
      limits = limits.isOneShot() ? TimeLimits.oneShot(limitMillis) : TimeLimits.total(limitMillis);
    }
    report(run(refereeOf(game), limits), UNSCORABLE);
  }

  private Referee refereeOf(Game game) {
    try {
      String lack = game.name() + " has no referee for cases; give --scorer or --tester";
      return game.newCaseReferee(text).orElseThrow(() -> new ArenaException(lack));
    } catch (InputException | IllegalArgumentException e) {
      throw new ArenaException(
          file.path() + " is no case of " + game.name() + ": " + e.getMessage(), e);
    }
  }

  private void playWithTools() throws InterruptedException {
    try (BotCommands commands = new BotCommands(context.catalog());
        ContestTools tools =
            new ContestTools(
                file,
                text,
                cases.lowerIsBetter(),
                new ToolFiles(commands.plainFolder()),
                context.threads())) {
      Attempt attempt = run(tools, commands);
      ToolCommand scorer = cases.scorer().orElse(null);
      if (scorer == null) {
        report(attempt, UNSCORABLE);
      } else {
        report(
            attempt.verdict().failure() == null ? tools.score(scorer, attempt, timeout) : attempt,
            output ->
                tools
                    .score(
                        scorer, new Attempt(Verdict.scored(0), output, "", RunTime.NONE), timeout)
                    .verdict());
      }
    }
  }

  private Attempt run(ContestTools tools, BotCommands commands) throws InterruptedException {
    BotSpec bot = botWithTimeLimit();
    Optional<ToolCommand> tester = cases.tester();
    if (tester.isEmpty() && !bot.isExternal()) {
      return run(new OutputCollector(text.lines().toList(), true), TimeLimits.oneShot(limitMillis));
    }
    List<String> words =
        DeepStack.command(
            bot.isExternal()
                ? CommandWords.split(bot.command())
                : commands.words(match.game(), bot));
    Duration allowed = Duration.ofMillis((long) limitMillis + match.graceMillis());
    String allowance = RunningMatch.allowance(limitMillis, match.graceMillis());
    if (tester.isEmpty()) {
      return tools.run(words, new ToolRun.Limit(allowed, "timed out: no answer in " + allowance));
    }
    String overdue =
        "timed out: the bot had not exited after "
            + allowance
            + (bot.isExternal() ? "" : " (it exits at turn.finish())");
    return tools.test(
        tester.get(), cases.scorer().isEmpty(), words, new ToolRun.Limit(allowed, overdue));
  }

  private Attempt run(Referee referee, TimeLimits limits) throws InterruptedException {
    CaseLog seen = new CaseLog();
    List<Seat> seats =
        List.of(context.seat(match.game(), botWithTimeLimit(), kept.isPresent(), true));
    new RunningMatch(match, limits, seats, seen, context).play(() -> referee);
    late = seen.wasLate();
    return seen.attempt(seats.get(0).outputBeforeCrash());
  }

  private void report(Attempt attempt, KeptOutputs.Scorer scorer) throws InterruptedException {
    boolean isTimed = limited || (match.bots().get(0).isExternal() && cases.isProgram());
    late |= isTimed && attempt.time().chargedNanos() > TimeUnit.MILLISECONDS.toNanos(limitMillis);
    log.timed(0, attempt.time().wallNanos(), late);
    log.logged(0, attempt.stderr());
    log.usedProcessor(0, attempt.time().processorNanos());
    log.scored(0, attempt.verdict().score(), attempt.verdict().failure());
    if (kept.isPresent()) {
      Path usual = kept.get().folder();
      Path place = kept.get().keep(file, attempt, late, scorer);
      if (!place.equals(usual)) {
        context.noteOnce(
            place.toString(),
            "%s holds other files, such as %s, so outputs of those names are kept in %s"
                .formatted(usual, file.name(), place));
      }
    }
  }

  /** The bot, told of the time limit if it is built in and would go by that of its own game. */
  private BotSpec botWithTimeLimit() {
    BotSpec bot = match.bots().get(0);
    if (!limited
        || bot.isExternal()
        || parameters(bot).get(Parameters.MS) > 0
        || !context.catalog().factory(match.game(), bot).timeLimits().isTotal()) {
      return bot;
    }
    double millis = Math.min(THINKING_SHARE * limitMillis, Parameters.MS.max());
    return bot.withParameters(Map.of(Parameters.MS.name(), Double.toString(millis)));
  }

  private Parameters parameters(BotSpec bot) {
    return context.catalog().parameters(match.game(), bot);
  }
}

package dev.yomi.arena;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.reflect.ClassPath;
import com.google.common.testing.NullPointerTester;
import dev.yomi.arena.check.ModelCheck;
import dev.yomi.arena.command.MatchSummary;
import dev.yomi.arena.command.OutputCheck;
import dev.yomi.arena.command.SingleMatch;
import dev.yomi.arena.internal.store.RelativeScores;
import dev.yomi.arena.report.RunFormatter;
import dev.yomi.arena.training.Trainer;
import dev.yomi.arena.tuning.FinalCheck;
import dev.yomi.arena.tuning.Tuner;
import dev.yomi.arena.tuning.TuningReport;
import dev.yomi.game.Game;
import dev.yomi.game.Referee;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Finds the public types by itself, so a new one that takes arguments needs a sample here. */
class NullArgumentsTest {
  private static final Set<String> API =
      Set.of(
          "dev.yomi.arena",
          "dev.yomi.arena.tuning",
          "dev.yomi.arena.training",
          "dev.yomi.arena.report",
          "dev.yomi.arena.command");

  // An exception may have no message or cause, users implement the listeners themselves, and only
  // Yomi fills in the records of a report.
  private static final Set<Class<?>> EXEMPT =
      Set.of(
          ArenaException.class,
          MatchRunner.Listener.class,
          Trainer.Listener.class,
          ArenaReport.class,
          Comparison.class,
          Exchange.class,
          FinalCheck.class,
          NotableLoss.class,
          PlayedMatch.class,
          PlayerResult.class,
          Rating.class,
          RefereeMessage.class,
          Standing.class);

  @Test
  void everyPublicMethodRefusesNull(@TempDir Path folder) throws IOException, InterruptedException {
    Catalog catalog = Toy.catalog();
    BotSpec bot = BotSpec.parse("number:nodes=1");
    Match match = Match.of("duel", 1, List.of(bot, bot));
    MatchPlayer player = MatchPlayer.of(catalog);
    MatchRunner runner = MatchRunner.local(catalog, 1);
    Recording recording = player.record(match, event -> {}).recording();
    Arena.Builder arena = Arena.builder(catalog, "duel", List.of(bot));
    Tuner.Builder tuner = Tuner.builder(catalog, "duel", bot);
    TuningReport tuned = tuner.games(10).build().run(runner);
    ArenaReport report = Arena.builder(catalog, "duel", List.of(bot)).games(2).build().run(runner);
    PrintStream out = new PrintStream(OutputStream.nullOutputStream(), true, UTF_8);
    List<Object> samples =
        List.of(
            catalog,
            bot,
            match,
            match.spec(),
            GameSpec.Forked.of("a"),
            GameSpec.Sdk.of("a"),
            GameSpec.Cases.of("a"),
            new RelativeScores(List.of("duel"), List.of(), Map.of(), false),
            player,
            runner,
            recording,
            arena,
            arena.build(),
            tuner,
            tuner.build(),
            tuned,
            RunFormatter.of(catalog, match, List.of(), Match::toString),
            MatchSummary.start(catalog, match, out),
            Trainer.of(catalog, "duel", bot, folder.resolve("weights")),
            SingleMatch.of(catalog, match),
            ModelCheck.of(opening -> input -> 0, (position, seat) -> 0),
            new OutputCheck(false));
    NullPointerTester tester =
        new NullPointerTester()
            .setDefault(String.class, "duel")
            .setDefault(Path.class, folder.resolve("file"))
            .setDefault(Catalog.class, catalog)
            .setDefault(BotSpec.class, bot)
            .setDefault(GameSpec.class, match.spec())
            .setDefault(Match.class, match)
            .setDefault(Recording.class, recording)
            .setDefault(Ladder.class, report.ladder())
            .setDefault(TuningReport.class, tuned)
            .setDefault(PrintStream.class, out)
            .setDefault(MatchRunner.class, runner)
            .setDefault(MatchRunner.Listener.class, (index, result) -> true)
            .setDefault(Game.class, Toy.DUEL)
            .setDefault(Referee.class, Toy.DUEL.newReferee(1, 1))
            .setDefault(Exchange.class, recording.exchanges().get(0));

    List<Class<?>> types = publicTypes();
    assertThat(types).contains(Arena.Builder.class, Tuner.class);
    for (Class<?> type : types) {
      tester.testAllPublicConstructors(type);
      tester.testAllPublicStaticMethods(type);
      if (Stream.of(type.getDeclaredMethods()).anyMatch(NullArgumentsTest::needsASample)) {
        assertThat(samples).as("a sample of " + type).hasAtLeastOneElementOfType(type);
      }
    }
    samples.forEach(tester::testAllPublicInstanceMethods);
  }

  private static List<Class<?>> publicTypes() throws IOException {
    return ClassPath.from(Arena.class.getClassLoader()).getAllClasses().stream()
        .filter(info -> API.contains(info.getPackageName()))
        .filter(info -> !info.url().getPath().contains("/test-classes/"))
        .<Class<?>>map(ClassPath.ClassInfo::load)
        .filter(type -> Modifier.isPublic(type.getModifiers()) && !EXEMPT.contains(type))
        .filter(type -> !type.isEnum())
        .toList();
  }

  private static boolean needsASample(Method method) {
    return Modifier.isPublic(method.getModifiers())
        && !Modifier.isStatic(method.getModifiers())
        && !method.getName().equals("equals")
        && Stream.of(method.getParameterTypes()).anyMatch(type -> !type.isPrimitive());
  }
}

package dev.yomi.product;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.implement;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.io.MoreFiles;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.GameSpec;
import dev.yomi.arena.MatchRunner;
import dev.yomi.arena.internal.play.GameKinds;
import dev.yomi.arena.internal.referee.GameKind;
import dev.yomi.bot.BotFactory;
import dev.yomi.game.RulesBot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String ARENA = "dev.yomi.arena";
  private static final String INTERNAL = ARENA + ".internal.";

  /** The arena's entry points. Every other class of its own package is a value type. */
  private static final DescribedPredicate<JavaClass> FRONTS =
      nameMatching(ARENA + "\\.(Arena|ArenaReport|Ladder|MatchPlayer|MatchRecorder)(\\$.*)?")
          .<JavaClass>forSubtype()
          .or(resideInAPackage(ARENA + ".*..").and(resideOutsideOfPackage(INTERNAL + ".")));

  private static final JavaClasses YOMI =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.yomi");
  private static final String[] CORE = {
    "dev.yomi.search..",
    "dev.yomi.bot..",
    "dev.yomi.game..",
    "dev.yomi.check..",
    "dev.yomi.learn..",
    "dev.yomi.internal..",
    "dev.yomi.guava.."
  };

  @Test
  void arrowsPointTowardsCore() {
    mayNotUse(
        CORE,
        "dev.yomi.games..",
        "dev.yomi.arena..",
        "dev.yomi.bundler..",
        "dev.yomi.cli..",
        "dev.yomi.examples..");
    mayNotUse(
        new String[] {"dev.yomi.games.."},
        "dev.yomi.arena..",
        "dev.yomi.cli..",
        "dev.yomi.examples..");
    mayNotUse(
        new String[] {"dev.yomi.arena..", "dev.yomi.bundler..", "dev.yomi.cli.."},
        "dev.yomi.games..",
        "dev.yomi.examples..");
    mayNotUse(
        new String[] {"dev.yomi.search.."},
        "dev.yomi.bot..",
        "dev.yomi.game..",
        "dev.yomi.learn..",
        "dev.yomi.guava..");
    mayNotUse(new String[] {"dev.yomi.bot.."}, "dev.yomi.learn..");
  }

  @Test
  void theCommandLineUsesNothingInternal() {
    mayNotUse(new String[] {"dev.yomi.cli.."}, "..internal..");
  }

  @Test
  void theChecksInternalPackagesHaveNoCycleAndNameNoFront() {
    mayNotUse(new String[] {"dev.yomi.check.internal.."}, "dev.yomi.check");
    slices().matching("dev.yomi.check.(**)").should().beFreeOfCycles().check(YOMI);
  }

  @Test
  void theBundlersInternalPackagesHaveNoCycleAndNameNoFront() {
    slices().matching("dev.yomi.bundler.internal.(*)").should().beFreeOfCycles().check(YOMI);
    noClasses()
        .that()
        .resideInAPackage("dev.yomi.bundler.internal..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("dev\\.yomi\\.bundler\\.(Bundler|Pipeline).*")
        .check(YOMI);
  }

  private static void mayNotUse(String[] packages, String... others) {
    noClasses()
        .that()
        .resideInAnyPackage(packages)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(others)
        .check(YOMI);
  }

  @Test
  void whatABotCanReachUsesJavaBaseAlone() {
    ArrayDeque<JavaClass> open = new ArrayDeque<>();
    YOMI.stream()
        // No bundle holds a frozen bot, or one for a game of rules alone.
        .filter(type -> !type.isAssignableTo(RulesBot.class))
        .filter(type -> !type.getPackageName().startsWith("dev.yomi.arena"))
        .filter(
            type ->
                type.isAssignableTo(BotFactory.class)
                    || Set.of("dev.yomi.search", "dev.yomi.bot", "dev.yomi.learn")
                        .contains(type.getPackageName()))
        .forEach(open::add);
    Set<JavaClass> reached = new HashSet<>(open);
    Set<String> offences = new TreeSet<>();
    while (!open.isEmpty()) {
      for (var dependency : open.remove().getDirectDependenciesFromSelf()) {
        JavaClass target = dependency.getTargetClass().getBaseComponentType();
        if (!mayBeBundled(target)) {
          offences.add(dependency.getDescription());
        } else if (target.getName().startsWith("dev.yomi.") && reached.add(target)) {
          open.add(target);
        }
      }
    }
    assertThat(reached).anyMatch(type -> type.getPackageName().equals("dev.yomi.games.witchbrew"));
    assertThat(offences).isEmpty();
  }

  private static boolean mayBeBundled(JavaClass type) {
    if (type.getName().startsWith("dev.yomi.")) {
      return !type.getPackageName().equals("dev.yomi.game");
    }
    return type.isAnnotation()
        || (Object.class.getModule().equals(type.reflect().getModule())
            && !type.getName().equals("java.util.ServiceLoader"));
  }

  @Test
  void theApiNamesNothingInternal() {
    var api = YOMI.stream().filter(type -> isVisible(type) && !isInternal(type)).toList();
    assertThat(api)
        .flatMap(JavaClass::getAllClassesSelfIsAssignableTo)
        .noneMatch(ArchitectureTest::isInternal);
    var exposed =
        api.stream()
            .flatMap(type -> type.getAllMembers().stream())
            .filter(ArchitectureTest::isVisible)
            .toList();
    assertThat(exposed)
        .isNotEmpty()
        .noneMatch(
            member ->
                member.getAllInvolvedRawTypes().stream().anyMatch(ArchitectureTest::isInternal));
  }

  private static boolean isVisible(HasModifiers element) {
    return element.getModifiers().contains(JavaModifier.PUBLIC)
        || element.getModifiers().contains(JavaModifier.PROTECTED);
  }

  private static boolean isInternal(JavaClass type) {
    return (type.getPackageName() + ".").contains(".internal.");
  }

  @Test
  void noPackageButTheSearchesHasOverThirtyFiles() throws IOException {
    List<String> modules =
        List.of("core", "games-witchbrew", "games-codealamode", "tools", "examples");
    Multiset<Path> folders = HashMultiset.create();
    for (String module : modules) {
      for (Path file : MoreFiles.fileTraverser().breadthFirst(Path.of("../..", module))) {
        if (file.toString().replace('\\', '/').matches(".*/src/main/java/.*\\.java")) {
          folders.add(file.getParent());
        }
      }
    }
    assertThat(folders.elementSet())
        .filteredOn(folder -> folders.count(folder) > 30)
        .containsExactly(Path.of("../../core/src/main/java/dev/yomi/search"));
  }

  @Test
  void staticFieldsAreFinal() {
    fields()
        .that()
        .areStatic()
        .and()
        .doNotHaveModifier(JavaModifier.SYNTHETIC)
        .should()
        .beFinal()
        .check(YOMI);
  }

  @Test
  void everyPackageIsNullMarked() {
    classes()
        .that()
        .haveSimpleName("package-info")
        .should()
        .beAnnotatedWith(NullMarked.class)
        .check(YOMI);
    assertThat(YOMI).allMatch(type -> YOMI.contain(type.getPackageName() + ".package-info"));
  }

  @Test
  void theArenasValueTypesOnlyParseAndPrint() {
    noClasses()
        .that(resideInAPackage(ARENA).and(not(FRONTS)))
        // These interfaces have static factories, which must name an implementation.
        .and(not(belongToAnyOf(Catalog.class, MatchRunner.class)))
        .should()
        .dependOnClassesThat(
            resideInAPackage(INTERNAL + ".")
                .and(resideOutsideOfPackage(INTERNAL + "io"))
                .or(FRONTS))
        .check(YOMI);
  }

  @Test
  void theArenasInternalsHaveNoCycleAndNameNoFront() {
    slices().matching(INTERNAL + "(**)").should().beFreeOfCycles().check(YOMI);
    noClasses()
        .that()
        .resideInAPackage(INTERNAL + ".")
        .should()
        .dependOnClassesThat(FRONTS)
        .check(YOMI);
  }

  @Test
  void eachLayerOfTheArenaUsesOnlyThoseBeforeIt() {
    List<List<String>> layers =
        List.of(
            List.of("io", "process", "stats"),
            List.of("bots"),
            List.of("referee"),
            List.of("play", "store", "check"));
    List<String> known = new ArrayList<>();
    for (List<String> layer : layers) {
      String[] packages = layer.stream().map(name -> INTERNAL + name + "..").toArray(String[]::new);
      known.addAll(List.of(packages));
      noClasses()
          .that()
          .resideInAnyPackage(packages)
          .should()
          .dependOnClassesThat(
              resideInAPackage(INTERNAL + ".")
                  .and(resideOutsideOfPackages(known.toArray(String[]::new))))
          .check(YOMI);
    }
    classes()
        .that()
        .resideInAPackage(INTERNAL + ".")
        .should()
        .resideInAnyPackage(known.toArray(String[]::new))
        .check(YOMI);
  }

  @Test
  void aGamesKindIsKnownOnlyToOneSwitchAndToItsOwnPackage() {
    for (Class<?> kind : GameSpec.class.getPermittedSubclasses()) {
      String own = INTERNAL + "referee." + kind.getSimpleName().toLowerCase(Locale.ROOT);
      noClasses()
          .that(not(belongToAnyOf(GameSpec.class, GameKinds.class)))
          .and()
          .resideOutsideOfPackage(own)
          .should()
          .dependOnClassesThat(belongToAnyOf(kind))
          .check(YOMI);
    }
    noClasses()
        .that(not(belongToAnyOf(GameKinds.class)))
        .and()
        .resideOutsideOfPackage(INTERNAL + "referee.*")
        .should()
        .dependOnClassesThat(implement(GameKind.class))
        .check(YOMI);
  }

  /** A class file does not show which constant a call was given, so this reads the sources. */
  @Test
  void onlyTheParsersTestANamesPrefix() throws IOException {
    Pattern test =
        Pattern.compile("startsWith\\(\\s*(\"(exec|sdk|cases):|[\\w.]*\\b(EXEC|PREFIX)\\b)");
    List<String> found = new ArrayList<>();
    for (String module : List.of("../arena", "../cli")) {
      for (Path file : MoreFiles.fileTraverser().breadthFirst(Path.of(module, "src/main/java"))) {
        if (Files.isRegularFile(file) && test.matcher(Files.readString(file)).find()) {
          found.add(MoreFiles.getNameWithoutExtension(file));
        }
      }
    }
    // These test the names of bots, which have prefixes too.
    assertThat(found).containsExactlyInAnyOrder("BotSpec", "BotLookup", "RefereeCommand");
  }
}

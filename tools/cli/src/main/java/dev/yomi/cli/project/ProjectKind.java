package dev.yomi.cli.project;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Locale;

/**
 * The kinds of project that {@code yomi new} writes, and the classes of each. A class is named by
 * its package in {@code tools/templates} and its own name. A kind borrows from {@code turns} what
 * it would otherwise repeat.
 */
public enum ProjectKind {
  RULES,
  TURNS("Position", "Protocol", "turns/Move", "MyGame", "MyReferee", "PositionTest", "ModelTest"),
  SIMULTANEOUS(
      "Position",
      "Protocol",
      "turns/Move",
      "turns/MyGame",
      "MyReferee",
      "PositionTest",
      "turns/ModelTest"),
  SOLO(
      "Position",
      "Protocol",
      "turns/Move",
      "turns/MyGame",
      "turns/MyReferee",
      "turns/PositionTest",
      "turns/ModelTest"),
  ONESHOT("Problem", "Solution", "Change", "MyGame", "MyReferee", "ChangeTest"),
  INTERACTIVE(
      "Position", "Protocol", "Move", "MyGame", "MyReferee", "Tester", "PositionTest", "ModelTest");

  private final ImmutableList<String> classes;

  ProjectKind() {
    classes = ImmutableList.of("MyGame");
  }

  ProjectKind(String... own) {
    classes =
        ImmutableList.<String>builder()
            .add(own)
            .add("FirstBot", "package-info", "turns/MatchTest")
            .build();
  }

  /** Each class as {@code PACKAGE/NAME}. The first holds the rules. */
  List<String> classes() {
    return classes.stream().map(name -> name.contains("/") ? name : this + "/" + name).toList();
  }

  /** The file that this kind's usual judge takes. */
  public String submission() {
    return this == ONESHOT || this == INTERACTIVE ? "Main.java" : "Player.java";
  }

  /** The name that is typed after {@code --kind}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}

package dev.yomi.game.internal;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import dev.yomi.search.Action;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text by which people and programs name moves. */
public final class MoveNames {
  // The toString that the compiler gives a record, and all in it that is not a component's value.
  private static final Pattern RECORD = Pattern.compile("(\\w+)\\[(\\w+=.*)?]");
  private static final Pattern RECORD_SYNTAX = Pattern.compile("\\w+\\[\\w+=|, \\w+=|[]\\[,]");

  private MoveNames() {}

  /** One line. A record's class is named only if it is one of several kinds of move, or empty. */
  public static String of(Action move) {
    String text = requireNonNull(move, "the move is null").toString();
    Matcher record = RECORD.matcher(text);
    if (move instanceof Record && record.matches()) {
      boolean isOnlyKind = List.of(move.getClass().getInterfaces()).contains(Action.class);
      text =
          record.group(2) == null
              ? record.group(1)
              : (isOnlyKind ? "" : record.group(1)) + RECORD_SYNTAX.matcher(text).replaceAll(" ");
    }
    return tidy(text);
  }

  static String tidy(String text) {
    return CharMatcher.whitespace().trimAndCollapseFrom(text, ' ');
  }

  /** Moves by name, in their order. */
  static <A extends Action> Map<String, A> index(List<A> moves) {
    Map<String, A> byName = new LinkedHashMap<>();
    for (A move : moves) {
      String name = of(move);
      checkArgument(
          !name.isEmpty() && byName.put(name, move) == null,
          "each legal move needs a toString of its own, but two are, or one is blank: \"%s\"",
          name);
    }
    return byName;
  }
}

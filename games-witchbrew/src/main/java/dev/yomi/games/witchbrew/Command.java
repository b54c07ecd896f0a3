package dev.yomi.games.witchbrew;

import com.google.common.base.Strings;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A well-formed answer, which may still be an impossible move. */
record Command(Keyword keyword, int id, int times) {
  // Without UNICODE_CASE and UNICODE_CHARACTER_CLASS these match ASCII only, as the judge does.
  private static final Pattern SYNTAX =
      Pattern.compile(
          "(?:(?<card>BREW|LEARN|CAST)GAP(?<id>\\d++)|(?<pause>REST|WAIT))(?:GAP(?<rest>[^\r\n]*+))?"
              .replace("GAP", "[ \t\\x0B\f]++"),
          Pattern.CASE_INSENSITIVE);
  private static final Pattern TIMES =
      Pattern.compile("(\\d++)(?:[ \t\\x0B\f].*)?", Pattern.DOTALL);

  /** The first word of an answer, and the first league that has it. */
  enum Keyword {
    BREW(League.BREWING),
    WAIT(League.BREWING),
    CAST(League.CASTING),
    REST(League.CASTING),
    LEARN(League.FULL);

    private final League since;

    Keyword(League since) {
      this.since = since;
    }

    boolean isAllowedIn(League league) {
      return league.compareTo(since) >= 0;
    }
  }

  /** Empty if the line is malformed. A message after the command is ignored. */
  static Optional<Command> parse(String line) {
    Matcher matcher = SYNTAX.matcher(line);
    if (!matcher.matches()) {
      return Optional.empty();
    }
    String card = matcher.group("card");
    String word = card != null ? card : matcher.group("pause");
    Keyword keyword = Keyword.valueOf(word.toUpperCase(Locale.ROOT));
    Matcher repeats = TIMES.matcher(Strings.nullToEmpty(matcher.group("rest")));
    try {
      int id = card != null ? Integer.parseInt(matcher.group("id")) : 0;
      int times =
          keyword == Keyword.CAST && repeats.matches() ? Integer.parseInt(repeats.group(1)) : 1;
      return Optional.of(new Command(keyword, id, times));
    } catch (NumberFormatException tooLarge) {
      return Optional.empty();
    }
  }

  @Override
  public String toString() {
    return switch (keyword) {
      case REST, WAIT -> keyword.name();
      case BREW, LEARN, CAST -> keyword + " " + id + (times == 1 ? "" : " " + times);
    };
  }
}

package dev.yomi.arena.internal.cases;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.internal.io.Text;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds {@code Score = N} in what a scorer or tester printed. */
final class ScoreLine {
  private static final String SCORE = "Score\\h*=\\h*([^\\r\\n]*)";

  // First as words of their own, so that "Best Score = 9" does not hide "Score = 5".
  private static final List<Pattern> FORMS =
      List.of(Pattern.compile("(?<!\\w)(?<!\\w )" + SCORE), Pattern.compile(SCORE));

  // Whatever follows the number must not look like more of it, as in 1,5 and 1 000 and 12k.
  private static final Pattern NUMBER =
      Pattern.compile(
          "([-+]?(?:[1-9]\\d{0,2}(?:[,_]\\d{3}){1,9}|\\d{1,40})(?:\\.\\d{1,40})?(?:[eE][-+]?\\d{1,3})?)"
              + "(?!\\w|[.,'\\h]\\d)");

  private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]*m");

  private ScoreLine() {}

  /**
   * The last score in the first of these texts that has one.
   *
   * @param who names the program in an error
   * @throws ArenaException if that score is no whole number of 64 bits
   */
  static OptionalLong find(String who, List<String> texts) {
    for (Pattern form : FORMS) {
      for (String text : texts) {
        Optional<MatchResult> last = form.matcher(plain(text)).results().reduce((a, b) -> b);
        if (last.isPresent()) {
          return parse(who, last.get().group(1));
        }
      }
    }
    return OptionalLong.empty();
  }

  /** The last line that says something other than the score, in the first text that has one. */
  static String remark(List<String> texts) {
    return texts.stream()
        .map(text -> plain(text).lines().filter(ScoreLine::isRemark).reduce("", (a, b) -> b))
        .filter(line -> !line.isEmpty())
        .findFirst()
        .map(line -> ": " + Text.shorten(line.strip(), 200))
        .orElse("");
  }

  // Indented lines are a stack trace, and Rust follows every panic with the same note.
  private static boolean isRemark(String line) {
    return !line.isBlank()
        && !Character.isWhitespace(line.charAt(0))
        && !line.matches("Score\\h*=\\h*[-\\d]+\\h*")
        && !line.startsWith("note: run with");
  }

  private static String plain(String text) {
    return COLOUR.matcher(text).replaceAll("");
  }

  private static OptionalLong parse(String who, String value) {
    if (value.chars().noneMatch(Character::isDigit)) {
      // Such as NaN or "invalid", which is no score.
      return OptionalLong.empty();
    }
    String printed = who + " printed \"Score = " + Text.shorten(value.strip(), 60) + "\"";
    var number = NUMBER.matcher(value);
    if (!number.lookingAt()) {
      throw new ArenaException(printed + "; have it print a plain whole number");
    }
    BigDecimal score = new BigDecimal(number.group(1).replaceAll("[,_]", ""));
    if (score.stripTrailingZeros().scale() > 0) {
      throw new ArenaException(
          printed + ", but scores are whole numbers; have it multiply by 1e6, say, and round");
    }
    try {
      return OptionalLong.of(score.longValueExact());
    } catch (ArithmeticException e) {
      throw new ArenaException(printed + ", which does not fit 64 bits", e);
    }
  }
}

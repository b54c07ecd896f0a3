package dev.yomi.arena.internal.run;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Picks the scores, and the seed that was used, out of the lines that a referee prints. */
final class PrintedScores {
  private static final Splitter WORDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();
  private static final Pattern SEED = Pattern.compile("(?i)\\s*seed\\s*[=:]\\s*(-?\\d+)\\s*");

  private final int seats;
  private final List<Long> scores = new ArrayList<>();
  private boolean spareNumber;
  private boolean otherText;
  private @Nullable String seed;

  PrintedScores(int seats) {
    this.seats = seats;
  }

  void read(String line) {
    Matcher named = SEED.matcher(line);
    if (named.matches()) {
      seed = named.group(1);
      return;
    }
    List<String> words = WORDS.splitToList(line);
    List<Long> numbers = words.stream().map(Longs::tryParse).takeWhile(Objects::nonNull).toList();
    boolean onlyNumbers = numbers.size() == words.size();
    int due = seats - scores.size();
    // Words may follow the last score. Any other line with words is talk, such as "4 threads".
    if (onlyNumbers || numbers.size() >= due) {
      numbers.stream().limit(due).forEach(scores::add);
    }
    spareNumber |= onlyNumbers && numbers.size() > due;
    otherText |= !onlyNumbers;
  }

  /** One for each seat, or fewer. */
  List<Long> scores() {
    return scores;
  }

  /** Whether more bare numbers came than there are seats, so that the wrong ones may be taken. */
  boolean hasSpareNumber() {
    return spareNumber;
  }

  /** Whether it printed anything but numbers and its seed. */
  boolean hasOtherText() {
    return otherText;
  }

  Optional<String> seed() {
    return Optional.ofNullable(seed);
  }
}

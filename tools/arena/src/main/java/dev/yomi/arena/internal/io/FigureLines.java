package dev.yomi.arena.internal.io;

import com.google.common.primitives.Doubles;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The lines of a bot's log that report a figure: {@code [TDATA] name = number}. The tags are those
 * that psyleague and cgarena read, so {@code [PDATA]} and a {@code [turn]} after the tag count too.
 */
public final class FigureLines {
  /** The most names that are kept for a bot. */
  public static final int MAX_NAMES = 16;

  private static final Pattern LINE =
      Pattern.compile(
          "(?m)^\\h*\\[[TP]DATA]\\h*(?:\\[\\d+]\\h*)?([\\p{L}\\p{N}_.-]{1,40})\\h*[=:]\\h*"
              + "([-+]?)([\\d.]++(?:[eE][-+]?\\d+)?|(?i:inf(?:inity)?))\\h*$\\R?");

  private FigureLines() {}

  public static boolean mayBeOne(String line) {
    return line.contains("DATA]");
  }

  /** The figures by name, each with the last value that the log gives it. */
  public static Map<String, Double> parse(String log) {
    if (!mayBeOne(log)) {
      return Map.of();
    }
    Map<String, Double> figures = new LinkedHashMap<>();
    for (Matcher line = LINE.matcher(log); line.find(); ) {
      Double size =
          Character.isLetter(line.group(3).charAt(0))
              ? Double.valueOf(Double.POSITIVE_INFINITY)
              : Doubles.tryParse(line.group(3));
      if (size != null && (figures.size() < MAX_NAMES || figures.containsKey(line.group(1)))) {
        figures.put(line.group(1), line.group(2).equals("-") ? -size : size);
      }
    }
    return figures;
  }

  /** The log without those lines. */
  public static String without(String log) {
    return LINE.matcher(log).replaceAll("").stripTrailing();
  }
}

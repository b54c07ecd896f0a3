package dev.yomi.bot;

import java.math.BigDecimal;

/**
 * A setting that a bot declares: its name, default and range. Keep it in a constant, list it in
 * {@link BotFactory#parameters()}, and read its value with {@link Parameters#get}.
 *
 * @param <T> {@code Integer}, {@code Double} or {@code Boolean}
 */
public final class Parameter<T> {
  private final String name;
  private final Class<T> type;
  private final T defaultValue;
  private final double min;
  private final double max;
  private final String description;

  private Parameter(String name, Class<T> type, T value, double min, double max, String about) {
    if (!Bundled.IN_BUNDLE
        && (name.isEmpty() || !name.chars().allMatch(Character::isJavaIdentifierPart))) {
      throw new IllegalArgumentException("a parameter's name must be one word: \"" + name + "\"");
    }
    this.name = name;
    this.type = type;
    this.defaultValue = value;
    this.min = min;
    this.max = max;
    this.description = about;
    if (!Bundled.IN_BUNDLE && value instanceof Number number && !inRange(number.doubleValue())) {
      throw refusal(value.toString());
    }
  }

  /** A whole number from {@code min} to {@code max}, both included. */
  public static Parameter<Integer> integer(String name, int value, int min, int max, String about) {
    return new Parameter<>(name, Integer.class, value, min, max, about);
  }

  /** A real number from {@code min} to {@code max}, both included. */
  public static Parameter<Double> real(
      String name, double value, double min, double max, String about) {
    return new Parameter<>(name, Double.class, value, min, max, about);
  }

  /** A switch, written {@code true} or {@code false}. */
  public static Parameter<Boolean> flag(String name, boolean value, String about) {
    return new Parameter<>(name, Boolean.class, value, 0, 1, about);
  }

  /** The name typed on the command line. */
  public String name() {
    return name;
  }

  /** The class of its values. */
  public Class<T> type() {
    return type;
  }

  /** The value when none is given. */
  public T defaultValue() {
    return defaultValue;
  }

  /** The least value; 0 for a switch. */
  public double min() {
    return min;
  }

  /** The greatest value; 1 for a switch. */
  public double max() {
    return max;
  }

  /** What it does, and in which unit. */
  public String description() {
    return description;
  }

  /** The values that it takes, in words. */
  public String range() {
    if (type == Boolean.class) {
      return "true or false";
    }
    String kind = type == Integer.class ? "a whole number" : "a number";
    return kind + " from " + plain(min) + " to " + plain(max);
  }

  T parse(String text) {
    if (type == Boolean.class) {
      boolean on = text.equalsIgnoreCase("true") || text.equals("on") || text.equals("1");
      if (on || text.equalsIgnoreCase("false") || text.equals("off") || text.equals("0")) {
        return type.cast(on);
      }
      throw refusal(text);
    }
    double number;
    try {
      number = new BigDecimal(text).doubleValue();
    } catch (NumberFormatException e) {
      throw refusal(text);
    }
    if (!inRange(number) || (type == Integer.class && number != Math.rint(number))) {
      throw refusal(text);
    }
    return type == Integer.class ? type.cast((int) number) : type.cast(number);
  }

  private boolean inRange(double number) {
    return number >= min && number <= max;
  }

  private IllegalArgumentException refusal(String text) {
    return new IllegalArgumentException(name + " must be " + range() + ", not \"" + text + "\"");
  }

  private static String plain(double number) {
    return number == (long) number ? Long.toString((long) number) : Double.toString(number);
  }
}

package dev.yomi.cli;

import dev.yomi.bot.Parameter;
import java.math.BigDecimal;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Parses the values of options that picocli cannot parse itself. */
final class OptionValues {
  private static final int RANDOM_SEED_BOUND = 1_000_000;

  private OptionValues() {}

  /** The seed that was given, or else a random one that is short enough to type again. */
  static long seedOrRandom(@Nullable Long seed) {
    return seed != null ? seed : ThreadLocalRandom.current().nextInt(1, RANDOM_SEED_BOUND);
  }

  /** Reads a seed, bare or as the CodinGame IDE shows it: {@code seed=-123}. */
  static final class SeedConverter implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      try {
        return Long.valueOf(text.strip().replaceFirst("^seed\\s*=\\s*", ""));
      } catch (NumberFormatException e) {
        throw new TypeConversionException("\"" + text + "\" is not a whole number of 64 bits");
      }
    }
  }

  /** Reads {@code NAME=START:LOW:HIGH}. */
  static final class ParameterConverter implements ITypeConverter<Parameter<?>> {
    private static final String NUMBER =
        "\\s*([-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d{1,2})?)\\s*";
    private static final Pattern FORM =
        Pattern.compile("\\s*([^=\\s]+)\\s*=" + NUMBER + ":" + NUMBER + ":" + NUMBER);

    @Override
    public Parameter<?> convert(String text) {
      Matcher parts = FORM.matcher(text);
      if (!parts.matches()) {
        throw new TypeConversionException("expected a form like hot=1500:100:5000, not " + text);
      }
      String name = parts.group(1);
      BigDecimal start = new BigDecimal(parts.group(2));
      BigDecimal low = new BigDecimal(parts.group(3));
      BigDecimal high = new BigDecimal(parts.group(4));
      if (low.compareTo(high) >= 0) {
        throw new TypeConversionException("LOW must be below HIGH in " + text);
      }
      try {
        return parts.group(2).matches("[-+]?\\d+")
            ? Parameter.integer(
                name, start.intValueExact(), low.intValueExact(), high.intValueExact(), "")
            : Parameter.real(name, start.doubleValue(), low.doubleValue(), high.doubleValue(), "");
      } catch (ArithmeticException e) {
        throw new TypeConversionException(
            "%s starts at an integer, so all three must be whole numbers of 32 bits; for a real number, start at %s.0"
                .formatted(name, start));
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(e.getMessage());
      }
    }
  }
}

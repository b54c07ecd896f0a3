package dev.yomi.arena.report;

import dev.yomi.arena.Estimate;
import dev.yomi.arena.internal.io.Text;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Formats the numbers of reports, the same in every locale. */
final class Figures {
  /** The decimals of a relative score in per cent. Good solutions differ in the last of them. */
  static final int RELATIVE_DECIMALS = 3;

  private Figures() {}

  /** To four digits. What is left of a sum that should be 0 is rounded away. */
  static String significant(double number) {
    return BigDecimal.valueOf(number)
        .setScale(12, RoundingMode.HALF_EVEN)
        .round(new MathContext(4))
        .stripTrailingZeros()
        .toPlainString();
  }

  /** A mean and its standard error, as far as they are known. */
  static String withError(Estimate estimate) {
    if (estimate.samples() == 0) {
      return "-";
    }
    int decimals = Math.abs(estimate.mean()) < 100 ? 2 : 1;
    String mean = Text.decimal(estimate.mean(), decimals);
    return mean + error(estimate.standardError(), decimals);
  }

  /** Such as " +/- 0.25", with more decimals where it would look like 0; nothing if unknown. */
  private static String error(double standardError, int decimals) {
    return standardError > 0
        ? " +/- " + Text.decimal(standardError, Text.decimalsToShow(standardError, decimals))
        : "";
  }

  static String signed(double number, int decimals) {
    return (number < 0 ? "-" : "+")
        + (Double.isInfinite(number) ? "inf" : Text.decimal(Math.abs(number), decimals));
  }

  static String percent(double rate) {
    return Double.isNaN(rate) ? "-" : Text.decimal(100 * rate, 1) + "%";
  }

  /** A relative score and its standard error, as far as they are known. */
  static String relativeScore(Estimate share) {
    if (share.samples() == 0) {
      return "-";
    }
    return Text.decimal(100 * share.mean(), RELATIVE_DECIMALS)
        + "%"
        + error(100 * share.standardError(), RELATIVE_DECIMALS);
  }
}

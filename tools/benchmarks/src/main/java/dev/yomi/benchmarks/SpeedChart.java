package dev.yomi.benchmarks;

import com.google.common.collect.ListMultimap;
import com.google.common.math.Quantiles;
import java.util.List;

/** Draws the median speeds as bars, warm on the left and cold on the right. */
final class SpeedChart {
  private static final List<String> FORMS = List.of("plain", "fast", "hand");
  private static final int WARM_LEFT = 170;
  private static final int COLD_LEFT = 420;
  private static final int CPP_WIDTH = 160;
  private static final int TOP = 54;
  private static final int ROW_HEIGHT = 24;
  private static final int BAR_HEIGHT = 6;
  private static final String HEAD =
      """
      <svg xmlns="http://www.w3.org/2000/svg" width="660" height="%s" font-family="sans-serif" font-size="12">
      <title>The speed of Yomi's searches, as a fraction of hand-written C++</title>
      <style>.plain{fill:#8ec1e8} .fast{fill:#0b5cad} .hand{fill:#b5b5b5} line{stroke:#ddd}</style>
      <rect width="100%%" height="100%%" fill="white"/>
      <rect class="plain" x="170" y="8" width="10" height="10"/><text x="185" y="17">Yomi, two methods</text>
      <rect class="fast" x="320" y="8" width="10" height="10"/><text x="335" y="17">Yomi, fast forms</text>
      <rect class="hand" x="455" y="8" width="10" height="10"/><text x="470" y="17">Hand-written Java</text>
      <text x="170" y="42" font-weight="bold">Warm</text>
      <text x="420" y="42" font-weight="bold">A JVM's first two seconds</text>
      """;

  private final StringBuilder svg = new StringBuilder();

  private SpeedChart() {}

  static String svg(List<Speeds> measured) {
    var chart = new SpeedChart();
    int bottom = TOP + ROW_HEIGHT * measured.size();
    chart.svg.append(HEAD.formatted(bottom + 22));
    chart.axis(WARM_LEFT, bottom);
    chart.axis(COLD_LEFT, bottom);
    int y = TOP;
    for (Speeds speeds : measured) {
      chart.text(WARM_LEFT - 8, y + 13, "end", speeds.problem);
      chart.bars(WARM_LEFT, y, speeds.warm);
      chart.bars(COLD_LEFT, y, speeds.cold);
      y += ROW_HEIGHT;
    }
    return chart.svg + "</svg>\n";
  }

  private void axis(int left, int bottom) {
    List<String> ticks = List.of("0", "0.25", "0.5", "0.75", "C++");
    for (int tick = 0; tick < ticks.size(); tick++) {
      int x = left + CPP_WIDTH * tick / 4;
      svg.append("<line x1=\"%s\" y1=\"%s\" x2=\"%s\" y2=\"%s\"/>\n".formatted(x, TOP, x, bottom));
      text(x, bottom + 14, "middle", ticks.get(tick));
    }
  }

  private void bars(int left, int top, ListMultimap<String, Double> roundsByForm) {
    for (String form : roundsByForm.keySet()) {
      long width = Math.round(CPP_WIDTH * Quantiles.median().compute(roundsByForm.get(form)));
      int y = top + BAR_HEIGHT * FORMS.indexOf(form);
      svg.append(
          "<rect class=\"%s\" x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\"/>\n"
              .formatted(form, left, y, width, BAR_HEIGHT));
    }
  }

  private void text(int x, int y, String anchor, String text) {
    svg.append(
        "<text x=\"%s\" y=\"%s\" text-anchor=\"%s\">%s</text>\n".formatted(x, y, anchor, text));
  }
}

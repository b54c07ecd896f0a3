package dev.yomi.arena.training;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.html.HtmlEscapers;
import com.google.common.io.Resources;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.arena.internal.io.UserFiles;
import java.net.URL;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import org.apache.commons.io.function.Uncheck;

/** A training run as one HTML file with no script: its verdict, and a chart for each measure. */
final class TrainingPage {
  /** A measure after so many games. */
  record Point(long games, double value) {}

  private TrainingPage() {}

  static void write(String title, ListMultimap<String, Point> curves, String verdict, Path file) {
    StringBuilder body = new StringBuilder();
    body.append(
        "<header><span class=brand>yomi</span><h1>%s</h1></header>".formatted(escape(title)));
    body.append("<section class=verdict>%s</section>".formatted(escape(verdict)));
    LongSummaryStatistics games =
        curves.values().stream().mapToLong(Point::games).summaryStatistics();
    Multimaps.asMap(curves).forEach((name, points) -> body.append(chart(name, points, games)));
    URL template = Resources.getResource(TrainingPage.class, "training.html");
    String page = Uncheck.get(() -> Resources.toString(template, UTF_8));
    UserFiles.write(file, page.replace("{{body}}", body));
  }

  private static String chart(String name, List<Point> points, LongSummaryStatistics games) {
    DoubleSummaryStatistics values = points.stream().mapToDouble(Point::value).summaryStatistics();
    String line =
        points.stream()
            .map(
                point ->
                    percent(
                            (double) point.games(),
                            (double) games.getMin(),
                            (double) games.getMax())
                        + ","
                        + percent(point.value(), values.getMax(), values.getMin()))
            .collect(joining(" "));
    return String.format(
        Locale.ROOT,
        """
        <section><h2>%s: %s</h2><div class=chart>
        <div class=values><span>%s</span><span>%s</span></div>
        <svg viewBox="0 0 100 100" preserveAspectRatio=none role=img><path d="M%s h0"/></svg>
        <div class=games><span>%,d games</span><span>%,d</span></div></div></section>
        """,
        escape(name),
        number(points.get(points.size() - 1).value()),
        number(values.getMax()),
        number(values.getMin()),
        line,
        games.getMin(),
        games.getMax());
  }

  private static String percent(double value, double from, double to) {
    return Text.decimal(from == to ? 50 : 100 * (value - from) / (to - from), 2);
  }

  private static String number(double value) {
    return String.format(Locale.ROOT, Math.abs(value) < 1000 ? "%.3g" : "%,.0f", value);
  }

  private static String escape(String text) {
    return HtmlEscapers.htmlEscaper().escape(text);
  }
}

package dev.yomi.arena.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.HashBasedTable;
import com.google.common.html.HtmlEscapers;
import com.google.common.io.Resources;
import dev.yomi.arena.CaseReport;
import dev.yomi.arena.Comparison;
import dev.yomi.arena.Estimate;
import dev.yomi.arena.Ladder;
import dev.yomi.arena.Outcomes;
import dev.yomi.arena.Rating;
import dev.yomi.arena.Standing;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.arena.internal.io.UserFiles;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import org.apache.commons.io.function.Uncheck;

/** A ladder as one HTML file with no script: the ratings drawn, and the matrix of pairings. */
final class LadderPage {

  // The axis reaches this share of its span past the outermost figures.
  private static final double MARGIN = 0.06;
  private static final double MIN_SPAN = 20;

  private final Ladder ladder;
  private final LadderText text;
  private final HashBasedTable<String, String, Comparison> pairs = HashBasedTable.create();
  private final StringBuilder html = new StringBuilder();

  /** The range of ratings that a chart shows. */
  private record Axis(double from, double to) {
    /** Covers every rating, but not the wide intervals of bots that played few games. */
    static Axis of(List<Rating> group) {
      DoubleSummaryStatistics all =
          group.stream()
              .flatMapToDouble(
                  bot ->
                      bot.isAnchor()
                          ? DoubleStream.of(bot.elo().low(), bot.elo().mean(), bot.elo().high())
                          : DoubleStream.of(bot.elo().mean()))
              .filter(Double::isFinite)
              .summaryStatistics();
      double margin = MARGIN * Math.max(MIN_SPAN, all.getMax() - all.getMin());
      return new Axis(all.getMin() - margin, all.getMax() + margin);
    }

    String percent(double elo) {
      return Text.decimal(Math.max(0, Math.min(100, 100 * (elo - from) / (to - from))), 2) + "%";
    }
  }

  private LadderPage(Ladder ladder) {
    this.ladder = ladder;
    this.text = new LadderText(ladder);
    ladder.comparisons().forEach(pair -> pairs.put(pair.bot(), pair.against(), pair));
  }

  static void write(Ladder ladder, Path file) {
    URL template = Resources.getResource(LadderPage.class, "ladder.html");
    String page = Uncheck.get(() -> Resources.toString(template, UTF_8));
    UserFiles.write(file, page.replace("{{body}}", new LadderPage(ladder).body()));
  }

  private String body() {
    add("<header><span class=brand>yomi</span><h1>{}</h1></header>", text.heading());
    text.warnings().forEach(warning -> add("<p class=warning role=alert>{}</p>", warning));
    text.disconnectedGroups().ifPresent(apart -> add("<p class=warning>{}</p>", apart));
    ladder.cases().filter(cases -> !cases.cases().isEmpty()).ifPresent(this::relativeScores);
    List<Standing> ranked = new ArrayList<>();
    for (List<Rating> group : ladder.groups()) {
      ratings(group, ranked.size());
      group.forEach(rating -> ranked.add(rating.standing()));
    }
    if (!text.unrated().isEmpty()) {
      add("<p class=warning>Not rated: {}.</p>", LadderText.names(text.unrated()));
    }
    if (!ranked.isEmpty()) {
      matrix(ranked);
    }
    return html.toString();
  }

  private void relativeScores(CaseReport cases) {
    add("<section><h2>Relative scores and their standard errors</h2>");
    for (Standing bot : CaseText.ranked(ladder)) {
      String score = Figures.relativeScore(cases.relativeScore(bot.bot()));
      add("<div class=relative><bdi>{}</bdi><b>{}</b></div>", bot.bot(), score);
    }
    add("<p class=hint>The ratings below count who wins each case, but not by how much.</p>");
    add("</section>");
  }

  private void ratings(List<Rating> group, int botsAbove) {
    Axis axis = Axis.of(group);
    add("<section><h2>Ratings and their 95% intervals</h2>");
    group.get(0).lead().ifPresent(lead -> verdict(group.get(0), group.get(1), lead));
    int number = botsAbove;
    for (Rating rating : group) {
      Standing bot = rating.standing();
      Estimate elo = rating.elo();
      add("<div class=rating><span class=number>{}</span>", ++number);
      add("<bdi class=name>{}</bdi>", bot.bot());
      add("<b class=elo>{}</b>", LadderText.elo(elo.mean()));
      add("<span class=interval>{}</span>", LadderText.interval(rating));
      add("<span class=track><i class=zero style='left:{}'></i>", axis.percent(0));
      boolean openBelow = !Double.isFinite(elo.low()) || elo.low() < axis.from();
      boolean openAbove = !Double.isFinite(elo.high()) || elo.high() > axis.to();
      add(
          "<i class='bar{}{}' style='left:{};right:calc(100% - {})'></i>",
          openBelow ? " open-below" : "",
          openAbove ? " open-above" : "",
          axis.percent(openBelow ? axis.from() : elo.low()),
          axis.percent(openAbove ? axis.to() : elo.high()));
      add("<i class=dot style='left:{}'></i></span>", axis.percent(elo.mean()));
      long failures = bot.outcomes().failures();
      add("<span class=games>{}", Text.count(bot.games(), "game"));
      if (failures > 0) {
        add(", <span class=failed>{} failed</span>", failures);
      }
      add("</span></div>");
    }
    add("<p class=hint>{}</p></section>", String.join(" ", LadderText.footnotes(group)));
  }

  private void verdict(Rating first, Rating second, Estimate lead) {
    add(
        lead.low() > 0
            ? "<p class=verdict><bdi>{}</bdi> is clearly ahead of <bdi>{}</bdi>.</p>"
            : "<p class=verdict>It is not clear that <bdi>{}</bdi> is better than <bdi>{}</bdi>: the lead is within chance.</p>",
        first.standing().bot(),
        second.standing().bot());
  }

  private void matrix(List<Standing> ranked) {
    add("<section><h2>Pairings</h2><div class=scroll tabindex=0><table><tr><td class=corner></td>");
    for (int column = 0; column < ranked.size(); column++) {
      add("<th scope=col title='{}'>{}</th>", ranked.get(column).bot(), column + 1);
    }
    add("</tr>");
    for (int row = 0; row < ranked.size(); row++) {
      String bot = ranked.get(row).bot();
      add(
          "<tr><th scope=row title='{}'><div><span class=number>{}</span> <bdi>{}</bdi></div></th>",
          bot,
          row + 1,
          bot);
      ranked.forEach(against -> cell(bot, against.bot()));
      add("</tr>");
    }
    add(
        "</table></div><p class=hint>Each row's share of the points against each column, and how"
            + " often the two met. A dim cell is within chance of 50%.</p></section>");
  }

  private void cell(String bot, String against) {
    Comparison own = pairs.get(bot, against);
    Comparison pair = own != null ? own : pairs.get(against, bot);
    if (pair == null || pair.winRate().samples() == 0) {
      add(pair == null ? "<td class=self></td>" : "<td class=unmet title='never met'>-</td>");
      return;
    }
    Estimate rate = pair.winRate();
    double share = own != null ? rate.mean() : 1 - rate.mean();
    double low = own != null ? rate.low() : 1 - rate.high();
    double high = own != null ? rate.high() : 1 - rate.low();
    Outcomes ended = pair.outcomes();
    add(
        "<td class='{}{}' title='{} against {}: 95% interval {} to {}'><b>{}%</b>"
            + "<small>{}</small></td>",
        share == 0.5 ? "even" : share > 0.5 ? "ahead" : "behind",
        low > 0.5 || high < 0.5 ? " clear" : "",
        bot,
        against,
        Figures.percent(low),
        Figures.percent(high),
        Text.decimal(100 * share, 0),
        ended.wins() + ended.draws() + ended.losses() + ended.failures());
  }

  /** Adds markup, with each {@code {}} in it replaced by the next value as text. */
  private void add(String markup, Object... values) {
    int from = 0;
    for (Object value : values) {
      int slot = markup.indexOf("{}", from);
      html.append(markup, from, slot).append(HtmlEscapers.htmlEscaper().escape(value.toString()));
      from = slot + 2;
    }
    html.append(markup, from, markup.length());
  }
}

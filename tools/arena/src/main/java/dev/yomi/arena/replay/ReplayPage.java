package dev.yomi.arena.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.Recording;
import dev.yomi.arena.internal.io.Json;
import dev.yomi.arena.internal.io.UserFiles;
import dev.yomi.game.Game;
import java.net.URL;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;

/** A recording as one HTML file, which makes no network request. */
public final class ReplayPage {
  // In page.html, {{match}} stands for the data and any other {{NAME}} for that resource.
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{([a-z.]+)}}");

  private final String html;
  private final Optional<String> notice;

  private ReplayPage(String html, Optional<String> notice) {
    this.html = html;
    this.notice = notice;
  }

  /**
   * Feeds a recording's answers to a new referee of the game, and draws each turn.
   *
   * @throws ArenaException if the recording has another number of seats than the game
   */
  public static ReplayPage of(Recording recording, Game game) {
    return fill(MatchData.of(recording, game));
  }

  /**
   * Shows a recording without its game, as when an outside referee judged it: each turn's input,
   * answers and stderr as text, and the final scores. It knows neither the time limits nor the
   * opening lines, so give a bot "Copy so far" if the game has any.
   */
  public static ReplayPage of(Recording recording) {
    return fill(MatchData.withoutGame(recording));
  }

  private static ReplayPage fill(MatchData match) {
    // In JSON "<" occurs only inside strings, and without it no text can end the script element.
    String data = Json.write(match.tree).replace("<", "\\u003c");
    UnaryOperator<String> content = name -> name.equals("match") ? data : resource(name);
    Matcher placeholders = PLACEHOLDER.matcher(resource("page.html"));
    String html =
        placeholders.replaceAll(at -> Matcher.quoteReplacement(content.apply(at.group(1))));
    return new ReplayPage(html, match.notice());
  }

  public String html() {
    return html;
  }

  /**
   * What the page warns of, if anything: that the recording and the referee disagree, or that the
   * game's drawing failed. It then shows as much as it can.
   */
  public Optional<String> notice() {
    return notice;
  }

  /**
   * Replaces a file with the page.
   *
   * @throws ArenaException if the file cannot be written
   */
  public void write(Path file) {
    UserFiles.write(file, html);
  }

  private static String resource(String name) {
    URL url = Resources.getResource(ReplayPage.class, name);
    return Uncheck.get(() -> Resources.toString(url, UTF_8));
  }
}

package dev.yomi.arena.tuning;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.Estimate;
import dev.yomi.arena.internal.io.Json;
import dev.yomi.arena.internal.io.UserFiles;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;

/** The file that {@code BOT:@file} reads. */
final class OutputFile {
  // A number as Axis writes it. A choice such as 007 or 1e3 must stay a word.
  private static final Pattern NUMBER =
      Pattern.compile("0|-?[1-9]\\d*|-?(0|[1-9]\\d*)\\.\\d*[1-9]");

  private final Path file;
  private final Setup setup;
  private final boolean takesDrafts;

  OutputFile(Path file, Setup setup) {
    UserFiles.checkWritable(file);
    this.file = file;
    this.setup = setup;
    // Anything but a draft may be this very run's starting values or opponent, and a resumed run
    // must find those unchanged.
    this.takesDrafts = !Files.exists(file) || (Files.isRegularFile(file) && isDraft(file));
  }

  private static boolean isDraft(Path file) {
    try {
      Json finished = Json.parse(UserFiles.readSmall(file), file.toString()).get("finished");
      return finished.isPresent() && finished.asScalar().equals("false");
    } catch (ArenaException e) {
      return false;
    }
  }

  /** Writes a finished report, or an unfinished one where that replaces nothing of worth. */
  void write(TuningReport report) {
    if (report.check().isPresent() || takesDrafts) {
      UserFiles.write(file, treeOf(setup, report).toPrettyString() + "\n");
    }
  }

  static ObjectNode treeOf(Setup setup, TuningReport report) {
    ObjectNode tree = Json.newDocument();
    tree.put("game", setup.setting().game()).put("bot", setup.bot().name());
    ObjectNode values = tree.putObject("parameters");
    for (var entry : report.parameters().entrySet()) {
      String value = entry.getValue();
      if (value.equals("true") || value.equals("false")) {
        values.put(entry.getKey(), value.equals("true"));
      } else if (NUMBER.matcher(value).matches()) {
        values.put(entry.getKey(), new BigDecimal(value));
      } else {
        values.put(entry.getKey(), value);
      }
    }
    tree.put("finished", report.check().isPresent()).put("games", report.games());
    tree.put("objective", setup.objective().name().toLowerCase(Locale.ROOT));
    report.check().ifPresent(check -> writeCheck(tree.putObject("check"), check));
    return tree;
  }

  private static void writeCheck(ObjectNode tree, FinalCheck check) {
    Estimate gain = check.gain();
    tree.put("improved", check.isImprovement()).put("seeds", gain.samples());
    putFigure(tree, "start", check.start().mean());
    putFigure(tree, "tuned", check.tuned().mean());
    putFigure(tree, "gain", gain.mean());
    putFigure(tree, "gainLow", gain.low());
    putFigure(tree, "gainHigh", gain.high());
    tree.put("startFailures", check.startFailures()).put("tunedFailures", check.tunedFailures());
  }

  private static void putFigure(ObjectNode tree, String name, double figure) {
    if (Double.isFinite(figure)) {
      tree.put(name, figure);
    } else {
      tree.putNull(name);
    }
  }
}

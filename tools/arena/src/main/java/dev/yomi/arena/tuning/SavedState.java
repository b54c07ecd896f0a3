package dev.yomi.arena.tuning;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.Match;
import dev.yomi.arena.internal.io.Journal;
import dev.yomi.arena.internal.io.Json;
import dev.yomi.arena.internal.io.UserFiles;
import dev.yomi.arena.internal.run.Fingerprint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The state of an unfinished run: a line with its settings, and a line for each finished match. The
 * tuner is a function of those, so resuming is running it again without playing them.
 */
final class SavedState implements AutoCloseable {
  private final Path file;
  private final Map<String, String> settings;
  private final Journal journal;
  private boolean hasSettings;

  /** Opens the state beside an output file, and adds the matches that it holds to a map. */
  SavedState(Path output, Catalog catalog, Setup setup, Map<Integer, Outcome> played) {
    file = Path.of(output + ".state");
    settings = settingsOf(catalog, setup);
    journal =
        Journal.open(
            file,
            line -> {
              if (hasSettings) {
                played.put(line.get("match").asInt(0, setup.games() - 1), Outcome.read(line));
              } else {
                checkSettings(line);
                hasSettings = true;
              }
            });
  }

  /** Each under the words by which a refusal names it. */
  private static Map<String, String> settingsOf(Catalog catalog, Setup setup) {
    Match setting = setup.setting();
    Map<String, String> settings = new LinkedHashMap<>();
    settings.put("game", setting.game());
    settings.put("league", Integer.toString(setting.league()));
    settings.put("first seed", Long.toString(setting.seed()));
    settings.put("number of seats", Integer.toString(setup.seats()));
    settings.put("number of games", setup.tuningGames() + " of " + setup.games());
    settings.put("objective", setup.objective().name());
    settings.put("set of starting values", setup.values().toString());
    settings.put(
        "choice of parameters",
        setup.axes().stream().map(axis -> axis.parameter().name()).toList().toString());
    settings.put(
        "version of " + setup.start().name(),
        Fingerprint.of(catalog, setting.game(), setup.start()).hash());
    settings.put("number of other bots", Integer.toString(setting.bots().size()));
    int place = 0;
    for (BotSpec other : setting.bots()) {
      String which = "version of other bot " + ++place + " (" + other.name() + ")";
      settings.put(which, Fingerprint.of(catalog, setting.game(), other).hash());
    }
    settings.put("version of the referee", Fingerprint.ofReferee(catalog, setting).hash());
    return settings;
  }

  private void checkSettings(Json line) {
    Json saved = line.get("settings");
    for (var setting : settings.entrySet()) {
      Json value = saved.get(setting.getKey());
      if (!value.isPresent() || !value.asText().equals(setting.getValue())) {
        throw line.error(
            "this unfinished run had another "
                + setting.getKey()
                + "; repeat its command, delete this file, or name another output file");
      }
    }
  }

  void append(int match, Outcome outcome) {
    if (!hasSettings) {
      ObjectNode line = Json.newDocument();
      settings.forEach(line.putObject("settings")::put);
      journal.append(line);
      hasSettings = true;
    }
    journal.append(outcome.writeTo(Json.newDocument().put("match", match)));
  }

  /** Removes the file, once the run's result is safe. */
  void delete() {
    journal.close();
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      throw UserFiles.cannot("delete", file, e);
    }
  }

  @Override
  public void close() {
    journal.close();
  }
}

package dev.yomi.arena;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Joiner;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import dev.yomi.arena.internal.io.CommandWords;
import dev.yomi.arena.internal.io.FrozenBot;
import dev.yomi.arena.internal.io.Json;
import dev.yomi.arena.internal.io.UserFiles;
import dev.yomi.learn.internal.NamedFiles;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Which bot plays, as the command line describes it: {@code beam}, {@code beam:width=400}, {@code
 * beam:@tuned.json}, {@code frozen:v7} or {@code exec:python3 bot.py}, with {@code LABEL=} in front
 * if it is to be renamed. A file's name goes in double quotes if it has a comma. Parameter files
 * are read when it is parsed, so it can be sent to another machine.
 */
public final class BotSpec implements Serializable {
  private static final long serialVersionUID = 1;

  // A file's name in quotes, within which a quote is doubled; or else all up to the next comma.
  private static final Pattern ENTRY =
      Pattern.compile("\\s*@\"((?:[^\"]++|\"\")*+)\"\\s*(?=,|$)|[^,]+");

  // A name has no = and starts with no @, so a bot that is itself called frozen can take
  // parameters.
  private static final Pattern FROZEN =
      Pattern.compile("(frozen:\\s*+(?!@)[^=]+?)(?::\\s*(@.*|[\\w. -]+=.*))?");

  private final String label;
  private final String typed;
  private final String name;
  private final ImmutableMap<String, String> parameters;

  private BotSpec(String label, String typed, String name, Map<String, String> parameters) {
    this.label = label;
    this.typed = typed;
    this.name = name;
    this.parameters = ImmutableMap.copyOf(parameters);
  }

  /**
   * Parses a description. Names and ranges are checked later, by a {@link Catalog}.
   *
   * @throws ArenaException if it is malformed, or names a parameter file or a frozen bot that
   *     cannot be read
   */
  public static BotSpec parse(String description) {
    int equals = description.indexOf('=');
    boolean labelled = equals >= 0 && description.lastIndexOf(':', equals) < 0;
    String typed = (labelled ? description.substring(equals + 1) : description).strip();
    String label = labelled ? description.substring(0, equals).strip() : typed;
    if (label.isEmpty() || typed.isEmpty()) {
      throw new ArenaException("expected a bot or LABEL=BOT, not \"" + description + "\"");
    }
    if (typed.startsWith(CommandWords.EXEC)) {
      CommandWords.split(CommandWords.commandOf(typed));
      return new BotSpec(label, typed, typed, Map.of());
    }
    Matcher frozen = FROZEN.matcher(typed);
    if (frozen.matches()) {
      return frozen(label, typed, frozen.group(1), entries(Strings.nullToEmpty(frozen.group(2))));
    }
    int colon = typed.indexOf(':');
    return colon < 0
        ? new BotSpec(label, typed, typed, Map.of())
        : new BotSpec(
            label, typed, typed.substring(0, colon).strip(), entries(typed.substring(colon + 1)));
  }

  private static BotSpec frozen(
      String label, String typed, String name, Map<String, String> given) {
    FrozenBot bot = FrozenBot.named(name);
    Optional<String> program = bot.program();
    if (program.isEmpty()) {
      Map<String, String> values = bot.runtimeParameters();
      values.putAll(given);
      return new BotSpec(label, typed, name, values);
    }
    if (!given.isEmpty()) {
      throw new ArenaException(name + " is a program, which has no parameters");
    }
    return new BotSpec(label, typed, program.get(), Map.of());
  }

  private static Map<String, String> entries(String text) {
    Map<String, String> values = new LinkedHashMap<>();
    for (Matcher next = ENTRY.matcher(text); next.find(); ) {
      String entry = next.group().strip();
      int equals = entry.indexOf('=');
      if (next.group(1) != null) {
        values.putAll(readParameterFile(next.group(1).replace("\"\"", "\"")));
      } else if (entry.startsWith("@")) {
        values.putAll(readParameterFile(entry.substring(1)));
      } else if (equals > 0) {
        values.put(entry.substring(0, equals).strip(), entry.substring(equals + 1).strip());
      } else if (!entry.isEmpty()) {
        throw new ArenaException("expected name=value or @FILE, not \"" + entry + "\"");
      }
    }
    return values;
  }

  private static Map<String, String> readParameterFile(String name) {
    String text = UserFiles.readSmall(Path.of(NamedFiles.expandHome(name)));
    return Json.parse(text, name).get("parameters").scalarFields();
  }

  /** Its name in reports: the label if it has one, and otherwise the description. */
  public String label() {
    return label;
  }

  /** Whether it is a program ({@code exec:}) and not a built-in bot. */
  public boolean isExternal() {
    return name.startsWith(CommandWords.EXEC);
  }

  /** A built-in bot's name; for a program, {@code exec:} and its command. */
  public String name() {
    return name;
  }

  /** The parameters that the description sets, those from files included. */
  public Map<String, String> parameters() {
    return parameters;
  }

  /** The same bot under another name in reports. */
  public BotSpec withLabel(String newLabel) {
    return new BotSpec(requireNonNull(newLabel, "newLabel"), typed, name, parameters);
  }

  /** The same built-in bot, under the same label, with these parameters set as well. */
  public BotSpec withParameters(Map<String, String> changes) {
    requireNonNull(changes, "changes");
    if (isExternal()) {
      throw new ArenaException(label + " is a program, which has no parameters");
    }
    Map<String, String> all = new LinkedHashMap<>(parameters);
    all.putAll(changes);
    String assignments = Joiner.on(",").withKeyValueSeparator("=").join(all);
    return new BotSpec(label, name + ":" + assignments, name, all);
  }

  /** A program's command, as it was typed. Only for a bot that {@link #isExternal}. */
  public String command() {
    return CommandWords.commandOf(name);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof BotSpec bot
        && label.equals(bot.label)
        && name.equals(bot.name)
        && parameters.equals(bot.parameters);
  }

  @Override
  public int hashCode() {
    return Objects.hash(label, name, parameters);
  }

  /** A description that {@link #parse} reads, with the label if that can be typed. */
  @Override
  public String toString() {
    boolean typable = !label.contains(":") && !label.contains("=");
    return typable && !label.equals(typed) ? label + "=" + typed : typed;
  }
}

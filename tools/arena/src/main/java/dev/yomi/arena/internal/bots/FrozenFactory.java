package dev.yomi.arena.internal.bots;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.internal.io.FrozenBot;
import dev.yomi.arena.internal.io.Json;
import dev.yomi.bot.Bot;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameters;
import dev.yomi.bot.TimeLimits;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Stands for a frozen built-in bot where a factory is needed. The bot's own parameters are fixed,
 * so it declares none, and takes only those of the runtime. {@link FrozenClasses} plays it.
 */
public final class FrozenFactory implements BotFactory {
  private final String name;
  private final FrozenBot bot;
  final List<Path> classPath;

  /** Opens {@code frozen:NAME}, and checks that its files are there. */
  public FrozenFactory(String name) {
    this.name = name;
    this.bot = FrozenBot.named(name);
    this.classPath = bot.description().get("classPath").elements().stream().map(bot::file).toList();
    ownParameters();
  }

  @Override
  public String game() {
    return text("game");
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public TimeLimits timeLimits() {
    Json limits = bot.description().get("timeLimits");
    int first = limits.get("firstMillis").asInt(1, Integer.MAX_VALUE);
    if (limits.get("oneShot").asBoolean()) {
      return TimeLimits.oneShot(first);
    }
    return limits.get("total").isPresent() && limits.get("total").asBoolean()
        ? TimeLimits.total(first)
        : TimeLimits.of(first, limits.get("laterMillis").asInt(1, Integer.MAX_VALUE));
  }

  @Override
  public Bot create(Parameters parameters) {
    throw new ArenaException(name + " is frozen: it can play matches, and nothing else");
  }

  /** A hash of the frozen files and parameters. */
  public String fingerprint() {
    return text("fingerprint");
  }

  /** What follows {@code java} to run the copy as a program. */
  public List<String> javaArguments(Parameters runtime) {
    String values = Joiner.on(",").withKeyValueSeparator("=").join(parameters(runtime));
    String paths =
        classPath.stream()
            .map(entry -> entry.toAbsolutePath().toString())
            .collect(joining(File.pathSeparator));
    return List.of("-cp", paths, text("main"), game(), text("name") + ":" + values);
  }

  String text(String field) {
    return bot.description().get(field).asText();
  }

  /** All the values to give to the copy. */
  Map<String, String> parameters(Parameters runtime) {
    Map<String, String> values = ownParameters();
    runtime.changed().forEach((key, value) -> values.put(key, value.toString()));
    return values;
  }

  private Map<String, String> ownParameters() {
    Map<String, String> values = bot.description().get("parameters").scalarFields();
    bot.description()
        .get("files")
        .fields()
        .forEach((key, file) -> values.put(key, bot.file(file).toString()));
    return values;
  }
}

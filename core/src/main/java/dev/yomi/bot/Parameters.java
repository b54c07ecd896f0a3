package dev.yomi.bot;

import static java.util.Objects.requireNonNull;

import dev.yomi.search.internal.Bundled;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The values of one bot's parameters, those of the runtime included. Immutable. */
public final class Parameters {
  /**
   * Children to search each turn, or under a total limit in the whole run. Above 0 it replaces the
   * clock, and play is reproducible.
   */
  public static final Parameter<Integer> NODES =
      Parameter.integer(
          "nodes", 0, 0, Integer.MAX_VALUE, "children a turn (or a run); 0 goes by the clock");

  /** Thinking time each turn, or under a total limit in the whole run. */
  public static final Parameter<Double> MS =
      Parameter.real(
          "ms", 0, 0, 3_600_000, "time a turn (or a run); 0 is the judge's limit less a margin");

  /** Mixed with the first input to seed {@link Turn#random()}. */
  public static final Parameter<Integer> SEED =
      Parameter.integer("seed", 0, Integer.MIN_VALUE, Integer.MAX_VALUE, "varies random choices");

  /** Whether the runtime prints a line each turn from which the turn can be played again. */
  static final Parameter<Boolean> ECHO =
      Parameter.flag("echo", false, "print a line each turn that replays it");

  /** Whether a bot that runs as a process warms the JVM up during its first turn. */
  static final Parameter<Boolean> WARM_UP =
      Parameter.flag("warmup", true, "as a process, warm up during the first turn");

  private final Map<String, ?> changed;
  private final Map<String, Parameter<?>> declared = new LinkedHashMap<>();
  private final BotFactory factory;

  Parameters(BotFactory factory, Map<String, ?> changed) {
    this.changed = changed;
    this.factory = factory;
    if (!Bundled.IN_BUNDLE) {
      declare();
    }
  }

  public static Parameters of(BotFactory factory) {
    return new Parameters(factory, Map.of());
  }

  /**
   * These values with some changed, written as {@code width=400,depth=15}.
   *
   * @throws IllegalArgumentException naming an unknown parameter or a value out of range
   */
  public Parameters with(String assignments) {
    Parameters result = this;
    for (String entry : assignments.split(",", -1)) {
      int equals = entry.indexOf('=');
      if (equals >= 0) {
        result = result.with(entry.substring(0, equals).strip(), entry.substring(equals + 1));
      } else if (!entry.isBlank()) {
        throw new IllegalArgumentException("expected name=value, not \"" + entry + "\"");
      }
    }
    return result;
  }

  /**
   * These values with one changed. A {@linkplain BotFactory#retiredParameters() retired} name
   * changes nothing.
   *
   * @throws IllegalArgumentException naming an unknown parameter or a value out of range
   */
  public Parameters with(String name, String value) {
    requireNonNull(name, "name");
    requireNonNull(value, "value");
    if (factory.retiredParameters().containsKey(name)) {
      return this;
    }
    Object parsed = find(name).parse(value.strip());
    Map<String, Object> result = new LinkedHashMap<>();
    for (Parameter<?> parameter : declared.values()) {
      Object next = parameter.name().equals(name) ? parsed : get(parameter);
      if (!next.equals(parameter.defaultValue())) {
        result.put(parameter.name(), next);
      }
    }
    return new Parameters(factory, result);
  }

  /**
   * The value of a declared parameter.
   *
   * @throws IllegalArgumentException if the bot lists none with that name and default
   */
  public <T> T get(Parameter<T> parameter) {
    Object value = changed.get(parameter.name());
    if (!Bundled.IN_BUNDLE) {
      requireDeclared(parameter);
    }
    return value == null ? parameter.defaultValue() : parameter.type().cast(value);
  }

  /** Every parameter: the bot's own, then the runtime's. */
  public List<Parameter<?>> declared() {
    return List.copyOf(declared.values());
  }

  /** The values that differ from the defaults, by name. */
  public Map<String, ?> changed() {
    return Collections.unmodifiableMap(changed);
  }

  private void declare() {
    List<Parameter<?>> all = new ArrayList<>(factory.parameters());
    all.addAll(List.of(MS, NODES, SEED, ECHO, WARM_UP));
    for (Parameter<?> parameter : all) {
      if (factory.retiredParameters().containsKey(parameter.name())) {
        throw new IllegalArgumentException(
            factory.name() + " both has and retires the parameter " + parameter.name());
      }
      if (declared.put(parameter.name(), parameter) != null) {
        throw new IllegalArgumentException(
            factory.name() + " has two parameters named " + parameter.name());
      }
    }
  }

  /** A bundle knows only the default of the parameter that is read, so the two must agree. */
  private void requireDeclared(Parameter<?> read) {
    Object listed = find(read.name()).defaultValue();
    if (!listed.equals(read.defaultValue())) {
      throw new IllegalArgumentException(
          "the bot lists %s with the default %s, but reads one with the default %s"
              .formatted(read.name(), listed, read.defaultValue()));
    }
  }

  private Parameter<?> find(String name) {
    Parameter<?> parameter = declared.get(name);
    if (parameter == null) {
      throw new IllegalArgumentException(
          "unknown parameter \"" + name + "\"; known: " + String.join(", ", declared.keySet()));
    }
    return parameter;
  }

  /** The values that differ from the defaults, as {@link #with(String)} reads them. */
  @Override
  public String toString() {
    return changed.toString().replaceAll("^\\{|}$|(?<=,) ", "");
  }
}

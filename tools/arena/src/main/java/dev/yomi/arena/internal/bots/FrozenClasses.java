package dev.yomi.arena.internal.bots;

import com.google.common.base.Throwables;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.internal.io.ClassPaths;
import dev.yomi.bot.InputException;
import dev.yomi.bot.Parameters;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Plays a frozen built-in bot in this JVM, so that the JIT compiles it as well as its rivals. Its
 * class loader sees the JDK and the frozen copy of the class path, and none of the running Yomi.
 * The copy is called by reflection, under the names that release 0.2.0 gave its methods. Users'
 * frozen bots have those names, so the strings here must stay if the methods are ever renamed.
 */
public final class FrozenClasses {
  private final ClassLoader loader;

  /** Loads nothing until a bot is made. */
  public FrozenClasses(FrozenFactory bot) {
    URL[] urls = ClassPaths.urls(bot.classPath.stream().map(Path::toFile).toList());
    loader = new URLClassLoader(urls, new JdkClasses());
  }

  /** The platform's loader, less the application's modules, which that loader also serves. */
  private static final class JdkClasses extends ClassLoader {
    JdkClasses() {
      super(null);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      Class<?> type = getPlatformClassLoader().loadClass(name);
      if (!String.valueOf(type.getModule().getName()).matches("(java|jdk)\\..*")) {
        throw new ClassNotFoundException(name);
      }
      return type;
    }
  }

  /** A bot for one match: a function from a turn's input and a log to its answer. */
  public BiFunction<List<String>, Consumer<String>, String> start(
      FrozenFactory bot, Parameters runtime) {
    Object factory = factory(bot);
    Method of = method("BotRunner", "of", type("BotFactory"), type("Parameters"));
    Object runner = call(of, null, factory, parameters(factory, bot, runtime));
    Method input = method("Input", "of", List.class);
    Method answer = method("BotRunner", "answer", type("Input"), Consumer.class);
    return (lines, log) -> (String) call(answer, runner, call(input, null, lines), log);
  }

  /** Plays on these streams until the input ends, as {@code BotRuntime.run} does. */
  public void run(
      FrozenFactory bot, Parameters runtime, InputStream in, PrintStream out, PrintStream err) {
    Object factory = factory(bot);
    Class<?>[] types = {
      type("BotFactory"),
      type("Parameters"),
      InputStream.class,
      PrintStream.class,
      PrintStream.class
    };
    Method run = method("BotRuntime", "run", types);
    try {
      call(run, null, factory, parameters(factory, bot, runtime), in, out, err);
    } catch (RuntimeException e) {
      boolean badInput = e.getClass().getName().equals(InputException.class.getName());
      throw badInput ? new ArenaException(String.valueOf(e.getMessage()), e) : e;
    }
  }

  private Object factory(FrozenFactory bot) {
    try {
      Object made = loader.loadClass(bot.text("factory")).getConstructor().newInstance();
      if (type("BotFactory").isInstance(made)) {
        return made;
      }
      // The class is a game's rules, which list the bot.
      for (Object listed : (List<?>) call(made.getClass().getMethod("bots"), made)) {
        if (call(method("BotFactory", "name"), listed).equals(bot.text("name"))) {
          return listed;
        }
      }
      throw new NoSuchMethodException(bot.text("name"));
    } catch (ReflectiveOperationException e) {
      throw failure(e);
    }
  }

  private Object parameters(Object factory, FrozenFactory bot, Parameters runtime) {
    Object values = call(method("Parameters", "of", type("BotFactory")), null, factory);
    Method with = method("Parameters", "with", String.class, String.class);
    for (var value : bot.parameters(runtime).entrySet()) {
      values = call(with, values, value.getKey(), value.getValue());
    }
    return values;
  }

  private Class<?> type(String name) {
    try {
      return loader.loadClass("dev.yomi.bot." + name);
    } catch (ClassNotFoundException e) {
      throw failure(e);
    }
  }

  private Method method(String type, String name, Class<?>... parameters) {
    try {
      return type(type).getMethod(name, parameters);
    } catch (NoSuchMethodException e) {
      throw failure(e);
    }
  }

  /** Calls the copy, which finds its own resources even if it asks the thread for them. */
  private Object call(Method method, @Nullable Object target, Object... arguments) {
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    thread.setContextClassLoader(loader);
    try {
      return method.invoke(target, arguments);
    } catch (ReflectiveOperationException e) {
      throw failure(e);
    } finally {
      thread.setContextClassLoader(usual);
    }
  }

  /** Throws what the bot threw, or returns the error for a copy that cannot be called. */
  private static ArenaException failure(ReflectiveOperationException e) {
    if (e instanceof InvocationTargetException thrown) {
      Throwables.throwIfUnchecked(thrown.getTargetException());
    }
    return new ArenaException("the frozen copy is damaged: " + Throwables.getRootCause(e), e);
  }
}

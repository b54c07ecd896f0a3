package dev.yomi.cli;

import dev.yomi.arena.ArenaException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "run",
    description = "Runs a main class of your project, such as a tester or a trainer.")
final class RunCommand extends Subcommand {

  @Parameters(index = "0", paramLabel = "CLASS", description = "Its name, with the package.")
  String className = "";

  @Parameters(index = "1..*", paramLabel = "ARGUMENT", description = "Passed on as they are.")
  List<String> arguments = new ArrayList<>();

  @Override
  public Integer call() throws IllegalAccessException, InterruptedException {
    ClassLoader loader = yomi.catalog().classLoader();
    Method main = mainOf(loader);
    main.setAccessible(true);
    ClassLoader usualLoader = Thread.currentThread().getContextClassLoader();
    Thread.currentThread().setContextClassLoader(loader);
    // Other commands send what users' classes print to stderr.
    PrintStream usualOut = System.out;
    System.setOut(yomi.out);
    try {
      Set<Thread> earlier = Thread.getAllStackTraces().keySet();
      main.invoke(null, (Object) arguments.toArray(String[]::new));
      awaitThreadsBesides(earlier);
      return 0;
    } catch (InvocationTargetException e) {
      e.getTargetException().printStackTrace(yomi.err);
      return Yomi.CHECK_FAILED;
    } finally {
      System.setOut(usualOut);
      Thread.currentThread().setContextClassLoader(usualLoader);
    }
  }

  /** As under {@code java}, the program has ended when its last thread that is no daemon has. */
  private static void awaitThreadsBesides(Set<Thread> earlier) throws InterruptedException {
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (!thread.isDaemon() && !earlier.contains(thread)) {
        thread.join();
        awaitThreadsBesides(earlier);
        return;
      }
    }
  }

  private Method mainOf(ClassLoader loader) {
    String noMain = className + " has no method public static void main(String[])";
    try {
      Method main = Class.forName(className, false, loader).getMethod("main", String[].class);
      if (!Modifier.isStatic(main.getModifiers())) {
        throw new ArenaException(noMain);
      }
      return main;
    } catch (ClassNotFoundException | NoClassDefFoundError e) {
      throw new ArenaException(
          "no class "
              + className
              + " in the project or on --classpath; name it with its package, as in mygame.Tester",
          e);
    } catch (NoSuchMethodException e) {
      throw new ArenaException(noMain, e);
    }
  }
}

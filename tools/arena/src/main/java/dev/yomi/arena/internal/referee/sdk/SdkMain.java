package dev.yomi.arena.internal.referee.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Type;
import java.util.List;

/**
 * The main class of a JVM that runs CodinGame's engine. The engine's own never says which players
 * the game has deactivated. This one starts the engine in the same way, and before the scores adds
 * a message {@code ACTIVE} with "true" or "false" for each seat.
 *
 * <p>It reaches the engine by reflection, since Yomi does not depend on it. It uses no library,
 * since the game brings its own versions.
 */
public final class SdkMain extends PrintStream {
  private static final String CORE = "com.codingame.gameengine.core.";
  private static final String GUICE = "com.google.inject.";

  private final Object manager;

  private SdkMain(PrintStream out, Object manager) {
    super(out, true, UTF_8);
    this.manager = manager;
  }

  /** Plays one match, as stdin directs. */
  public static void main(String[] args) throws Throwable {
    try {
      play(args);
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }

  private static void play(String[] args) throws ReflectiveOperationException {
    Class<?> main = Class.forName(CORE + "RefereeMain");
    if (main.getResource("GameEngineModule.class") == null) {
      // An engine that is put together in another way must start itself.
      main.getMethod("main", String[].class).invoke(null, (Object) args);
      return;
    }
    InputStream in = System.in;
    PrintStream out = System.out;
    System.setIn(InputStream.nullInputStream());
    System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    for (var field : main.getDeclaredFields()) {
      if (field.getName().equals("inProduction")) {
        open(field).set(null, true);
      }
    }
    Object manager = newManager();
    open(Class.forName(CORE + "GameManager")
            .getDeclaredMethod("start", InputStream.class, PrintStream.class))
        .invoke(manager, in, new SdkMain(out, manager));
  }

  /** Asks Guice for the engine's {@code GameManager<AbstractPlayer>}. */
  private static Object newManager() throws ReflectiveOperationException {
    Object module =
        open(Class.forName(CORE + "GameEngineModule").getDeclaredConstructor()).newInstance();
    Object injector =
        Class.forName(GUICE + "Guice")
            .getMethod("createInjector", Iterable.class)
            .invoke(null, List.of(module));
    Type[] player = {Class.forName(CORE + "AbstractPlayer")};
    Object type =
        Class.forName(GUICE + "util.Types")
            .getMethod("newParameterizedType", Type.class, Type[].class)
            .invoke(null, Class.forName(CORE + "GameManager"), player);
    Class<?> key = Class.forName(GUICE + "Key");
    return Class.forName(GUICE + "Injector")
        .getMethod("getInstance", key)
        .invoke(injector, key.getMethod("get", Type.class).invoke(null, type));
  }

  private static <T extends AccessibleObject> T open(T member) {
    member.setAccessible(true);
    return member;
  }

  /** The engine prints each message with one call of this. */
  @Override
  public void println(Object message) {
    String text = message.toString();
    if (text.startsWith("[[SCORES]") && System.getProperty("game.mode").equals("multi")) {
      printActive();
    }
    println(text);
  }

  private void printActive() {
    try {
      List<?> players = (List<?>) manager.getClass().getMethod("getPlayers").invoke(manager);
      println("[[ACTIVE] " + players.size() + "]");
      for (Object player : players) {
        println(
            Class.forName(CORE + "AbstractMultiplayerPlayer").getMethod("isActive").invoke(player));
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot ask the engine which players are active", e);
    }
  }
}

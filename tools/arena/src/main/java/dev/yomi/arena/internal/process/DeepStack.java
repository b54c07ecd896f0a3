package dev.yomi.arena.internal.process;

import com.google.common.base.Throwables;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Gives bots the stack that AtCoder does, on which recursion over a whole grid is usual. */
public final class DeepStack {
  // These sizes are address space only: memory is taken as a stack grows.
  private static final int PROGRAM_KIBIBYTES = 1 << 20;
  // Less, since many bots share this JVM, and endless recursion fills the stack of each.
  private static final long THREAD_BYTES = 256 << 20;

  // Without the second, overflowing a stack takes HotSpot six times that stack's memory.
  private static final List<String> JAVA_OPTIONS =
      List.of("-Xss" + PROGRAM_KIBIBYTES + "k", "-XX:StackReservedPages=0");

  // The program may be a script that starts Java.
  private static final String SCRIPT =
      "ulimit -s %d 2>/dev/null; export JDK_JAVA_OPTIONS=\"%s $JDK_JAVA_OPTIONS\"; exec \"$@\""
          .formatted(PROGRAM_KIBIBYTES, String.join(" ", JAVA_OPTIONS));

  private DeepStack() {}

  /** A thread for a built-in bot. */
  public static Thread newThread(Runnable task) {
    return new Thread(null, task, "yomi-bot", THREAD_BYTES);
  }

  /** Runs a task on such a thread, and throws what it throws. */
  public static void run(Runnable task) {
    try {
      CompletableFuture.runAsync(task, each -> newThread(each).start()).join();
    } catch (CompletionException e) {
      Throwables.throwIfUnchecked(Objects.requireNonNullElse(e.getCause(), e));
      throw e;
    }
  }

  /** The command that runs a program so. Java's stack is its own, and a later -Xss overrides it. */
  public static List<String> command(List<String> program) {
    List<String> words = new ArrayList<>(program);
    if (words.get(0).matches("(?i)(.*[/\\\\])?java(\\.exe)?")) {
      words.addAll(1, JAVA_OPTIONS);
    } else if (!Platform.WINDOWS) {
      words.addAll(0, List.of("/bin/sh", "-c", SCRIPT, "sh"));
    }
    return words;
  }
}

package dev.yomi.arena.internal;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;

/**
 * While it is open, Ctrl-C interrupts the thread that opened it, and the JVM waits a moment for
 * that thread to tidy up and close it.
 */
public final class ShutdownGuard implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMillis(900);

  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread hook;

  private ShutdownGuard(Thread owner) {
    hook =
        new Thread(
            () -> {
              owner.interrupt();
              var unused = Uninterruptibles.awaitUninterruptibly(closed, PATIENCE);
            },
            "yomi-shutdown");
  }

  /**
   * Guards the current thread.
   *
   * @throws InterruptedException if the JVM is shutting down already
   */
  public static ShutdownGuard open() throws InterruptedException {
    ShutdownGuard guard = new ShutdownGuard(Thread.currentThread());
    try {
      Runtime.getRuntime().addShutdownHook(guard.hook);
    } catch (IllegalStateException e) {
      throw new InterruptedException("the JVM is shutting down");
    }
    return guard;
  }

  @Override
  public void close() {
    closed.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException e) {
      // The hook is running, and has just been released.
    }
  }
}

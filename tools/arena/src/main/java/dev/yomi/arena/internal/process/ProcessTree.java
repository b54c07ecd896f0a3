package dev.yomi.arena.internal.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import com.google.common.io.ByteStreams;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/**
 * Starts a program, and later kills it with every process that it started. Descendants can be found
 * on every platform, but only while their parents live. On Linux, orphans are found too: the
 * program leads a session of its own, and has a marker variable in its environment, which
 * identifies a child that leaves the session.
 */
final class ProcessTree {
  private static final Path PROC = Path.of("/proc");
  private static final boolean HAS_PROC = Files.isReadable(PROC.resolve("self/stat"));
  private static final Optional<Path> SETSID =
      HAS_PROC ? Programs.find("setsid") : Optional.empty();

  // Field indexes in /proc/PID/stat, counted from the field after the name.
  private static final int STATE = 0;
  private static final int PARENT = 1;
  private static final int SESSION = 3;

  private static final int KILL_TIMEOUT_MILLIS = 500;
  private static final Duration POLL_INTERVAL = Duration.ofNanos(200_000);

  // The name is unique, so a child that is itself Yomi passes this marker on beside its own.
  private final String marker =
      "YOMI_CHILD_%s_%016x".formatted(ProcessHandle.current().pid(), new Random().nextLong());

  // Processes that ran before the program cannot be its children. Skipping them saves time.
  private final Set<String> preexisting = HAS_PROC ? processIds() : Set.of();

  Process start(List<String> command) throws IOException {
    List<String> words = new ArrayList<>(Platform.WINDOWS ? Programs.forWindows(command) : command);
    SETSID.ifPresent(setsid -> words.add(0, setsid.toString()));
    ProcessBuilder builder = new ProcessBuilder(words);
    builder.environment().put(marker, "1");
    return builder.start();
  }

  /** Kills the process that {@link #start} returned and its descendants, and waits for them. */
  void kill(Process leader) {
    long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(KILL_TIMEOUT_MILLIS);
    List<ProcessHandle> members = members(leader);
    // Process.destroy would also close the pipes, which blocks behind a stuck write.
    leader.toHandle().destroyForcibly();
    // A member may fork between the search and the signal, so search until none is left.
    while (!members.isEmpty() && System.nanoTime() - deadline < 0) {
      members.forEach(ProcessHandle::destroyForcibly);
      Uninterruptibles.sleepUninterruptibly(POLL_INTERVAL);
      members = members(leader);
    }
    members.forEach(ProcessHandle::destroyForcibly);
    while (leader.isAlive() && System.nanoTime() - deadline < 0) {
      Uninterruptibles.sleepUninterruptibly(POLL_INTERVAL);
    }
  }

  /** The living members other than the leader. */
  private List<ProcessHandle> members(Process leader) {
    if (!HAS_PROC) {
      return leader.descendants().toList();
    }
    String leaderId = Long.toString(leader.pid());
    List<ProcessHandle> members = new ArrayList<>();
    for (String id : Sets.difference(processIds(), preexisting)) {
      if (Character.isDigit(id.charAt(0)) && !id.equals(leaderId) && isMember(id, leaderId)) {
        ProcessHandle.of(Long.parseLong(id)).ifPresent(members::add);
      }
    }
    if (!members.isEmpty()) {
      List.copyOf(members).forEach(member -> member.descendants().forEach(members::add));
    }
    return members;
  }

  private boolean isMember(String id, String leaderId) {
    List<String> stat = stat(id);
    if (stat.size() <= SESSION || stat.get(STATE).equals("Z")) {
      return false;
    }
    return stat.get(SESSION).equals(leaderId)
        || stat.get(PARENT).equals(leaderId)
        || read(id, "environ").contains(marker);
  }

  private static Set<String> processIds() {
    return ImmutableSet.copyOf(Objects.requireNonNullElse(PROC.toFile().list(), new String[0]));
  }

  private static List<String> stat(String id) {
    String stat = read(id, "stat");
    return Splitter.on(' ')
        .omitEmptyStrings()
        .splitToList(stat.substring(stat.lastIndexOf(')') + 1));
  }

  /** A file about a process; empty if the process has ended or is another user's. */
  private static String read(String id, String file) {
    try (InputStream in = new FileInputStream(PROC + "/" + id + "/" + file)) {
      return new String(ByteStreams.toByteArray(in), ISO_8859_1);
    } catch (IOException e) {
      return "";
    }
  }
}

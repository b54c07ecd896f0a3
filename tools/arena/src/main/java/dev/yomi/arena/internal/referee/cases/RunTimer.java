package dev.yomi.arena.internal.referee.cases;

import com.google.common.primitives.Longs;
import dev.yomi.arena.internal.io.UserFiles;
import dev.yomi.arena.internal.process.ProcessorTimer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Times a program by both clocks. If the program is a tester, it times the bot that this starts,
 * from the bot's start to its exit, as the judge does. Call {@link #sample} every few milliseconds.
 */
final class RunTimer {
  private final Optional<Path> botStarts;
  private final ProcessorTimer processor = new ProcessorTimer();
  private final List<ProcessHandle> timed = new ArrayList<>();
  private long start = System.nanoTime();
  private long end = start;
  private boolean isRunning;
  private int startsSeen;

  /**
   * Starts the clock.
   *
   * @param botStarts for a tester, the file to which {@link ToolFiles#launcher} adds a line
   */
  RunTimer(Optional<Path> botStarts) {
    this.botStarts = botStarts;
  }

  RunTime sample(ProcessHandle program) {
    long now = System.nanoTime();
    if (botStarts.isPresent()) {
      findBots(botStarts.get(), program);
    } else if (timed.isEmpty()) {
      add(program);
    }
    if (isRunning) {
      end = now;
      processor.sample();
      isRunning = timed.stream().anyMatch(ProcessHandle::isAlive);
    } else if (startsSeen == 0 && timed.isEmpty()) {
      start = now;
      end = now;
    }
    return new RunTime(end - start, processor.nanos());
  }

  private void findBots(Path file, ProcessHandle tester) {
    List<String> lines = UserFiles.get("read", file, () -> Files.readAllLines(file));
    for (; startsSeen < lines.size(); startsSeen++) {
      isRunning = true;
      Long id = Longs.tryParse(lines.get(startsSeen));
      // A script on Windows does not know its process id.
      (id == null ? tester.children() : ProcessHandle.of(id).stream()).forEach(this::add);
    }
  }

  private void add(ProcessHandle process) {
    isRunning = true;
    timed.add(process);
    processor.add(process);
  }
}

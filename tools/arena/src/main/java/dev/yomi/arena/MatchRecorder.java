package dev.yomi.arena;

import dev.yomi.arena.internal.referee.MatchLog;
import dev.yomi.arena.internal.stats.PlayHasher;
import dev.yomi.arena.internal.stats.TurnTimer;
import dev.yomi.game.Event;
import dev.yomi.game.Round;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes the public result and recording of a match from what its referee reports. */
final class MatchRecorder implements MatchLog {
  private final Match match;
  private final @Nullable Consumer<Event> narrator;
  private final List<TurnTimer> timers;
  private final List<Exchange> exchanges = new ArrayList<>();
  private final Map<Integer, PlayerResult> players = new TreeMap<>();
  private final List<RefereeMessage> messages = new ArrayList<>();
  private int frame;
  private List<Round> rounds = List.of();
  private final PlayHasher hasher = new PlayHasher();
  private @Nullable String caseName;
  private @Nullable String caseFingerprint;

  /** Without a narrator, only the result is kept. */
  MatchRecorder(Match match, @Nullable Consumer<Event> narrator) {
    this.match = match;
    this.narrator = narrator;
    this.timers = match.bots().stream().map(bot -> new TurnTimer()).toList();
  }

  @Override
  public boolean isRecording() {
    return narrator != null;
  }

  @Override
  public void playsCase(String name, String fingerprint) {
    caseName = name;
    caseFingerprint = fingerprint;
  }

  @Override
  public void timed(int seat, long nanos, boolean late) {
    timers.get(seat).add(nanos, late);
  }

  @Override
  public void usedProcessor(int seat, long nanos) {
    timers.get(seat).setProcessorNanos(nanos);
  }

  @Override
  public void exchanged(
      int seat, List<String> input, @Nullable String answer, String stderr, OptionalLong nanos) {
    hasher.add(seat, input, answer);
    logged(seat, stderr);
    if (isRecording()) {
      OptionalDouble millis = nanos.stream().mapToDouble(TurnTimer::toMillis).findFirst();
      exchanges.add(new Exchange(seat, input, Optional.ofNullable(answer), stderr, millis, frame));
    }
  }

  @Override
  public void logged(int seat, String stderr) {
    timers.get(seat).addFigures(stderr);
  }

  @Override
  public void startsFrame(int number) {
    frame = number;
  }

  @Override
  public void said(RefereeMessage message) {
    if (isRecording()) {
      messages.add(message);
    }
  }

  @Override
  public void happened(Event event) {
    if (event.isWarning() && event.seat() >= 0 && event.seat() < timers.size()) {
      timers.get(event.seat()).addImpossibleMove();
    }
    if (narrator != null) {
      narrator.accept(event);
    }
  }

  @Override
  public void scored(int seat, long score, @Nullable String failure) {
    String label = match.bots().get(seat).label();
    long stored = failure == null ? score : PlayerResult.FAILED_SCORE;
    players.put(seat, new PlayerResult(label, stored, failure, timers.get(seat).times()));
  }

  @Override
  public void playedRounds(List<Round> allRounds) {
    rounds = allRounds;
  }

  MatchResult result() {
    List<PlayerResult> seats = List.copyOf(players.values());
    List<Long> scores = seats.stream().map(PlayerResult::score).toList();
    String hash = caseName != null ? caseFingerprint : hasher.finish(scores).orElse(null);
    return new MatchResult(
        match.game(), match.seed(), match.league(), caseName, hash, seats, rounds);
  }

  PlayedMatch played() {
    MatchResult result = result();
    return new PlayedMatch(
        result,
        new Recording(
            match.game(),
            match.seed(),
            match.league(),
            result.players(),
            exchanges,
            messages,
            false));
  }
}

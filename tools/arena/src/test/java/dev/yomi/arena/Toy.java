package dev.yomi.arena;

import dev.yomi.bot.Bot;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.bot.TimeLimits;
import dev.yomi.game.Game;
import dev.yomi.game.Referee;
import dev.yomi.game.Round;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A game of naming numbers: each seat's score is the sum of its answers. */
record Toy(String name, int seats, int turns, int padding) implements Game {
  static final Toy DUEL = new Toy("duel", 2, 3, 0);

  /** Three seats, and each pair shares a round. */
  static final Toy TEAM = new Toy("team", 3, 1, 0);

  /** One seat and one answer of two lines. The lowest score wins. */
  static final Toy SHOT = new Toy("shot", 1, 1, 300_000);

  /** Enough input to fill a pipe. */
  static final Toy WORDY = new Toy("wordy", 2, 100, 3000);

  static final Parameter<Integer> BASE = Parameter.integer("base", 0, -100, 100, "least answer");
  static final Parameter<Integer> NOISE = Parameter.integer("noise", 0, 0, 100, "random extra");

  static Catalog catalog(BotFactory... more) {
    List<Game> games = List.of(DUEL, TEAM, SHOT, WORDY);
    List<BotFactory> bots = new ArrayList<>(List.of(more));
    games.forEach(game -> bots.add(new Factory(game.name(), "number", Toy::number)));
    return Catalog.of(games, bots);
  }

  static List<BotSpec> bots(String... descriptions) {
    return Stream.of(descriptions).map(BotSpec::parse).toList();
  }

  private static Bot number(Parameters parameters) {
    return turn -> {
      turn.input().nextLine("the seed and turn");
      turn.log("thinking " + turn.number());
      return "" + (parameters.get(BASE) + turn.random().nextInt(parameters.get(NOISE) + 1));
    };
  }

  record Factory(String game, String name, Function<Parameters, Bot> maker) implements BotFactory {
    @Override
    public Bot create(Parameters parameters) {
      return maker.apply(parameters);
    }

    @Override
    public List<Parameter<?>> parameters() {
      return List.of(BASE, NOISE);
    }
  }

  @Override
  public boolean lowerIsBetter() {
    return seats == 1;
  }

  @Override
  public TimeLimits timeLimits() {
    return seats == 1 ? TimeLimits.oneShot(20) : TimeLimits.of(20, 10);
  }

  @Override
  public Referee newReferee(long seed, int league) {
    return new Sums(this, seed);
  }

  private static final class Sums implements Referee {
    private final Toy game;
    private final long seed;
    private final long[] sums;
    private final Map<Integer, String> failures = new HashMap<>();
    private int step;

    Sums(Toy game, long seed) {
      this.game = game;
      this.seed = seed;
      sums = new long[game.seats];
    }

    @Override
    public boolean isOver() {
      return step >= game.seats * game.turns;
    }

    @Override
    public int player() {
      return step % game.seats;
    }

    @Override
    public List<String> input() {
      return List.of(seed + " " + step + "-".repeat(game.padding));
    }

    @Override
    public int answerLines() {
      return game.seats == 1 ? 2 : 1;
    }

    @Override
    public void answer(String answer) {
      if (!answer.matches("-?\\d{1,9}(\n\\d{1,9})?")) {
        forfeit("not a number");
        return;
      }
      sums[player()] += answer.lines().mapToLong(Long::parseLong).sum();
      advance();
    }

    @Override
    public void forfeit(String reason) {
      failures.put(player(), reason);
      advance();
    }

    private void advance() {
      do {
        step++;
      } while (!isOver() && failures.containsKey(player()));
    }

    @Override
    public long score(int seat) {
      return sums[seat];
    }

    @Override
    public Optional<String> failure(int seat) {
      return Optional.ofNullable(failures.get(seat));
    }

    @Override
    public List<Round> rounds() {
      return IntStream.range(0, game.seats == 3 ? 3 : 0)
          .mapToObj(i -> Round.of(List.of(i, (i + 1) % 3), sums[i] + sums[(i + 1) % 3]))
          .toList();
    }
  }
}

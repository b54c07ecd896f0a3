package dev.yomi.bot;

import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/**
 * Makes bots whose answer shows all that they were given. Each reads a name, then a number a turn.
 */
final class CountingBots implements BotFactory {
  static final Parameter<Integer> FACTOR = Parameter.integer("factor", 1, 1, 9, "scales the sum");
  static final Parameter<String> STYLE =
      Parameter.choice("style", "calm", List.of("calm", "all-in", "4x4"), "changes nothing");

  final AtomicInteger created = new AtomicInteger();
  TimeLimits limits = TimeLimits.CODINGAME;
  List<String> warmUpInputs = List.of();
  // Under a total limit: how many turns the run has.
  int turns = 1;
  Consumer<Turn> afterThinking = turn -> {};
  String name = "counter";
  Map<String, String> retired = Map.of();

  @Override
  public String game() {
    return "sums";
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return retired.containsKey("factor") ? List.of(STYLE) : List.of(FACTOR, STYLE);
  }

  @Override
  public Map<String, String> retiredParameters() {
    return retired;
  }

  @Override
  public TimeLimits timeLimits() {
    return limits;
  }

  @Override
  public List<String> warmUpInputs() {
    return warmUpInputs;
  }

  @Override
  public Bot create(Parameters parameters) {
    created.incrementAndGet();
    return new Bot() {
      private String player = "";
      private int sum;

      @Override
      public void start(Input input) {
        player = input.nextLine("a name");
      }

      @Override
      public String play(Turn turn) {
        turn.input().nextLine("a number");
        int number = turn.input().nextInt("a number");
        if (number < 0) {
          throw new ArithmeticException("negative at " + sum);
        }
        sum += number * (retired.containsKey("factor") ? 1 : parameters.get(FACTOR));
        var own =
            limits.isTotal()
                ? turn.budget().share(1.0 / (turns + 1 - turn.number()))
                : turn.budget();
        var share = own.share(0.5);
        while (share.spend()) {}
        while (own.spend()) {}
        afterThinking.accept(turn);
        turn.log("thought about " + number);
        return "%s %d %d %d %d"
            .formatted(
                player,
                sum,
                turn.random().nextInt(),
                share.childrenSpent(),
                turn.budget().childrenSpent());
      }

      @Override
      public String memory() {
        return Integer.toString(sum);
      }

      @Override
      public void restore(String memory) {
        sum = Integer.parseInt(memory);
      }
    };
  }
}

package dev.yomi.templates.simultaneous;

import dev.yomi.bot.Bot;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.bot.TimeLimits;
import dev.yomi.search.JointSearch;
import java.util.List;

/** Searches by Smitsimax, which grows a tree for each player, for as long as its time allows. */
public final class FirstBot implements BotFactory {
  private static final Parameter<Integer> DEPTH =
      Parameter.integer("depth", 8, 1, 50, "the turns in a simulation");

  @Override
  public String game() {
    return "mygame";
  }

  @Override
  public String name() {
    return "first";
  }

  @Override
  public TimeLimits timeLimits() {
    return Protocol.LIMITS;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(DEPTH);
  }

  /** Makes the bot of one match. To read lines that are sent only once, override Bot.start. */
  @Override
  public Bot create(Parameters parameters) {
    var search = JointSearch.smitsimax().depth(parameters.get(DEPTH)).build();
    return turn -> {
      Position position = Protocol.read(turn.input());
      var query = search.from(position).maximizing(FirstBot::worth).seed(turn.random().nextLong());
      var decision = query.search(turn.budget()).get(0);
      turn.log(decision.toString());
      return decision
          .action()
          .orElseThrow(() -> turn.input().error("a position with a legal move"))
          .toString();
    };
  }

  /** REPLACE with what a position is worth in your game. This is the lead over the best rival. */
  private static double worth(Position position, int me) {
    int best = 0;
    for (int rival = 0; rival < position.players(); rival++) {
      if (rival != me) {
        best = Math.max(best, position.score(rival));
      }
    }
    return position.score(me) - best;
  }
}

package dev.yomi.learn;

import dev.yomi.bot.BotFactory;

/**
 * A bot that {@code yomi train} can train. The first {@linkplain dev.yomi.bot.Parameter#file file}
 * among its parameters names its weights, which it reads with {@link Network#load}.
 */
public interface Learner extends BotFactory {
  /** How its network is trained. A bundle leaves this method out, with all that only it uses. */
  SelfPlay selfPlay();
}

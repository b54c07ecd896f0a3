package dev.yomi.examples.leduc;

import dev.yomi.game.Rules;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Leduc poker. One hand is mostly luck, so a match has many. */
public final class Leduc implements Rules<Hand, Hand.Step> {
  @Override
  public Hand start(RandomGenerator random) {
    return Hand.UNDEALT;
  }

  @Override
  public double result(Hand end, int player) {
    return end.chips(player);
  }

  @Override
  public Optional<String> known(Hand hand, int player) {
    return Optional.of(hand.knownTo(player));
  }

  @Override
  public int gamesPerMatch() {
    return 50;
  }

  @Override
  public String description() {
    return "a small poker for two, where hidden cards reward bluffing";
  }
}

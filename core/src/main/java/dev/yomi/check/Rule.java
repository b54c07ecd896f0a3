package dev.yomi.check;

import org.jspecify.annotations.Nullable;

/** What the checks hold a game to, each worded as its breach. */
enum Rule {
  THROWS("the game threw an exception"),
  MUTATES("apply changed the state that it was called on"),
  UNREPEATABLE("the same action in the same state gave two different results"),
  NO_EQUALITY("a state does not equal its copy: give it equals and hashCode, or make it Keyed"),
  UNSTABLE("asking a state for its actions twice gave two answers, or changed the state"),
  DUPLICATE_ACTION("an action is listed twice"),
  BAD_COST("an action's cost is negative or NaN"),
  BAD_PLAYER("the player to move is negative"),
  HASH_CODES_DIFFER("equal states have different hash codes"),
  KEYS_DIFFER("equal states have different keys"),
  ACTIONS_DIFFER("equal states have different actions, or a different player to move"),
  KEY_SHARED("two different positions share a key"),
  BAD_UNDO("undo did not restore the position"),
  SEED_IGNORED("the same seed and answers gave two different matches"),
  INPUT_CHANGES("calling input() twice gave two answers"),
  BAD_INPUT("a line of input holds a line break"),
  BAD_SEAT("the player asked is not one of the game's seats"),
  ENDLESS("the match does not end"),
  FORFEIT_IGNORED("a seat that forfeited has no failure"),
  GARBAGE_THROWS("an answer made the referee throw");

  private final String breach;

  Rule(String breach) {
    this.breach = breach;
  }

  String breach() {
    return breach;
  }

  /** Throws unless the rule holds. Each detail becomes a line of the message. */
  void require(boolean holds, @Nullable Object... details) {
    if (!holds) {
      StringBuilder message = new StringBuilder(breach);
      for (Object detail : details) {
        message.append("\n    ").append(Contents.shorten(String.valueOf(detail)));
      }
      throw new Breach(this, message.toString(), null);
    }
  }

  /** The exception itself if it is a breach, and otherwise a breach of this rule caused by it. */
  Breach blame(Throwable exception) {
    return exception instanceof Breach known
        ? known
        : new Breach(this, breach + "\n    " + Contents.shorten(exception.toString()), exception);
  }

  /** A broken rule, before the way to reproduce it has been worked out. */
  static final class Breach extends RuntimeException {
    private static final long serialVersionUID = 1;

    final Rule rule;

    private Breach(Rule rule, String message, @Nullable Throwable cause) {
      super(message, cause);
      this.rule = rule;
    }

    AssertionError report(String reproduction) {
      return new AssertionError(getMessage() + "\n" + reproduction, getCause());
    }
  }
}

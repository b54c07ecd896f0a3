package dev.yomi.check.internal;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules that the checks test. Each holds the message that reports its violation. */
public enum Rule {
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
  ACTION_HASH_CODES_DIFFER("equal actions have different hash codes"),
  BAD_WEIGHT("an outcome of chance has a weight that is not finite and above 0"),
  BAD_SIDES("a game has no player, or a player's side is negative"),
  SIDES_CHANGE("the players or their sides changed during the game"),
  LIST_CHANGED("apply changed the list of actions"),
  LIST_KEPT("a state kept the list of actions, which a search reuses"),
  BAD_WORLD("a sampled world differs from the root in its actions, or in the player to move"),
  WORLDS_SHARE("sampling a world changed an earlier one"),
  RETURNS_NULL("a function of the query returned null"),
  FUNCTION_MUTATES("a function of the query changed the state that it was given"),
  FUNCTION_UNREPEATABLE("a function of the query gave two results from the same generator"),
  ACTION_CHANGED("a function of the query changed the action that it was given"),
  BAD_SCORE("a score is not a number that the search can use"),
  NOT_SINGLE_PLAYER("the search cannot play this game"),
  OFFERS_DIFFER("expanding does not offer the actions of forEachAction, in their order"),
  WRONG_REWARD("expanding offers a reward that differs from the step's"),
  WRONG_EVALUATION("expanding offers an evaluation that differs from the child's"),
  WRONG_KEY("expanding offers a key that differs from the child's"),
  WRONG_GROUP("expanding offers a group that differs from the child's"),
  WRONG_GOAL("expanding and until disagree on whether a child is a goal"),
  WRONG_SKIP("expanding must offer each child that reaches the cut-off, and skip the others"),
  WRONG_RECYCLING("recycling gives another child than apply does"),
  RECYCLING_SHARES("a recycled state shares memory with another, and changes with it"),
  BAD_DURATION("an action lasts less than one turn"),
  ILLEGAL_DRAW("a drawn action is not legal"),
  NO_DRAW("no action was drawn, although there are some"),
  SKEWED_DRAWS("the actions are not drawn equally often"),
  SKEWED_PAYOFFS("finishing does not end as plain playouts do"),
  ENDLESS_PLAYOUT("a plain playout does not end, so finishing cannot be compared with it"),
  UNSOLVABLE("bounding needs Keyed positions, players 0 and 1, and no chance"),
  NOT_WHOLE("a payoff is not a whole number within 8,000,000 of 0"),
  NOT_ZERO_SUM("one player's gain is not the other's loss"),
  BOUND_TOO_LOW("a player got more than bounding allowed"),
  FORMS_DIFFER("the reversible position differs from the immutable state"),
  SEED_IGNORED("the same seed and answers gave two different matches"),
  INPUT_CHANGES("calling input() twice gave two answers"),
  BAD_INPUT("a line of input holds a line break"),
  BAD_SEAT("the player asked is not one of the game's seats"),
  ENDLESS("the match does not end"),
  FORFEIT_IGNORED("a seat that forfeited has no failure"),
  GARBAGE_THROWS("an answer made the referee throw");

  private final String violation;

  Rule(String violation) {
    this.violation = violation;
  }

  public String violation() {
    return violation;
  }

  /** Throws unless the rule holds. Each detail becomes a line of the message. */
  public void require(boolean holds, @Nullable Object... details) {
    if (!holds) {
      StringBuilder message = new StringBuilder(violation);
      for (Object detail : details) {
        message.append("\n    ").append(Contents.shorten(String.valueOf(detail)));
      }
      throw new Violation(this, message.toString(), null);
    }
  }

  /** The exception itself if it is a violation, or else a violation of this rule that it caused. */
  public Violation wrap(Throwable exception) {
    return exception instanceof Violation known
        ? known
        : new Violation(
            this,
            violation + "\n    " + Contents.shorten(exception.toString()) + place(exception),
            exception);
  }

  private static String place(Throwable exception) {
    return Stream.of(exception.getStackTrace())
        .filter(frame -> !"java.base".equals(frame.getModuleName()))
        .findFirst()
        .map(frame -> "\n    at " + frame)
        .orElse("");
  }

  /** A broken rule. The check that catches it adds the steps that reproduce it. */
  public static final class Violation extends RuntimeException {
    private static final long serialVersionUID = 1;

    public final Rule rule;

    private Violation(Rule rule, String message, @Nullable Throwable cause) {
      super(message, cause);
      this.rule = rule;
    }

    public AssertionError report(String reproduction) {
      return new AssertionError(getMessage() + "\n" + reproduction, getCause());
    }
  }
}

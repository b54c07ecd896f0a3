package dev.yomi.check;

import static dev.yomi.check.StateCheckTest.assertBreaks;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yomi.check.internal.Rule;
import dev.yomi.search.Action;
import dev.yomi.search.BeamSearch;
import dev.yomi.search.Children;
import dev.yomi.search.ChokudaiSearch;
import dev.yomi.search.Reversible;
import dev.yomi.search.State;
import dev.yomi.search.UndoBeamSearch;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A walk that pays for each step, with its fast forms broken in one way at a time. */
class BeamCheckTest {
  private static final int LENGTH = 10;
  private final StateCheck check = StateCheck.standard().playouts(50);

  enum Step implements Action {
    EAST,
    NORTH
  }

  record Spot(int x, int y) implements State<Spot, Step> {
    static final Spot START = new Spot(0, 0);

    @Override
    public void forEachAction(Consumer<? super Step> consumer) {
      if (x + y < LENGTH) {
        List.of(Step.values()).forEach(consumer);
      }
    }

    @Override
    public Spot apply(Step step) {
      return step == Step.EAST ? new Spot(x + 1, y) : new Spot(x, y + 1);
    }

    long number() {
      return 100L * x + y;
    }

    double height() {
      return 0.1 * x + 0.7 * y;
    }
  }

  /** Both kinds of position in one class. A coarse one is keyed by its column alone. */
  static final class Rover implements State<Rover, Step>, Reversible<Step> {
    private final boolean isCoarse;
    private Spot spot;

    Rover(Spot spot, boolean isCoarse) {
      this.spot = spot;
      this.isCoarse = isCoarse;
    }

    @Override
    public void forEachAction(Consumer<? super Step> consumer) {
      spot.forEachAction(consumer);
    }

    @Override
    public Rover apply(Step step) {
      return new Rover(spot.apply(step), isCoarse);
    }

    @Override
    public void perform(Step step) {
      spot = spot.apply(step);
    }

    @Override
    public void undo(Step step) {
      spot = step == Step.EAST ? new Spot(spot.x - 1, spot.y) : new Spot(spot.x, spot.y - 1);
    }

    @Override
    public long key() {
      return isCoarse ? spot.x : spot.number();
    }

    double height() {
      return spot.height();
    }

    /** The fault shows on the fourth column, in the step north. */
    void expand(Children<Step> children, Rule fault) {
      List<Step> steps = State.actionsOf(spot);
      Rule shown = spot.x == 3 ? fault : null;
      if (shown == Rule.OFFERS_DIFFER) {
        Collections.reverse(steps);
      }
      for (Step step : steps) {
        Rule own = step == Step.NORTH ? shown : null;
        // The sum is rounded otherwise than the child's own.
        double height = height() + (step == Step.EAST ? 0.1 : 0.7);
        children.offer(
            step,
            pay(step, children.depth() + (own == Rule.WRONG_REWARD ? 1 : 0)),
            height + (own == Rule.WRONG_EVALUATION ? 0.001 : 0),
            own == Rule.WRONG_KEY ? key() : apply(step).key());
        if (own == Rule.FUNCTION_MUTATES) {
          perform(step);
        }
      }
    }

    @Override
    public String toString() {
      return spot.x + "," + spot.y;
    }
  }

  private static double pay(Step step, int depth) {
    return step.ordinal() * (20 - depth);
  }

  private static Rover rover() {
    return new Rover(Spot.START, false);
  }

  private static BeamSearch.Query<Rover, Step> beam(Rover root, Rule fault) {
    return BeamSearch.create()
        .from(root)
        .maximizing(Rover::height)
        .rewarding((from, step, to, depth) -> pay(step, depth))
        .expanding((rover, children) -> rover.expand(children, fault));
  }

  private static ChokudaiSearch.Query<Rover, Step> chokudai(Rule fault) {
    return ChokudaiSearch.builder()
        .depth(LENGTH)
        .build()
        .from(rover())
        .maximizing(Rover::height)
        .rewarding((from, step, to, depth) -> pay(step, depth))
        .expanding((rover, children) -> rover.expand(children, fault));
  }

  private static UndoBeamSearch.Query<Rover, Step> undoBeam(Rover position, Rule fault) {
    return UndoBeamSearch.create()
        .from(position)
        .maximizing(Rover::height)
        .rewarding((step, after, depth) -> pay(step, depth))
        .expanding((rover, children) -> rover.expand(children, fault));
  }

  @Test
  void soundFormsPassAndCanStillBeSearched() {
    Rover position = rover();
    var copying = beam(rover(), null);
    var undoing = undoBeam(position, null);
    check.verify(copying);
    check.verify(undoing);
    check.verify(chokudai(null));
    assertThat(position).hasToString("0,0");
    assertThat(undoing.search().actions()).hasSize(LENGTH).isEqualTo(copying.search().actions());
  }

  @ParameterizedTest
  @EnumSource(
      names = {
        "OFFERS_DIFFER",
        "WRONG_REWARD",
        "WRONG_EVALUATION",
        "WRONG_KEY",
        "FUNCTION_MUTATES"
      })
  void catchesEachFaultInEachSearch(Rule fault) {
    String way = fault == Rule.FUNCTION_MUTATES ? "expanding" : "after [EAST, EAST, EAST]";
    assertBreaks(fault, () -> check.verify(beam(rover(), fault)))
        .hasMessageContainingAll(way, "NORTH");
    assertBreaks(fault, () -> check.verify(chokudai(fault))).hasMessageContaining(way);
    assertBreaks(fault, () -> check.verify(undoBeam(rover(), fault))).hasMessageContaining(way);
  }

  private static BeamSearch.Query<Spot, Step> sieved(Rule fault, int uncounted) {
    return BeamSearch.create()
        .from(Spot.START)
        .maximizing(Spot::height)
        .limitingGroups(Spot::x, 1)
        .until(spot -> spot.y == 4)
        .expanding(
            (spot, children) ->
                spot.forEachAction(
                    step -> {
                      Spot to = spot.apply(step);
                      if (to.height() - (fault == Rule.WRONG_SKIP ? 0.01 : 0) < children.cutoff()) {
                        children.skip(1 - uncounted);
                        return;
                      }
                      int group = fault == Rule.WRONG_GROUP ? spot.x : to.x;
                      boolean isGoal = (fault == Rule.WRONG_GOAL ? spot : to).y == 4;
                      children.offer(step, 0, to.height(), to.number(), group, isGoal);
                    }));
  }

  @ParameterizedTest
  @EnumSource(names = {"WRONG_SKIP", "WRONG_GROUP", "WRONG_GOAL"})
  void catchesAWrongCutoffGroupOrGoal(Rule fault) {
    check.verify(sieved(null, 0));
    assertBreaks(fault, () -> check.verify(sieved(fault, 0)));
  }

  @Test
  void catchesChildrenThatAreLeftOutUncounted() {
    assertBreaks(Rule.WRONG_SKIP, () -> check.verify(sieved(null, 1)))
        .hasMessageContaining("skipped 0 of 2");
  }

  @Test
  void catchesRecyclingThatKeepsLeftoversOrChangesTheParent() {
    var query = beam(rover(), null);
    check.verify(
        query.recycling(
            BeamCheckTest::rover, (from, step, to) -> moved(to, from.spot.apply(step))));
    query.recycling(BeamCheckTest::rover, (from, step, to) -> moved(to, to.spot.apply(step)));
    assertBreaks(Rule.WRONG_RECYCLING, () -> check.verify(query));
    query.recycling(BeamCheckTest::rover, (from, step, to) -> moved(from, from.spot.apply(step)));
    assertBreaks(Rule.RECYCLING_SHARES, () -> check.verify(query));
  }

  @Test
  void catchesRecyclingThatSpoilsAScoreWhichToStringDoesNotShow() {
    Set<Rover> stale = Collections.newSetFromMap(new IdentityHashMap<>());
    var query =
        BeamSearch.create()
            .from(rover())
            .maximizing(rover -> stale.contains(rover) ? 0 : rover.height())
            .recycling(
                BeamCheckTest::rover,
                (from, step, to) -> {
                  stale.add(to);
                  return moved(to, from.spot.apply(step));
                });
    assertBreaks(Rule.WRONG_RECYCLING, () -> check.verify(query));
  }

  private static Rover moved(Rover rover, Spot spot) {
    rover.spot = spot;
    return rover;
  }

  @Test
  void aRewardIsToldTheTurnWhenActionsLast() {
    var query = beam(rover(), null).lasting((rover, step) -> 2);
    query.rewarding((from, step, to, turn) -> pay(step, 2 * (from.spot.x + from.spot.y)));
    check.verify(query);
    assertBreaks(Rule.BAD_DURATION, () -> check.verify(query.lasting((rover, step) -> 0)));
  }

  @Test
  void namesTheActionTheStateAndTheWay() {
    assertThatThrownBy(() -> check.verify(beam(rover(), Rule.WRONG_REWARD)))
        .hasMessage(
            """
            expanding offers a reward that differs from the step's
                NORTH: offered 16.0, but the plain form gives 17.0
                3,0, key 300, actions [EAST, NORTH]
              seed 1, from the root after [EAST, EAST, EAST]""");
  }

  @Test
  void catchesARewardThatOnlyOneFormHas() {
    var plain =
        beam(rover(), null)
            .expanding(
                (rover, children) ->
                    rover.forEachAction(
                        step ->
                            children.offer(
                                step, rover.apply(step).height(), rover.apply(step).key())));
    assertBreaks(Rule.WRONG_REWARD, () -> check.verify(plain)).hasMessageContaining("offered none");
    var fast =
        BeamSearch.create()
            .from(rover())
            .maximizing(Rover::height)
            .expanding((rover, children) -> rover.expand(children, null));
    assertBreaks(Rule.WRONG_REWARD, () -> check.verify(fast));
  }

  @Test
  void theKeysOfferedForStatesWithoutAnyMustTellThemApart() {
    check.verify(keyedBy((from, to) -> to.number()));
    assertBreaks(Rule.KEY_SHARED, () -> check.verify(keyedBy((from, to) -> (long) to.x)));
    check.coarseKey().verify(keyedBy((from, to) -> (long) to.x));
    assertBreaks(
            Rule.KEYS_DIFFER,
            () ->
                check.coarseKey().verify(keyedBy((from, to) -> 1000 * from.number() + to.number())))
        .hasMessageContainingAll("[EAST, NORTH]", "[NORTH, EAST]");
  }

  private static BeamSearch.Query<Spot, Step> keyedBy(BiFunction<Spot, Spot, Long> key) {
    return BeamSearch.create()
        .from(Spot.START)
        .maximizing(Spot::height)
        .expanding(
            (spot, children) ->
                spot.forEachAction(
                    step ->
                        children.offer(
                            step, spot.apply(step).height(), key.apply(spot, spot.apply(step)))));
  }

  @Test
  void aKeyMayBeCoarseOnPurpose() {
    var coarse = new Rover(Spot.START, true);
    assertBreaks(Rule.KEY_SHARED, () -> check.verify(beam(coarse, null)))
        .hasMessageContaining("coarseKey()");
    StateCheck lenient = check.coarseKey().seed(2).playouts(60).maxLength(20).uniform(true);
    lenient.verify(beam(coarse, null));
    lenient.verify((State<Rover, Step>) coarse);
    lenient.verify((Reversible<Step>) coarse);
    assertBreaks(Rule.WRONG_KEY, () -> lenient.verify(beam(rover(), Rule.WRONG_KEY)));
  }

  @Test
  void catchesNaNUnlessTheFilterKeepsTheSearchFromIt() {
    var query = BeamSearch.create().from(Spot.START).maximizing(spot -> Math.sqrt(spot.x - spot.y));
    assertBreaks(Rule.BAD_SCORE, () -> check.verify(query)).hasMessageContaining("NORTH");
    check.verify(query.filtering((spot, step) -> step == Step.EAST || spot.x > spot.y));
  }

  @Test
  void refusesAFastFormWithNoPlainOne() {
    var query =
        BeamSearch.create()
            .from(rover())
            .expanding((rover, children) -> rover.expand(children, null));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> check.verify(query))
        .withMessageContaining("maximizing");
  }

  @Test
  void holdsAReversibleFormToTheImmutableOne() {
    Rover position = rover();
    check.verify(position, Spot.START, (rover, spot) -> rover.height() == spot.height());
    assertBreaks(
            Rule.FORMS_DIFFER,
            () -> check.verify(position, Spot.START, (rover, spot) -> rover.spot.y < 2))
        .hasMessageEndingWith("after [NORTH, NORTH]");
    assertThat(position).hasToString("0,0");
    var ahead = new Rover(new Spot(0, LENGTH - 2), false);
    assertBreaks(Rule.FORMS_DIFFER, () -> check.verify(ahead, Spot.START, (rover, spot) -> true))
        .hasMessageContaining("in its actions");
  }

  @Test
  void theImmutableFormShowsUpAKeyThatTheReversibleOneHides() {
    // With no toString, and the same actions everywhere, only the other form tells them apart.
    var counter =
        new Reversible<Step>() {
          private int steps;

          @Override
          public void forEachAction(Consumer<? super Step> consumer) {
            new Spot(steps, 0).forEachAction(consumer);
          }

          @Override
          public void perform(Step step) {
            steps++;
          }

          @Override
          public void undo(Step step) {
            steps--;
          }

          @Override
          public long key() {
            return steps;
          }
        };
    check.verify(counter);
    assertBreaks(
        Rule.KEY_SHARED, () -> check.verify(counter, Spot.START, (position, spot) -> true));
  }
}

package dev.yomi.games.witchbrew;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.game.Event;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Holds the two search states to the referee, over many turns from one root. */
class StatesTest {
  @Property(seed = "2", tries = 200)
  void workshopAgreesWithTheReferee(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int league) {
    Random random = new Random(seed);
    WitchbrewReferee referee = midGame(seed, league, random);
    Position root = referee.position();
    Workshop workshop = Workshop.of(root);
    while (!referee.isOver()) {
      List<Move> moves = movesOf(workshop);
      assertThat(commands(moves, referee.position(), root))
          .containsExactlyInAnyOrderElementsOf(legalCommands(referee.position(), root));
      Move move = pick(moves, random);
      play(referee, command(move, referee.position(), root), "WAIT");
      workshop = workshop.apply(move);
      Witch me = referee.position().me();
      assertThat(workshop.inventory()).isEqualTo(me.inventory());
      assertThat(workshop.rupees()).isEqualTo(me.rupees());
      assertThat(workshop.spells()).isEqualTo(me.spells().size());
      assertThat(movesOf(workshop).isEmpty()).isEqualTo(me.potions() == root.league().potions());
    }
  }

  @Property(seed = "3", tries = 300)
  void duelAgreesWithTheReferee(@ForAll long seed, @ForAll @IntRange(min = 1, max = 6) int league) {
    Random random = new Random(seed);
    WitchbrewReferee referee = midGame(seed, league, random);
    Position root = referee.position();
    Duel duel = Duel.of(root);
    while (!referee.isOver()) {
      Move[] chosen = new Move[2];
      String[] answers = new String[2];
      for (int player = 0; player < 2; player++) {
        Position now = player == 0 ? referee.position() : referee.position().swapped();
        Position start = player == 0 ? root : root.swapped();
        List<Move> moves = new ArrayList<>();
        duel.forEachAction(player, moves::add);
        assertThat(commands(moves, now, start))
            .containsExactlyInAnyOrderElementsOf(legalCommands(now, start));
        // Taking the same card in the same turn has rules of its own, so make it common.
        int same = player == 1 && random.nextInt(3) == 0 ? moves.indexOf(chosen[0]) : -1;
        chosen[player] = same >= 0 ? moves.get(same) : pick(moves, random);
        answers[player] = command(chosen[player], now, start);
      }
      play(referee, answers[0], answers[1]);
      duel = duel.apply(chosen[0], chosen[1]);
      assertThat(duel.isOver()).isEqualTo(referee.isOver());
      for (int player = 0; player < 2; player++) {
        Witch witch = player == 0 ? referee.position().me() : referee.position().opponent();
        assertThat(duel.inventory(player)).isEqualTo(witch.inventory());
        assertThat(duel.potions(player)).isEqualTo(witch.potions());
        assertThat(duel.isOver() ? duel.score(player) : duel.rupees(player))
            .isEqualTo(referee.score(player));
      }
    }
  }

  @Test
  void holdsAllFortySixSpells() {
    var referee = new WitchbrewReferee(5, League.FULL);
    while (!referee.position().tome().isEmpty()) {
      play(referee, "LEARN " + referee.position().tome().get(0).spell().id(), "WAIT");
    }
    Position position = referee.position();
    Workshop workshop = Workshop.of(position);
    assertThat(workshop.spells()).isEqualTo(Position.SPELLS);
    assertThat(commands(movesOf(workshop), position, position))
        .containsExactlyInAnyOrderElementsOf(legalCommands(position, position));
  }

  @Test
  void workshopsShareAKeyExactlyWhenTheyAreEqual() {
    Random random = new Random(4);
    Workshop root = Workshop.of(midGame(4, 4, random).position());
    Map<Long, Workshop> byKey = new HashMap<>();
    Map<Workshop, Long> byState = new HashMap<>();
    for (int line = 0; line < 500; line++) {
      Workshop state = root;
      for (int step = 0; step < 20 && state.potionsLeft() > 0; step++) {
        state = state.apply(pick(movesOf(state), random));
        byKey.put(state.key(), state);
        byState.put(state, state.key());
      }
    }
    assertThat(byKey).hasSizeBetween(1000, 9999).hasSameSizeAs(byState);
  }

  private static WitchbrewReferee midGame(long seed, int league, Random random) {
    var referee = (WitchbrewReferee) new Witchbrew().newReferee(seed, league);
    for (int turns = random.nextInt(60); turns > 0 && !referee.isOver(); turns--) {
      Position position = referee.position();
      Move mine = pick(movesOf(Workshop.of(position)), random);
      Move theirs = pick(movesOf(Workshop.of(position.swapped())), random);
      play(referee, mine.toString(), theirs.toString());
    }
    return referee;
  }

  private static List<Move> movesOf(Workshop workshop) {
    List<Move> moves = new ArrayList<>();
    workshop.forEachAction(moves::add);
    return moves;
  }

  /** A random move, but more often a brew, or games would seldom reach the late bonus rules. */
  private static Move pick(List<Move> moves, Random random) {
    boolean brew = moves.get(0) instanceof Move.Brew && random.nextBoolean();
    return moves.get(brew ? 0 : random.nextInt(moves.size()));
  }

  private static void play(WitchbrewReferee referee, String first, String second) {
    referee.answer(first);
    referee.answer(second);
    assertThat(referee.events()).noneMatch(Event::isWarning);
    assertThat(referee.failure(0).or(() -> referee.failure(1))).isEmpty();
  }

  private static List<String> commands(List<Move> moves, Position now, Position root) {
    return moves.stream().map(move -> command(move, now, root)).toList();
  }

  /** A spell that was learned since the root has been given a new id. */
  private static String command(Move move, Position now, Position root) {
    if (move instanceof Move.Cast cast && cast.slot() >= root.me().spells().size()) {
      Spell learned =
          now.me().spells().stream()
              .filter(spell -> spell.delta() == cast.spell().delta())
              .findFirst()
              .orElseThrow();
      return new Command(Command.Keyword.CAST, learned.id(), cast.times()).toString();
    }
    return move.toString();
  }

  /** The legal moves by plain arithmetic, among the cards that were on show at the root. */
  private static List<String> legalCommands(Position now, Position root) {
    List<String> legal = new ArrayList<>();
    int inventory = now.me().inventory();
    for (Order order : now.orders()) {
      boolean shown = root.orders().stream().anyMatch(old -> old.id() == order.id());
      if (shown && allows(inventory, order.delta(), 1)) {
        legal.add("BREW " + order.id());
      }
    }
    for (int place = 0; place < now.tome().size(); place++) {
      Spell spell = now.tome().get(place).spell();
      boolean shown = root.tome().stream().anyMatch(old -> old.spell().equals(spell));
      if (shown && place <= Inventory.count(inventory, 0)) {
        legal.add("LEARN " + spell.id());
      }
    }
    for (Spell spell : now.me().spells()) {
      for (int times = 1; times <= (spell.repeatable() ? 11 : 1); times++) {
        if (spell.ready() && allows(inventory, spell.delta(), times)) {
          legal.add("CAST " + spell.id() + (times == 1 ? "" : " " + times));
        }
      }
    }
    legal.add(now.me().spells().stream().allMatch(Spell::ready) ? "WAIT" : "REST");
    return legal;
  }

  private static boolean allows(int inventory, int delta, int times) {
    int total = 0;
    for (int tier = 0; tier < 4; tier++) {
      int count = Inventory.count(inventory, tier) + times * Inventory.change(delta, tier);
      total += count < 0 ? 99 : count;
    }
    return total <= 10;
  }
}

package dev.yomi.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.search.Action;
import dev.yomi.search.Keys;
import dev.yomi.search.MonteCarloTreeSearch;
import dev.yomi.search.TurnBased;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A bot that keeps its search tree, or anything else, is echoed exactly, or the replay says why
 * not.
 */
class KeptTreeEchoTest {
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  record Bit(int value) implements Action {}

  record Bits(long bits) implements TurnBased<Bits, Bit> {
    @Override
    public int player() {
      return 0;
    }

    @Override
    public void forEachAction(Consumer<? super Bit> consumer) {
      List.of(new Bit(0), new Bit(1)).forEach(consumer);
    }

    @Override
    public Bits apply(Bit bit) {
      return new Bits(2 * bits + bit.value());
    }
  }

  /** Its bots answer with their visits, which show what they inherited. */
  private record Keepers(String game, String name) implements BotFactory {
    @Override
    public Bot create(Parameters parameters) {
      var uct = MonteCarloTreeSearch.builder().treeSize(2000).playoutDepth(2).build();
      return turn ->
          uct.continuingFrom(new Bits(turn.input().nextInt("the bits")))
              .maximizing((end, player) -> Keys.mix(end.bits()) % 5)
              .seed(turn.random().nextLong())
              .search(turn.budget())
              .candidates()
              .toString();
    }
  }

  private List<String> run(String parameters, String input) {
    return run(new Keepers("bits", "keeper"), parameters, input);
  }

  private List<String> run(BotFactory bots, String parameters, String input) {
    var out = new ByteArrayOutputStream();
    err.reset();
    BotRuntime.run(
        bots,
        Parameters.of(bots).with(parameters),
        new ByteArrayInputStream(input.getBytes(UTF_8)),
        new PrintStream(out, true, UTF_8),
        new PrintStream(err, true, UTF_8));
    return out.toString(UTF_8).lines().toList();
  }

  private record Adders(String game, String name) implements BotFactory {
    @Override
    public Bot create(Parameters parameters) {
      int[] sum = {0};
      return turn -> "" + (sum[0] += turn.input().nextInt("a number"));
    }
  }

  private List<String> echoes(BotFactory bots, String input) {
    run(bots, "nodes=1,warmup=false,echo=true", input);
    return err.toString(UTF_8).lines().filter(EchoReplay::isEcho).toList();
  }

  @Test
  void aBotWithoutMemoryCarriesOnThroughOneMatchAlone() {
    var bots = new Adders("sums", "adder");
    List<String> first = echoes(bots, "1\n2\n5\n");
    List<String> other = echoes(bots, "7\n0\n");

    assertThat(run(bots, "", String.join("\n", first))).containsExactly("1", "3", "8");
    assertThat(err.toString(UTF_8)).isEmpty();
    assertThat(run(bots, "", first.get(0) + "\n" + other.get(1))).containsExactly("1", "0");
    assertThat(err.toString(UTF_8)).contains("was answered \"7\"", "all turns from the first");
  }

  @ParameterizedTest
  @ValueSource(strings = {"nodes=500", "ms=3"})
  void allTurnsInOrderAreExactAndOneAloneSaysWhatIsMissing(String budget) {
    List<String> answers = run(budget + ",warmup=false,echo=true", "1\n2\n5\n10\n");
    List<String> echoed = err.toString(UTF_8).lines().filter(EchoReplay::isEcho).toList();

    assertThat(run("", String.join("\n", echoed))).hasSize(4).isEqualTo(answers);
    assertThat(err.toString(UTF_8)).isEmpty();

    // How much a timed turn inherits is up to the machine.
    if (budget.startsWith("nodes")) {
      assertThat(run("", echoed.get(2))).hasSize(1);
      assertThat(err.toString(UTF_8)).contains("Turn 3 began with a search tree kept from earlier");
    }
  }
}

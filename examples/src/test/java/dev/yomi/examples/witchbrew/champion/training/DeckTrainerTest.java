package dev.yomi.examples.witchbrew.champion.training;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class DeckTrainerTest {
  @Test
  void writesTheSameWeightsForTheSameGames() {
    List<Solitaire.Sample> games = LongStream.range(0, 40).mapToObj(new Solitaire()::play).toList();
    String source = DeckTrainer.train(games);
    assertThat(source).isEqualTo(DeckTrainer.train(games)).contains("final class DeckWeights");
    assertThat(source.lines().filter(line -> line.matches("( +-?\\d+){16}"))).hasSize(2 * 48);
  }
}

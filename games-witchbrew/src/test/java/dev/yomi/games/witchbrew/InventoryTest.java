package dev.yomi.games.witchbrew;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class InventoryTest {
  @Property(seed = "1", tries = 300)
  void addingADeltaAgreesWithPlainArithmetic(
      @ForAll @Size(4) List<@IntRange(min = -10, max = 10) Integer> changes) {
    Assume.that(Math.abs(changes.stream().mapToInt(change -> change).sum()) <= 10);
    int delta = Inventory.delta(changes.get(0), changes.get(1), changes.get(2), changes.get(3));
    for (int tier = 0; tier < 4; tier++) {
      assertThat(Inventory.change(delta, tier)).isEqualTo(changes.get(tier));
    }
    for (int inventory : Inventory.all()) {
      int[] sum = new int[4];
      Arrays.setAll(sum, tier -> Inventory.count(inventory, tier) + changes.get(tier));
      int total = Arrays.stream(sum).sum();
      boolean valid = Arrays.stream(sum).allMatch(count -> count >= 0) && total <= 10;
      int after = inventory + delta;
      assertThat(Inventory.isValid(after)).isEqualTo(valid);
      if (valid) {
        assertThat(after).isEqualTo(Inventory.of(sum[0], sum[1], sum[2], sum[3]));
        assertThat(Inventory.free(after)).isEqualTo(10 - total);
        assertThat(Inventory.leftovers(after)).isEqualTo(total - sum[0]);
        assertThat(Inventory.worth(after)).isEqualTo(sum[0] + 2 * sum[1] + 3 * sum[2] + 4 * sum[3]);
      }
    }
  }

  @Test
  void everyInventoryHasAnIndexOfItsOwn() {
    assertThat(Arrays.stream(Inventory.all()).map(Inventory::index).distinct())
        .hasSize(1001)
        .allMatch(index -> index >= 0 && index < Inventory.INDEXES);
  }

  @Test
  void refusesWhatIsNoInventory() {
    assertThatThrownBy(() -> Inventory.of(1, -1, 0, 0)).hasMessageContaining("1 -1 0 0");
    assertThatThrownBy(() -> Inventory.of(5, 6, 0, 0)).hasMessageContaining("11 items");
  }
}

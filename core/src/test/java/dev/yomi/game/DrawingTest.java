package dev.yomi.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DrawingTest {
  private final Drawing drawing = new Drawing(70, 60);

  @Test
  void keepsShapesInOrderWithTheirStyles() {
    drawing.circle(1, 2, 3).fill(0xFF0000);
    drawing.text(4, 5, "<b>").centered();

    assertThat(drawing.toData().get("shapes"))
        .isEqualTo(
            List.of(
                Map.of("kind", "ellipse", "at", List.of(1.0, 2.0, 3.0, 3.0), "fill", 0xFF0000),
                Map.of("kind", "text", "at", List.of(4.0, 5.0), "text", "<b>", "align", "middle")));
  }

  @Test
  void aPlacedDrawingIsCopiedAsItWas() {
    var piece = new Drawing(10, 10);
    Shape disc = piece.circle(5, 5, 5);
    drawing.place(0, 0, piece);
    Map<String, Object> before = drawing.toData();

    disc.fill(0x123456);
    piece.rect(0, 0, 1, 1);

    assertThat(drawing.toData()).isEqualTo(before);
    assertThat(disc.toData()).containsEntry("fill", 0x123456);
  }

  @Test
  void refusesWhatCannotBeDrawn() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> drawing.rect(Double.NaN, 0, 1, 1))
        .withMessageContaining("rect needs finite numbers");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> drawing.polygon(0, 0, 1, 1, 2))
        .withMessageContaining("5 numbers");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> drawing.circle(0, 0, 1).fill(0xFF112233))
        .withMessageContaining("0xff112233");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Drawing(0, 1))
        .withMessageContaining("positive size");
  }
}

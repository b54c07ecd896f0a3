package dev.yomi.game;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A picture of one position, for the replay page. Each method adds a shape on top of the earlier
 * ones and returns it to be styled.
 *
 * <pre>{@code
 * var board = new Drawing(700, 600);
 * board.rect(0, 0, 700, 600).rounded(20).fill(0x1E4FA3);
 * board.circle(350, 550, 40).fill(Drawing.seatColor(0));
 * board.text(350, 50, "to move").size(24).centered();
 * }</pre>
 *
 * <p>The origin is the top left corner and y grows downwards. The unit is yours, since the page
 * scales the picture to fit. Colours are {@code 0xRRGGBB}. A drawing is data and never markup, so
 * any text is safe in it. A number that is not finite is refused.
 */
public final class Drawing {
  private static final List<Integer> SEAT_COLORS =
      List.of(0xFFB13B, 0x4CC3FF, 0xFF6F91, 0x7BE08A, 0xC49BFF, 0xF4EE6B, 0x5FE3D0, 0xD9A68B);

  private final double width;
  private final double height;
  private final List<Shape> shapes = new ArrayList<>();

  /** An empty, transparent picture. The page behind it is dark. */
  public Drawing(double width, double height) {
    checkArgument(
        width > 0 && height > 0 && Double.isFinite(width + height),
        "a drawing needs a positive size, not %s by %s",
        width,
        height);
    this.width = width;
    this.height = height;
  }

  /** The colour that the page gives a seat in its chart and panels. Colours repeat after eight. */
  public static int seatColor(int seat) {
    return SEAT_COLORS.get(Math.floorMod(seat, SEAT_COLORS.size()));
  }

  /** Adds a rectangle with its top left corner at (x, y). */
  public Shape rect(double x, double y, double width, double height) {
    checkArgument(width >= 0 && height >= 0, "a rectangle of %s by %s", width, height);
    return add(new Shape("rect", x, y, width, height));
  }

  /** Adds a circle around (x, y). */
  public Shape circle(double x, double y, double radius) {
    return ellipse(x, y, radius, radius);
  }

  /** Adds an ellipse around (x, y). */
  public Shape ellipse(double x, double y, double radiusX, double radiusY) {
    checkArgument(radiusX >= 0 && radiusY >= 0, "radii of %s and %s", radiusX, radiusY);
    return add(new Shape("ellipse", x, y, radiusX, radiusY));
  }

  /** Adds a closed shape with the corners x1, y1, x2, y2 and so on. */
  public Shape polygon(double... points) {
    return add(new Shape("polygon", checkPoints(points)));
  }

  /** Adds an open line through x1, y1, x2, y2 and so on. Style it with {@link Shape#stroke}. */
  public Shape line(double... points) {
    return add(new Shape("line", checkPoints(points)));
  }

  /** Adds one line of text, which starts at x and has its middle at height y. */
  public Shape text(double x, double y, String text) {
    return add(new Shape("text", x, y).with("text", text));
  }

  /** Adds the name of the bot in a seat, which only the page knows. It is placed like text. */
  public Shape botName(double x, double y, int seat) {
    return add(new Shape("text", x, y).with("seat", seat).fill(seatColor(seat)));
  }

  /**
   * Adds another drawing, as it is now, with its origin at (x, y) and without clipping it. The page
   * stores equal drawings once, so pieces and backgrounds placed this way keep it small.
   */
  public Shape place(double x, double y, Drawing part) {
    return add(new Shape("part", x, y).with("shapes", part.shapeData()));
  }

  /**
   * The picture as plain maps, lists, strings, numbers and booleans. Drawings that were made alike
   * give equal data, so a test can compare them. The keys and the layout are for the replay page
   * alone: they are not API, and may change in any release.
   */
  public Map<String, Object> toData() {
    return Map.of("width", width, "height", height, "shapes", shapeData());
  }

  private List<Map<String, Object>> shapeData() {
    return shapes.stream().map(Shape::toData).toList();
  }

  private Shape add(Shape shape) {
    shapes.add(shape);
    return shape;
  }

  private static double[] checkPoints(double[] points) {
    checkArgument(
        points.length >= 4 && points.length % 2 == 0,
        "expected x and y of two points or more, not %s numbers",
        points.length);
    return points;
  }
}

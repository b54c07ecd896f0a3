package dev.yomi.learn;

import dev.yomi.learn.internal.Table;
import dev.yomi.search.internal.Require;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What a network sees of a position: which of some numbered facts hold. Immutable.
 *
 * <pre>{@code
 * Features<Board> features = Features.of(84, (board, on) -> {
 *   board.forEachOwnStone(cell -> on.accept(cell));
 *   board.forEachOtherStone(cell -> on.accept(42 + cell));
 * });
 * }</pre>
 *
 * <p>In a game of two players, describe the position as the player to move sees it; on chance's
 * turn, as player 0 does. A feature that is named several times counts that many times, and {@code
 * on.accept(feature, amount)} gives it any amount. A position may name up to 4,096 in all.
 */
public final class Features<S> {

  final BiConsumer<S, ? super FeatureSink> lister;

  // The symmetry that was added last, and the features that it was added to.
  final @Nullable IntUnaryOperator symmetry;
  final @Nullable Features<?> earlier;

  private final int count;

  private Features(
      int count,
      BiConsumer<S, ? super FeatureSink> lister,
      @Nullable IntUnaryOperator symmetry,
      @Nullable Features<?> earlier) {
    this.count = count;
    this.lister = lister;
    this.symmetry = symmetry;
    this.earlier = earlier;
  }

  /**
   * Features numbered from 0.
   *
   * @param count how many there are: 1 to 65,536, or for a {@linkplain SelfPlay#withTable table} up
   *     to 16 million
   * @param lister names those that are on. Many threads call it, so it must change nothing
   */
  public static <S> Features<S> of(int count, BiConsumer<S, ? super FeatureSink> lister) {
    Require.that(
        count >= 1 && count <= Table.MAX_FEATURES,
        "count must be 1 to 16 million, but is " + count);
    Require.nonNull("lister", lister);
    return new Features<>(count, lister, null, null);
  }

  /**
   * The same, with the class of the positions first. Java needs that to infer a lambda's types
   * where a call such as {@link #withSymmetry} follows.
   */
  public static <S> Features<S> of(
      Class<S> positions, int count, BiConsumer<S, ? super FeatureSink> lister) {
    Require.nonNull("positions", positions);
    return of(count, lister);
  }

  /**
   * The same features, with a change of the board that alters no value, such as a mirror. Training
   * applies every combination of those given, so a mirror and a quarter turn make all eight.
   *
   * @param image what each feature becomes
   * @throws IllegalArgumentException unless it maps the features onto themselves, one to one
   */
  public Features<S> withSymmetry(IntUnaryOperator image) {
    Require.nonNull("image", image);
    Symmetries.table(count, image);
    return new Features<>(count, lister, image, this);
  }

  public int count() {
    return count;
  }

  /** Names the features of a position. */
  public void list(S position, FeatureSink on) {
    Require.nonNull("position", position);
    Require.nonNull("on", on);
    lister.accept(position, on);
  }

  /** The same features, of a part of something larger. */
  <T> Features<T> through(Function<T, S> part) {
    return new Features<>(
        count,
        (T whole, FeatureSink on) -> lister.accept(part.apply(whole), on),
        symmetry,
        earlier);
  }
}

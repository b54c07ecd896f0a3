package dev.yomi.bot;

import static java.util.Objects.requireNonNull;

import dev.yomi.internal.Flattener;
import dev.yomi.search.internal.Bundled;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Tells you when your simulator disagrees with the judge, with no referee needed. It compares the
 * state that a bot expected with the next one parsed, and works in a bundle too.
 *
 * <pre>{@code
 * private final PredictionCheck<World> prediction = PredictionCheck.ignoring("opponent");
 *
 * prediction.compare(world).ifPresent(turn::log); // after parsing
 * prediction.expect(world.apply(move));           // after choosing
 * }</pre>
 *
 * <p>States are compared field by field, through arrays, lists and maps, so they need no {@code
 * equals}. A difference is named by its path, such as {@code orders[2].price}. The same paths mark
 * what is unknown, with all that lies below them, and {@code *} stands for any one name or index.
 * Static and transient fields are left out. The rest are read by reflection on every turn, so make
 * caches and large shared data {@code transient}, or ignore them.
 */
public final class PredictionCheck<S> {
  private final List<String> alwaysUnknown;
  private @Nullable Flattener fields;
  private Map<String, String> expected = Map.of();

  private PredictionCheck(List<String> alwaysUnknown) {
    this.alwaysUnknown = alwaysUnknown;
  }

  /** A check, for one bot in one match, that skips these paths on every turn. There may be none. */
  public static <S> PredictionCheck<S> ignoring(String... unknown) {
    return new PredictionCheck<>(List.of(unknown));
  }

  /**
   * Notes what the next state should be, apart from paths that are unknown on this turn alone. The
   * state may change afterwards.
   */
  public void expect(S state, String... unknown) {
    if (!Bundled.IN_BUNDLE) {
      requireNonNull(state, "state");
    }
    List<String> skipped = new ArrayList<>(alwaysUnknown);
    skipped.addAll(List.of(unknown));
    fields = new Flattener(skipped);
    expected = fields.of(state);
  }

  /**
   * Compares a state with the one expected, and forgets the expectation.
   *
   * @return the first difference, as a line for {@link Turn#log}; empty if there is none, or if
   *     nothing was expected
   */
  public Optional<String> compare(S parsed) {
    if (!Bundled.IN_BUNDLE) {
      requireNonNull(parsed, "parsed");
    }
    if (fields == null) {
      return Optional.empty();
    }
    Map<String, String> found = fields.of(parsed);
    fields = null;
    List<String> paths = new ArrayList<>(expected.keySet());
    paths.addAll(found.keySet());
    for (String path : paths) {
      String ours = expected.getOrDefault(path, "nothing");
      String theirs = found.getOrDefault(path, "nothing");
      if (!ours.equals(theirs)) {
        String where = path.isEmpty() ? "" : " at " + path;
        return Optional.of(
            "prediction failed" + where + ": expected " + ours + ", but found " + theirs);
      }
    }
    return Optional.empty();
  }
}

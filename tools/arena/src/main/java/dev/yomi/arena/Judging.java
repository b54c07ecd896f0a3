package dev.yomi.arena;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What Yomi must be told about a game that is not built in: an outside referee, or a folder of
 * cases. Immutable.
 *
 * <pre>{@code
 * Judging judging = Judging.standard().withScorer("./vis {in} {out}").withLowerIsBetter();
 * Arena arena = Arena.builder(catalog, "cases:in", bots).judging(judging).build();
 * }</pre>
 *
 * @since 0.2.0
 */
public final class Judging implements Serializable {
  private static final long serialVersionUID = 1;

  private final boolean lowerIsBetter;
  // As text, since a path cannot be serialized.
  private final @Nullable String keepFolder;

  private Judging(boolean lowerIsBetter, @Nullable String keepFolder) {
    this.lowerIsBetter = lowerIsBetter;
    this.keepFolder = keepFolder;
  }

  /** The highest score wins, and nothing is kept. */
  public static Judging standard() {
    return new Judging(false, null);
  }

  /** The same, but the lowest score wins. */
  public Judging withLowerIsBetter() {
    return new Judging(true, keepFolder);
  }

  /** The same, keeping each case's output, or each outside referee's log, under this folder. */
  public Judging withKeepFolder(Path folder) {
    return new Judging(lowerIsBetter, requireNonNull(folder, "folder").toString());
  }

  /** Whether {@link #withLowerIsBetter} was asked for. */
  public boolean lowerIsBetter() {
    return lowerIsBetter;
  }

  /** Where outputs or logs are kept, if anywhere. It need not exist yet. */
  public Optional<Path> keepFolder() {
    return Optional.ofNullable(keepFolder).map(Path::of);
  }
}

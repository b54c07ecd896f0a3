package dev.yomi.bundler.internal.print;

import dev.yomi.bundler.BundleException;
import dev.yomi.bundler.Judge;
import dev.yomi.bundler.internal.prune.Reachability;
import dev.yomi.bundler.internal.source.EntryPoint;
import dev.yomi.bundler.internal.source.Lexer;
import dev.yomi.bundler.internal.source.Program;
import dev.yomi.bundler.internal.source.SourceFile;
import dev.yomi.bundler.internal.source.SourceIndex;
import dev.yomi.learn.internal.Packer;
import java.io.IOException;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Embeds the weights of the networks that a program loads, since a judge has no files. It generates
 * a replacement for Yomi's {@code NetworkLoader} that holds them as string literals.
 */
public final class PackedNetworks {
  // Under javac's limit for a literal, even at three bytes a character.
  private static final int MAX_LITERAL_LENGTH = 20_000;

  private static final String LOADER =
      """
      package dev.yomi.learn;

      final class NetworkLoader {
        static Network load(String name, Features<?> features) {
      %s    throw new IllegalArgumentException(name + " is not in the bundle");
        }
      }
      """;
  private static final String CASE =
      """
          if (name.equals(%s)) {
            return Unpacker.%s(String.join("",
                %s));
          }
      """;

  private final ClassLoader loader;
  private final Layout layout;
  private int size;

  public PackedNetworks(ClassLoader loader, Layout layout) {
    this.loader = loader;
    this.layout = layout;
  }

  /** The characters that the packed networks take. */
  public int size() {
    return size;
  }

  /** About how many fewer they would take with {@code --unicode}: 14 bits a character, not 6.5. */
  public int savedByUnicode() {
    return layout.unicode() || layout.judge() != Judge.CODINGAME ? 0 : size * 15 / 28;
  }

  /**
   * Puts the generated loader into the index, unless it is there already or no network is loaded.
   *
   * @return whether the sources have changed
   */
  public boolean pack(Program program, Reachability reachable, EntryPoint entry, SourceIndex index)
      throws BundleException {
    Set<String> names =
        size > 0 ? Set.of() : NetworkNames.loadedBy(program, reachable, entry.parameters());
    if (names.isEmpty()) {
      return false;
    }
    StringBuilder cases = new StringBuilder();
    for (String name : names) {
      Packer.Packed packed = pack(name);
      size += packed.text().length();
      // Compiling megabytes that no form of the bundle can hold would only waste time.
      if (size - savedByUnicode() > layout.judge().sizeLimit()) {
        throw BundleException.refusal(
            String.format(
                Locale.ROOT,
                "%s is too large: the weights alone take %,d characters, over %s's limit of %,d; use fewer features or units",
                name,
                size - savedByUnicode(),
                layout.judge().title(),
                layout.judge().sizeLimit()));
      }
      cases.append(CASE.formatted(Lexer.quote(name), packed.method(), literals(packed.text())));
    }
    index.replace(new SourceFile("the packed networks", LOADER.formatted(cases), false));
    return true;
  }

  private Packer.Packed pack(String name) throws BundleException {
    try {
      // AtCoder counts bytes, of which ASCII takes fewer.
      return Packer.pack(name, loader, layout.unicode() && layout.judge() == Judge.CODINGAME);
    } catch (IOException e) {
      throw BundleException.badRequest(String.valueOf(e.getMessage()));
    }
  }

  private static String literals(String text) {
    return IntStream.iterate(0, at -> at < text.length(), at -> at + MAX_LITERAL_LENGTH)
        .mapToObj(at -> text.substring(at, Math.min(text.length(), at + MAX_LITERAL_LENGTH)))
        .map(Lexer::quote)
        .collect(Collectors.joining(",\n          "));
  }
}

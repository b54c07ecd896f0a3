package dev.yomi.learn;

import dev.yomi.learn.internal.NamedFiles;
import dev.yomi.learn.internal.Safetensors;
import dev.yomi.learn.internal.Table;
import dev.yomi.learn.internal.Weights;
import dev.yomi.learn.internal.WeightsFile;
import java.io.IOException;
import java.io.UncheckedIOException;

/**
 * Finds a bot's network. In a bundle this class is replaced by one that hands the text from {@link
 * Packer} to {@link Unpacker}, so nothing that reads files is bundled.
 */
final class NetworkLoader {
  private NetworkLoader() {}

  static Network load(String name, Features<?> features) {
    try {
      byte[] bytes = NamedFiles.read(name, features.lister.getClass().getClassLoader());
      Network network = forPlay(Safetensors.parse(name, bytes));
      if (network.features() != features.count()) {
        throw new IOException(name + ": " + Network.mismatch(network.features(), features));
      }
      return network;
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  private static Network forPlay(Safetensors file) throws IOException {
    if (Table.isIn(file)) {
      return Network.of(Table.read(file));
    }
    Weights weights = WeightsFile.read(file);
    return Network.rounded(weights, weights.stepsForPlay());
  }
}
